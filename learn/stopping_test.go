package learn_test

import (
	"math"
	"slices"
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

func TestALimitOnLeavesTakesTheBestSplitsOfTheFullTree(t *testing.T) {
	for seed := range uint64(300) {
		data, options := randomCase(seed)
		want := fixture.Fit(t, data, options)
		options.MaxLeaves = 1 + int(seed%17)
		// open is in the order in which the nodes come to be, which decides ties.
		open, leaves := []int32{0}, 1
		for {
			open = slices.DeleteFunc(open, func(index int32) bool { return want.Nodes[index].IsLeaf() })
			if len(open) == 0 {
				break
			}
			fall := func(at int) float64 { return want.Nodes[open[at]].Weight * want.Nodes[open[at]].Split.Gain }
			best := 0
			for at := range open {
				if fall(at) > fall(best)*(1+1e-11)+1e-12 {
					best = at
				}
			}
			node := &want.Nodes[open[best]]
			if added := int(node.Split.Width) - 1; leaves+added <= options.MaxLeaves {
				leaves, open = leaves+added, append(slices.Delete(open, best, best+1), childrenOf(node)...)
			} else {
				node.Stop = learn.LeafLimit
			}
		}
		if got := fixture.Fit(t, data, options); text(t, got) != text(t, want) {
			t.Fatalf("seed %d:\n%s, want\n%s", seed, text(t, got), text(t, want))
		}
	}
}

func TestEachLimitCutsTheFullTreeWhereItSays(t *testing.T) {
	type stops func(tree *learn.Tree, node *learn.Node, depth int) bool
	for name, limit := range map[string]func(*learn.Options) stops{
		"gain": func(o *learn.Options) stops {
			o.MinGain = 0.0713
			return func(_ *learn.Tree, node *learn.Node, _ int) bool { return node.Split.Gain < o.MinGain }
		},
		"weighed gain": func(o *learn.Options) stops {
			o.MinGain, o.Rules.WeighGain = 0.0113, true
			return func(tree *learn.Tree, node *learn.Node, _ int) bool {
				return node.Split.Gain*node.Weight/tree.Nodes[0].Weight < o.MinGain
			}
		},
		"variation": func(o *learn.Options) stops {
			if o.Task == learn.Regression {
				o.MinVariation = 0.4
			}
			return func(_ *learn.Tree, node *learn.Node, _ int) bool {
				return math.Sqrt(node.Impurity)/math.Abs(node.Mean) < o.MinVariation
			}
		},
		"rows and depth": func(o *learn.Options) stops {
			o.MinSplit, o.MaxDepth = 7.3, 4
			return func(_ *learn.Tree, node *learn.Node, depth int) bool {
				return node.Rows < o.MinSplit || depth >= o.MaxDepth
			}
		},
	} {
		cut := 0
		for seed := range uint64(80) {
			data, options := randomCase(seed)
			want := fixture.Fit(t, data, options)
			stops := limit(&options)
			for visit := range want.Walk() {
				if node := &want.Nodes[visit.Node]; !node.IsLeaf() && stops(want, node, visit.Depth) {
					node.Stop, cut = learn.GainLimit, cut+1
				}
			}
			if got := fixture.Fit(t, data, options); text(t, got) != text(t, want) {
				t.Fatalf("%s, seed %d:\n%s, want\n%s", name, seed, text(t, got), text(t, want))
			}
		}
		if cut == 0 {
			t.Errorf("the limit on %s cut nothing", name)
		}
	}
}

func TestBalancedClassesAreAColumnOfWeights(t *testing.T) {
	for seed := range uint64(100) {
		data, options := randomCase(seed)
		if options.Task == learn.Regression {
			continue
		}
		examples, target := dataset(t, data, options).Examples, data.Columns[len(data.Columns)-1]
		byClass, total := make([]float64, len(target.Levels)), 0.0
		for row, class := range target.Codes {
			byClass[class], total = byClass[class]+examples.Weight(row), total+examples.Weight(row)
		}
		var weights []float64
		for row, class := range target.Codes {
			weights = append(weights, examples.Weight(row)*total/(float64(len(byClass))*byClass[class]))
		}
		byHand := options
		byHand.Target, byHand.Weight, byHand.Ignore = "y", "balance", []string{options.Weight}
		want := fixture.Fit(t, &table.Table{Columns: append(slices.Clone(data.Columns), table.NewNumbers("balance", weights...))}, byHand)
		options.ClassWeight = learn.Balanced
		got := fixture.Fit(t, data, options)
		if root := got.Nodes[0].Counts; text(t, got) != text(t, want) || !fixture.Near(slices.Min(root), slices.Max(root)) {
			t.Fatalf("seed %d:\n%s, want\n%s", seed, text(t, got), text(t, want))
		}
	}
}

func TestCLSTakesTheFirstColumnThatVaries(t *testing.T) {
	for seed := range uint64(60) {
		data, options := randomCase(seed)
		if options.Task == learn.Regression {
			continue
		}
		options.Algorithm, options.MinLeaf = learn.CLS, 0
		n := &naive{data: data, tree: fixture.Fit(t, data, options)}
		var check func(index int32, rows []share)
		check = func(index int32, rows []share) {
			node := &n.tree.Nodes[index]
			first := slices.IndexFunc(data.Columns, func(column *table.Column) bool {
				groups, _ := groupByValue(column, rows)
				return len(groups) > 1 && column.Name != "w" && column.Name != "y"
			})
			if node.IsLeaf() && first >= 0 && node.Impurity > 0 && node.Rows >= 2 || !node.IsLeaf() && node.Split.Column != first {
				t.Fatalf("seed %d: node %d is %+v, but column %d is the first that varies", seed, index, node, first)
			}
			if node.IsLeaf() {
				return
			}
			groups, spread := n.apply(node.Split, rows)
			for branch, child := range childrenOf(node) {
				if groups[branch] != nil {
					check(child, slices.Concat(groups[branch], spread))
				}
			}
		}
		rows := make([]share, data.Rows())
		for row := range rows {
			rows[row].row = row
		}
		check(0, rows)
	}
}
