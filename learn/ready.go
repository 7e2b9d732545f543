package learn

// readyFrames is a heap of chosen splits: first the one that gains most, and on a tie the older node.
type readyFrames []readyFrame

type readyFrame struct {
	frame
	gain float64
}

func (r readyFrames) Len() int      { return len(r) }
func (r readyFrames) Swap(i, j int) { r[i], r[j] = r[j], r[i] }

func (r readyFrames) Less(i, j int) bool {
	if order := heavier(r[i].gain, r[j].gain, Stay); order != Stay {
		return order == 0
	}
	return r[i].node < r[j].node
}

func (r *readyFrames) Push(f any) { *r = append(*r, f.(readyFrame)) }

func (r *readyFrames) Pop() any {
	last := (*r)[len(*r)-1]
	*r = (*r)[:len(*r)-1]
	return last
}
