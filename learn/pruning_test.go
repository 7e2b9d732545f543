package learn_test

import (
	"math"
	"slices"
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

func dataset(t *testing.T, data *table.Table, options learn.Options) *learn.Dataset {
	t.Helper()
	d, err := learn.NewDataset(t.Context(), data, options)
	fixture.Must(t, err)
	return d
}

func childrenOf(node *learn.Node) (children []int32) {
	for branch := int32(0); !node.IsLeaf() && branch < node.Split.Width; branch++ {
		children = append(children, node.First+branch)
	}
	return children
}

// testsOf lists the nodes that are still tests, to compare two prunings of one tree.
func testsOf(tree *learn.Tree) (tests []int32) {
	for visit := range tree.Walk() {
		if !tree.Nodes[visit.Node].IsLeaf() {
			tests = append(tests, visit.Node)
		}
	}
	return tests
}

func leafCost(tree *learn.Tree, index int32, measure learn.Cost) float64 {
	risk := func(node *learn.Node) float64 {
		if measure == learn.ErrorCost && tree.Task == learn.Classification {
			return node.Errors()
		}
		return node.Weight * node.Impurity
	}
	if measure == learn.ErrorCost {
		return risk(&tree.Nodes[index]) / max(risk(&tree.Nodes[0]), math.SmallestNonzeroFloat64)
	}
	return risk(&tree.Nodes[index]) / tree.Nodes[0].Weight
}

func subtreeCost(tree *learn.Tree, index int32, measure learn.Cost) (cost float64, leaves int) {
	if tree.Nodes[index].IsLeaf() {
		return leafCost(tree, index, measure), 1
	}
	for _, child := range childrenOf(&tree.Nodes[index]) {
		childCost, childLeaves := subtreeCost(tree, child, measure)
		cost, leaves = cost+childCost, leaves+childLeaves
	}
	return cost, leaves
}

// naivePath cuts the weakest link again and again, searching the whole tree each time.
func naivePath(tree *learn.Tree, measure learn.Cost) []learn.Step {
	cost, leaves := subtreeCost(tree, 0, measure)
	steps := []learn.Step{{Leaves: leaves, Cost: cost}}
	for !tree.Nodes[0].IsLeaf() {
		weakest, least := int32(0), math.Inf(1)
		for _, test := range testsOf(tree) {
			cost, leaves := subtreeCost(tree, test, measure)
			if alpha := (leafCost(tree, test, measure) - cost) / float64(leaves-1); alpha < least {
				weakest, least = test, alpha
			}
		}
		tree.Nodes[weakest].Stop = learn.CostPruned
		if last := len(steps) - 1; least <= steps[last].Alpha*(1+1e-9)+1e-16 {
			steps = steps[:last]
		}
		cost, leaves := subtreeCost(tree, 0, measure)
		steps = append(steps, learn.Step{Alpha: least, Leaves: leaves, Cost: cost})
	}
	return steps
}

func TestThePathIsThatOfRepeatedWeakestLinks(t *testing.T) {
	for seed := range uint64(150) {
		data, options := randomCase(seed)
		options.MaxDepth, options.Pruning.Cost = 7, []learn.Cost{learn.ImpurityCost, learn.ErrorCost}[seed%2]
		tree := fixture.Fit(t, data, options)
		got, want := tree.Path(options, 0).Steps, naivePath(tree, options.Pruning.Cost)
		if !slices.EqualFunc(got, want, func(a, b learn.Step) bool {
			return a.Leaves == b.Leaves && fixture.Near(a.Alpha, b.Alpha) && fixture.Near(a.Cost, b.Cost)
		}) {
			t.Fatalf("seed %d: the path is\n%v, want\n%v", seed, got, want)
		}
	}
}

// halves returns the even examples to learn from, and the odd ones.
func halves(d *learn.Dataset) (*learn.Dataset, *learn.Examples) {
	division := learn.Divide(len(d.Rows), func(example int) bool { return example%2 == 1 })
	return d.Subset(division.Kept), d.Pick(division.HeldOut)
}

func TestLossesAlongAPathAreThoseOfThePrunedTrees(t *testing.T) {
	for seed := range uint64(100) {
		data, options := randomCase(seed)
		training, unseen := halves(dataset(t, data, options))
		tree, err := training.Fit(t.Context(), options)
		fixture.Must(t, err)
		path := tree.Path(options, 0)
		steps := path.Thinned(8)
		alphas := path.Typical(steps)
		losses, err := path.Losses(t.Context(), unseen, alphas)
		fixture.Must(t, err)
		for i, alpha := range alphas {
			options.Pruning = learn.Pruning{Method: learn.CostComplexity, Choice: learn.GivenAlpha, Alpha: alpha}
			pruned, err := training.Fit(t.Context(), options)
			fixture.Must(t, err)
			want, err := pruned.Loss(t.Context(), unseen)
			fixture.Must(t, err)
			if leaves, _ := pruned.Size(); leaves != path.Steps[steps[i]].Leaves || !fixture.Near(losses[i].Sum, want.Sum) || losses[i].Rows != want.Rows {
				t.Fatalf("seed %d, step %+v: the loss is %+v, but %+v with %d leaves", seed, path.Steps[steps[i]], losses[i], want, leaves)
			}
		}
	}
}

// naivePruner changes one node at a time, and judges that by predicting every held-out row anew.
type naivePruner struct {
	t       *testing.T
	tree    *learn.Tree
	heldOut *table.Table
	onTies  bool
}

// loss counts a row that is spread over leaves by its share in each.
func (p *naivePruner) loss() (loss float64) {
	predictor, err := p.tree.Bind(p.heldOut)
	fixture.Must(p.t, err)
	target := p.heldOut.Columns[p.tree.Target]
	for row := range p.heldOut.Rows() {
		for _, arrival := range predictor.Arrivals(row) {
			node, weight := &p.tree.Nodes[arrival.Node], arrival.Share
			if at := p.heldOut.Index("w"); at >= 0 {
				weight *= p.heldOut.Columns[at].Numbers[row]
			}
			if p.tree.Task == learn.Regression {
				loss += weight * (node.Mean - target.Numbers[row]) * (node.Mean - target.Numbers[row])
			} else if p.tree.Answer(node) != target.Text(row) {
				loss += weight
			}
		}
	}
	return loss
}

func (p *naivePruner) lossWithLeaves(nodes ...int32) float64 {
	kept := slices.Clone(p.tree.Nodes)
	defer copy(p.tree.Nodes, kept)
	for _, index := range nodes {
		if node := &p.tree.Nodes[index]; !node.IsLeaf() {
			node.Stop = learn.ErrorPruned
		}
	}
	return p.loss()
}

const lossNoise = 1e-12

func (p *naivePruner) reducedError() {
	for _, test := range slices.Backward(testsOf(p.tree)) {
		if saved := p.loss() - p.lossWithLeaves(test); saved > lossNoise || p.onTies && saved > -lossNoise {
			p.tree.Nodes[test].Stop = learn.ErrorPruned
		}
	}
}

func (p *naivePruner) pre() {
	for visit := range p.tree.Walk() {
		if node := &p.tree.Nodes[visit.Node]; !node.IsLeaf() && p.lossWithLeaves(childrenOf(node)...) > p.lossWithLeaves(visit.Node)-lossNoise {
			node.Stop = learn.PrePruned
		}
	}
}

func TestPruningOnHeldOutRowsAgreesWithTryingEachNode(t *testing.T) {
	for seed := range uint64(240) {
		data, options := randomCase(seed)
		options.MaxDepth = 6
		division := learn.Divide(data.Rows(), func(row int) bool { return row%3 == 1 })
		p := naivePruner{t, fixture.Fit(t, synthetic.Rows(data, division.Kept), options), synthetic.Rows(data, division.HeldOut), seed%3 == 1}
		if options.Pruning = (learn.Pruning{Method: learn.ReducedError, Rows: division.HeldOut, OnTies: p.onTies}); seed%3 == 2 {
			options.Pruning.Method = learn.PrePruning
			p.pre()
		} else {
			p.reducedError()
		}
		if got := fixture.Fit(t, data, options); text(t, got) != text(t, p.tree) {
			t.Fatalf("seed %d, %+v:\n%s, want\n%s", seed, options.Pruning, text(t, got), text(t, p.tree))
		}
	}
}

// The classes alternate, so every split takes off only one value.
func TestAVeryDeepTreeGoesThroughEveryPruning(t *testing.T) {
	const rows = 2400
	var x []float64
	var y []string
	var heldOut []int32
	for row := range 2 * rows { // Each row has a copy to prune on.
		x, y = append(x, float64(row%rows)), append(y, []string{"a", "b"}[row%2])
		if row >= rows {
			heldOut = append(heldOut, int32(row))
		}
	}
	data := &table.Table{Columns: []*table.Column{table.NewNumbers("x", x...), table.NewCategories("y", y...)}}
	for _, c := range []struct {
		pruning learn.Pruning
		depth   int
	}{
		{learn.Pruning{}, rows - 1},
		{learn.Pruning{Method: learn.ReducedError, Rows: heldOut}, rows - 1},
		{learn.Pruning{Method: learn.PrePruning, Rows: heldOut}, 1},
		{learn.Pruning{Method: learn.Pessimistic, Confidence: 0.5, NoRaising: true}, rows - 1},
		{learn.Pruning{Method: learn.Pessimistic, Confidence: 0.5}, rows - 1},
		{learn.Pruning{Method: learn.CostComplexity, Alpha: 1e-9}, rows - 1},
		{learn.Pruning{Method: learn.CostComplexity, Alpha: 0.01}, 0},
		{learn.Pruning{Method: learn.CostComplexity, Folds: 2}, 0},
	} {
		for _, rules := range []learn.Rules{{}, {OnePass: true, Collapse: true}} {
			if rules.OnePass && c.pruning.Method != learn.CostComplexity {
				continue
			}
			tree := fixture.Fit(t, data, learn.Options{UseIdentifiers: true, Pruning: c.pruning, Rules: rules})
			if _, depth := tree.Size(); depth != c.depth {
				t.Errorf("%s at alpha %g leaves a depth of %d, want %d", c.pruning.Method, c.pruning.Alpha, depth, c.depth)
			}
			checkRoundTrip(t, tree, synthetic.Rows(data, []int32{0, rows / 2, rows - 1}))
		}
	}
}
