// Package progress lets long work say how far it is and learn that it should stop.
//
// A wasm worker hears no messages while it computes, so its listener also
// hands control back to the event loop.
package progress

import "context"

type listenerKey struct{}

// Listen returns a context whose work calls listener with the share done, from 0 to 1.
func Listen(ctx context.Context, listener func(done float64)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// Report tells the listener, if there is one, and returns the context's error.
// Long loops call it every few milliseconds of work.
func Report(ctx context.Context, done float64) error {
	if listener, ok := ctx.Value(listenerKey{}).(func(float64)); ok {
		listener(done)
	}
	return ctx.Err()
}

// Part returns a context for one stage of a job: the stage's 0 to 1 is reported as from to until.
func Part(ctx context.Context, from, until float64) context.Context {
	return Listen(ctx, func(done float64) {
		_ = Report(ctx, from+done*(until-from)) // The stage sees the same error in its own context.
	})
}

// Step returns the context for one of count equal stages.
func Step(ctx context.Context, index, count int) context.Context {
	return Part(ctx, float64(index)/float64(count), float64(index+1)/float64(count))
}
