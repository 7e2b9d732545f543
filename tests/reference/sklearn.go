package reference

import (
	"cmp"
	"encoding/json"
	"slices"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

// SklearnTree is a tree of scikit-learn's, in preorder.
type SklearnTree struct {
	Classes []string
	Nodes   []SklearnNode
	Path    []struct {
		Alpha  float64
		Leaves int
		Cost   float64 `json:"total_leaf_impurity"`
	} `json:"pruning_path"`
}

// SklearnNode is a leaf if it has no Feature.
type SklearnNode struct {
	Feature     string
	Threshold   float64
	Left, Right int
	// MissingLeft is nil where it was not recorded.
	MissingLeft *bool `json:"missing_left"`
	Samples     int
	// Weight is zero where every row weighs one.
	Weight, Impurity float64
	Value            Figures
}

// Figures are class counts, or one mean.
type Figures []float64

// UnmarshalJSON takes a list or a bare number.
func (f *Figures) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]float64)(f))
}

// Steps returns the pruning path.
func (s *SklearnTree) Steps() (steps []learn.Step) {
	for _, step := range s.Path {
		steps = append(steps, learn.Step(step))
	}
	return steps
}

func (n *SklearnNode) weight() float64 { return cmp.Or(n.Weight, float64(n.Samples)) }

type sklearnComparison struct {
	*Comparison
	want *SklearnTree
	data *table.Table
	// leaves holds, by row, where our tree sends it.
	leaves []int32
}

// CompareSklearn compares a tree with scikit-learn's on the same rows. It goes on below a tie that divides them alike.
func CompareSklearn(tree *learn.Tree, data *table.Table, want *SklearnTree) *Comparison {
	c := sklearnComparison{Comparison: newComparison(tree, len(want.Nodes)), want: want, data: data}
	predictor, err := tree.Bind(data)
	if !c.require(err == nil, "%v", err) {
		return c.Comparison
	}
	var rows []int
	for row := range data.Rows() {
		if c.leaves = append(c.leaves, predictor.Predict(row).Node); !data.Columns[tree.Target].IsMissing(row) {
			rows = append(rows, row)
		}
	}
	c.node(0, 0, rows)
	return c.Comparison
}

func (c *sklearnComparison) node(index int32, id int, rows []int) {
	node, want := &c.tree.Nodes[index], &c.want.Nodes[id]
	if !c.sameFigures(index, id, want.Samples, c.want.Classes, want.Value) ||
		!c.require(fixture.Near(node.Impurity, want.Impurity), "node %d has the impurity %g, want %g", id, node.Impurity, want.Impurity) ||
		!c.bothSplit(index, id, want.Feature != "") {
		return
	}
	ours, theirs := divide(rows, func(row int) bool { return c.reaches(row, node.First) }), divide(rows, func(row int) bool { return c.goesLeft(want, c.data, row) })
	straight, crossed := slices.Equal(ours[0], theirs[0]), slices.Equal(ours[0], theirs[1])
	if split := node.Split; straight && c.tree.Columns[split.Column].Name == want.Feature {
		c.require(split.Shape != learn.ByCut || split.Cut == want.Threshold, "node %d cuts at %v, want %v", id, split.Cut, want.Threshold)
		c.require(want.MissingLeft == nil || *want.MissingLeft == (split.Missing == 0), "node %d sends a missing value the other way", id)
	} else {
		c.tie(index, id, c.gain(want), straight || crossed)
	}
	children := [2]int{want.Left, want.Right}
	if crossed {
		slices.Reverse(children[:])
	}
	if straight || crossed {
		c.peerChild[index] = func(rows *table.Table, row int) int32 {
			if c.goesLeft(want, rows, row) == straight {
				return node.First
			}
			return node.First + 1
		}
		c.node(node.First, children[0], ours[0])
		c.node(node.First+1, children[1], ours[1])
	}
}

// gain works from the means for regression, since scikit-learn's impurity loses digits where it is small.
func (c *sklearnComparison) gain(node *SklearnNode) (gain float64) {
	for _, child := range []*SklearnNode{&c.want.Nodes[node.Left], &c.want.Nodes[node.Right]} {
		fall := node.Impurity - child.Impurity
		if c.tree.Task == learn.Regression {
			fall = (child.Value[0] - node.Value[0]) * (child.Value[0] - node.Value[0])
		}
		gain += child.weight() / node.weight() * fall
	}
	return gain
}

func (c *sklearnComparison) reaches(row int, node int32) bool {
	at := c.leaves[row]
	for at > node {
		at = c.parents[at]
	}
	return at == node
}

// goesLeft is scikit-learn's test, with a category numbered in sorted order.
func (c *sklearnComparison) goesLeft(node *SklearnNode, rows *table.Table, row int) bool {
	index := rows.Index(node.Feature)
	switch column := rows.Columns[index]; {
	case column.IsMissing(row):
		return *node.MissingLeft
	case column.Kind == table.Category:
		code := 0.0
		for _, level := range c.tree.Columns[index].Levels {
			if level < column.Text(row) {
				code++
			}
		}
		return code <= node.Threshold
	default:
		return float64(float32(column.Numbers[row])) <= node.Threshold
	}
}

func divide(rows []int, goesLeft func(row int) bool) (sides [2][]int) {
	for _, row := range rows {
		if goesLeft(row) {
			sides[0] = append(sides[0], row)
		} else {
			sides[1] = append(sides[1], row)
		}
	}
	return sides
}
