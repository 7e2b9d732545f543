package learn

// stack hands out scratch slices, and takes them back in reverse order when top is lowered.
type stack[T any] struct {
	buffer []T
	top    int
}

func (s *stack[T]) take(n int) []T {
	if s.top+n > len(s.buffer) {
		s.buffer = make([]T, 2*(s.top+n)) // Slices already handed out keep the old buffer alive.
	}
	s.top += n
	return s.buffer[s.top-n : s.top : s.top]
}

// slab hands out zeroed slices that last, many to an allocation.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) take(n int) []T {
	const largestChunk = 1 << 12
	if n > len(s.free) {
		s.chunk = min(2*s.chunk+16, largestChunk)
		s.free = make([]T, max(n, s.chunk))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) clone(values []T) []T {
	if len(values) == 0 {
		return nil
	}
	return append(s.take(len(values))[:0], values...)
}

// resized returns a slice of length n, reusing the given one's memory if it is large enough.
func resized[T any](values []T, n int) []T {
	if n > cap(values) {
		return make([]T, n, 2*n)
	}
	return values[:n]
}
