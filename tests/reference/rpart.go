package reference

import (
	"math"
	"slices"

	"coppice/learn"
	"coppice/tests/fixture"
)

// RpartTree is a tree of rpart's. Node n has the children 2n and 2n + 1.
type RpartTree struct {
	Classes []string
	Nodes   []struct {
		ID, Samples int
		// Counts holds the mean for regression.
		Counts     []float64
		Label      string
		Split      *RpartTest
		Surrogates []RpartTest
	}
	Table []struct {
		CP     float64
		Splits int
		Error  float64 `json:"rel_error"`
	} `json:"cp_table"`
	Importance map[string]float64 `json:"variable_importance"`
}

// RpartTest is a split or a surrogate.
type RpartTest struct {
	Feature   string
	Threshold float64
	// Left is "<", ">=" or a list of values. Right is a list, if Left is.
	Left                any
	Right               []string
	Improve, Agree, Adj float64
}

// Steps returns the cp table as a pruning path from cp on. Only a lone root can have a row below cp.
func (r *RpartTree) Steps(cp float64) (steps []learn.Step) {
	for _, row := range slices.Backward(r.Table) {
		steps = append(steps, learn.Step{Alpha: max(row.CP, cp), Leaves: row.Splits + 1, Cost: row.Error})
	}
	return steps
}

type rpartComparison struct {
	*Comparison
	want   *RpartTree
	places map[int]int // By node number.
}

// CompareRpart compares a tree with rpart's: nodes, splits, improve and surrogates. It stops below a tie.
func CompareRpart(tree *learn.Tree, want *RpartTree) *Comparison {
	c := rpartComparison{newComparison(tree, len(want.Nodes)), want, map[int]int{}}
	for place, node := range want.Nodes {
		c.places[node.ID] = place
	}
	if c.node(0, 1); c.Ties == 0 && len(c.Differences()) == 0 {
		c.importance()
	}
	return c.Comparison
}

func (c *rpartComparison) node(index int32, id int) {
	node, want := &c.tree.Nodes[index], &c.want.Nodes[c.places[id]]
	if !c.sameFigures(index, id, want.Samples, c.want.Classes, want.Counts) {
		return
	}
	c.require(c.tree.Task == learn.Regression || c.tree.Answer(node) == want.Label, "node %d answers %s, want %s", id, c.tree.Answer(node), want.Label)
	if !c.bothSplit(index, id, want.Split != nil) {
		return
	}
	// improve is a share of the node's squared error, or else a fall in Gini or in nats times the weight.
	gain := want.Split.Improve * map[learn.Criterion]float64{
		learn.SquaredError: node.Impurity, learn.Gini: 1 / node.Weight, learn.Entropy: math.Log2E / node.Weight,
	}[c.tree.Criterion]
	left, same := c.leftBranch(&node.Split.Test, want.Split)
	if !same {
		c.tie(index, id, gain, false)
		return
	}
	c.require(fixture.Near(node.Split.Gain, gain), "node %d gains %g, want %g", id, node.Split.Gain, gain)
	sameSurrogate := func(got learn.Surrogate, want RpartTest) bool {
		branch, same := c.leftBranch(&got.Test, &want)
		return same && got.Reversed == (branch != left) && fixture.Near(got.Agreement, want.Agree) && fixture.Near(got.Adjusted, want.Adj)
	}
	sameAgreement := func(got learn.Surrogate, want RpartTest) bool {
		return sameSurrogate(got, want) || got.Shape == learn.ByValue && c.tree.Columns[got.Column].Name == want.Feature && fixture.Near(got.Agreement, want.Agree)
	}
	same = slices.EqualFunc(node.Split.Surrogates, want.Surrogates, sameSurrogate)
	if !same && c.sameMeanClass(node) && slices.EqualFunc(node.Split.Surrogates, want.Surrogates, sameAgreement) {
		c.tie(index, id, gain, false)
	} else if c.require(same, "node %d has the surrogates\n%+v, want\n%+v", id, node.Split.Surrogates, want.Surrogates) {
		c.node(node.First+left, 2*id)
		c.node(node.First+1-left, 2*id+1)
	}
}

// sameMeanClass reports whether rounding error chose rpart's right branch, where a surrogate's undecided values go.
func (c *rpartComparison) sameMeanClass(node *learn.Node) bool {
	var means [2]float64
	for branch := range means {
		child := &c.tree.Nodes[int(node.First)+branch]
		for class, count := range child.Counts {
			means[branch] += float64(class) * count / child.Weight
		}
	}
	return c.tree.Task == learn.Classification && fixture.Near(means[0], means[1])
}

// leftBranch returns the branch of our test that is rpart's left one, if the tests are the same.
func (c *rpartComparison) leftBranch(test *learn.Test, want *RpartTest) (left int32, same bool) {
	field := c.tree.Columns[test.Column]
	if field.Name != want.Feature {
		return 0, false
	}
	if test.Shape == learn.ByCut {
		if want.Left == ">=" {
			left = 1
		}
		return left, math.Abs(test.Cut-want.Threshold) <= 1e-14*max(1, math.Abs(test.Cut))
	}
	leftValues, _ := want.Left.([]any)
	if slices.Contains(want.Right, field.Levels[test.Levels[0]]) == (test.Branches[0] == 0) {
		left = 1
	}
	same = len(test.Levels) == len(leftValues)+len(want.Right)
	for i, level := range test.Levels {
		if value := field.Levels[level]; test.Branches[i] == left {
			same = same && slices.Contains(leftValues, any(value))
		} else {
			same = same && slices.Contains(want.Right, value)
		}
	}
	return left, same
}

func (c *rpartComparison) importance() {
	total := 0.0
	for _, amount := range c.want.Importance {
		total += amount
	}
	for column, share := range c.tree.Importance() {
		name := c.tree.Columns[column].Name
		want := c.want.Importance[name] / max(total, math.SmallestNonzeroFloat64)
		c.require(fixture.Near(share, want), "%s has the importance %g, want %g", name, share, want)
	}
}
