// Package reference holds the results of Weka, scikit-learn and rpart, and compares trees with theirs.
//
// Its tests use the stored results. Package peers runs the same comparisons against the programs themselves.
package reference

import (
	"fmt"
	"slices"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

// Comparison is what came of laying a tree over a peer's.
type Comparison struct {
	// Faults are differences that no tie explains.
	Faults []string
	// Uneven lists the nodes that only one of the trees splits.
	Uneven []string
	// Nodes counts the peer's nodes, and Compared those that were reached.
	Nodes, Compared int
	// Ties counts the tests that differ but gain the same. Forks counts those that also divide the rows differently.
	Ties, Forks int

	tree *learn.Tree
	// differs holds our nodes from which a new row may go another way than in the peer's tree.
	differs map[int32]bool
	// peerChild says, for those of them whose children match the peer's, which child the peer's test picks.
	peerChild map[int32]func(rows *table.Table, row int) int32
	parents   []int32
}

func newComparison(tree *learn.Tree, nodes int) *Comparison {
	c := &Comparison{Nodes: nodes, tree: tree, differs: map[int32]bool{}, parents: make([]int32, len(tree.Nodes))}
	c.peerChild = map[int32]func(*table.Table, int) int32{}
	for visit := range tree.Walk() {
		c.parents[visit.Node] = visit.Parent
	}
	return c
}

// Differences returns all that is not a tie.
func (c *Comparison) Differences() []string { return slices.Concat(c.Faults, c.Uneven) }

func (c *Comparison) require(holds bool, format string, arguments ...any) bool {
	if !holds {
		c.Faults = append(c.Faults, fmt.Sprintf(format, arguments...))
	}
	return holds
}

// bothSplit reports whether there are two tests to compare.
func (c *Comparison) bothSplit(index int32, id int, peerSplits bool) bool {
	node := &c.tree.Nodes[index]
	// Rounding error can make a peer split rows that all have the same answer, which changes no prediction.
	if node.IsLeaf() == peerSplits && node.Stop != learn.Pure {
		c.differs[index] = true
		c.Uneven = append(c.Uneven, fmt.Sprintf("node %d of %g rows: the peer splits: %t, but we stop: %q", id, node.Rows, peerSplits, node.Stop))
	}
	return peerSplits && !node.IsLeaf()
}

// tie accepts another test than the peer's if it gains the same, to a billionth of the node's impurity.
func (c *Comparison) tie(index int32, id int, peerGain float64, sameRows bool) {
	node := &c.tree.Nodes[index]
	c.differs[index] = true
	if c.require(fixture.Near(node.Split.Gain/node.Impurity, peerGain/node.Impurity),
		"node %d: %v gains %g, but the peer's test gains %g", id, c.tree.Conditions(node.Split)[0], node.Split.Gain, peerGain) {
		if c.Ties++; !sameRows {
			c.Forks++
		}
	}
}

// sameFigures compares a node's rows, and its weight in each of the peer's classes or its mean.
func (c *Comparison) sameFigures(index int32, id, rows int, classes []string, figures []float64) bool {
	node := &c.tree.Nodes[index]
	c.Compared++
	got := c.inPeerOrder(classes, node.Counts, node.Mean)
	return c.require(node.Rows == float64(rows) && slices.EqualFunc(got, figures, fixture.Near),
		"node %d has %g rows and %v, want %d and %v", id, node.Rows, got, rows, figures)
}

func (c *Comparison) inPeerOrder(classes []string, byClass []float64, mean float64) []float64 {
	if c.tree.Task == learn.Regression {
		return []float64{mean}
	}
	figures := make([]float64, len(classes))
	for i, class := range learn.Translate(classes, c.tree.Classes()) {
		if class >= 0 {
			figures[i] = byClass[class]
		}
	}
	return figures
}

// Predictions are a peer's answers for some rows.
type Predictions struct {
	Classes []string
	// Figures holds, by row, the probability of each class or the one predicted value.
	Figures [][]float64
	Labels  []string
}

// Predict compares the answers for the rows that no tie sends another way, and returns how many those are.
func (c *Comparison) Predict(rows *table.Table, want Predictions) (compared int) {
	predictor, err := c.tree.Bind(rows)
	if !c.require(err == nil && len(want.Figures) == rows.Rows(), "%d answers for %d rows: %v", len(want.Figures), rows.Rows(), err) {
		return 0
	}
	for row, figures := range want.Figures {
		if slices.ContainsFunc(predictor.Arrivals(row), func(at learn.Arrival) bool { return c.parted(rows, row, at.Node) }) {
			continue
		}
		prediction := predictor.Predict(row)
		got := c.inPeerOrder(want.Classes, prediction.Shares, prediction.Value)
		same := slices.EqualFunc(got, figures, fixture.Near)
		if label := predictor.Text(row); same && c.tree.Task == learn.Classification && label != want.Labels[row] {
			ours, theirs := figures[slices.Index(want.Classes, label)], figures[slices.Index(want.Classes, want.Labels[row])]
			same = ours != theirs && fixture.Near(ours, theirs) // Rounding error broke a tie.
		}
		if !c.require(same, "row %d gets %s %v, want %v", row, predictor.Text(row), got, figures) {
			break
		}
		compared++
	}
	return compared
}

// parted reports whether a tie may have sent a row elsewhere than to the given node.
func (c *Comparison) parted(rows *table.Table, row int, node int32) bool {
	for child := int32(-1); node >= 0; child, node = node, c.parents[node] {
		if peerChild := c.peerChild[node]; c.differs[node] && (peerChild == nil || peerChild(rows, row) != child) {
			return true
		}
	}
	return false
}

// Path compares pruning paths, both from the largest tree on.
func (c *Comparison) Path(got, want []learn.Step) {
	// A peer lists links of the same strength one by one.
	var merged []learn.Step
	for i, step := range want {
		if i+1 == len(want) || want[i+1].Alpha-step.Alpha > 1e-9*step.Alpha+1e-14*want[len(want)-1].Cost {
			merged = append(merged, step)
		}
	}
	same := func(a, b learn.Step) bool {
		return a.Leaves == b.Leaves && fixture.Near(a.Alpha, b.Alpha) && fixture.Near(a.Cost, b.Cost)
	}
	c.require(slices.EqualFunc(got, merged, same), "the pruning path is\n%v, want\n%v", got, merged)
}
