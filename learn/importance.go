package learn

// Importance returns each column's share of the fall in impurity over all tests. A surrogate adds the
// test's fall times its adjusted agreement. The shares are all zero if nothing falls.
func (t *Tree) Importance() []float64 {
	shares := make([]float64, len(t.Columns))
	for visit := range t.Walk() {
		node := &t.Nodes[visit.Node]
		if node.IsLeaf() {
			continue
		}
		fall := float64(node.Weight * node.Split.Gain)
		shares[node.Split.Column] += fall
		for _, surrogate := range node.Split.Surrogates {
			shares[surrogate.Column] += float64(fall * surrogate.Adjusted)
		}
	}
	if total := sum(shares); total > 0 {
		for i := range shares {
			shares[i] /= total
		}
	}
	return shares
}
