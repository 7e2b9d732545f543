package learn_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

// partitions counts the ways to put n values in k groups, by inclusion and exclusion.
func partitions(n, k int) (ways float64) {
	for empty := range k {
		ways += math.Pow(-1, float64(empty)) * math.Pow(float64(k-empty), float64(n)) / math.Gamma(float64(empty+1)) / math.Gamma(float64(k-empty+1))
	}
	return math.Round(ways)
}

// bestGrouping tries every merger at every stage. Where two tie, either is right, so it returns each result.
func (n *naive) bestGrouping(groups [][]share, missing []share, values int, best naiveScore) (results []naiveScore) {
	if len(groups) < 2 {
		return []naiveScore{best}
	}
	score := n.score(groups, missing)
	if n.options.Rules.MDL {
		score.gain -= math.Log2(partitions(values, len(groups))) / (countOf(slices.Concat(groups...)) + countOf(missing))
	}
	if !math.IsInf(score.gain, -1) && score.gain/score.splitInfo >= best.gain/best.splitInfo-1e-10 {
		best = score
	}
	cost := func(rows []share) float64 { return weightOf(rows) * n.impurity(rows) }
	least := math.Inf(1)
	for i := range groups {
		for j := range i {
			merged := slices.Delete(slices.Clone(groups), i, i+1)
			merged[j] = slices.Concat(groups[i], groups[j])
			loss := cost(merged[j]) - cost(groups[i]) - cost(groups[j])
			if loss < least-1e-9 {
				least, results = loss, nil
			}
			if loss <= least+1e-9 {
				results = append(results, n.bestGrouping(merged, missing, values, best)...)
			}
		}
	}
	return results
}

func TestGroupingAgreesWithNaiveMerging(t *testing.T) {
	widths := map[int32]bool{}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 3))
		data := synthetic.Table(seed, synthetic.Shape{
			Rows: synthetic.Pick(random, 12, 40, 120), Categories: 1, Values: 2 + random.IntN(5), Classes: synthetic.Pick(random, 2, 3, 8), Missing: synthetic.Pick(random, 0, 0.2), Weighted: true,
		})
		options := learn.Options{Algorithm: learn.C45, GroupValues: true, MaxDepth: 1, MinLeaf: synthetic.Pick(random, 0.0, 4), UseIdentifiers: true, Weight: "w"}
		options.Rules.MDL = random.IntN(2) == 0
		weights := data.Columns[1].Numbers
		if random.IntN(2) == 0 {
			options.Weight, options.Ignore, weights = "", []string{"w"}, slices.Repeat([]float64{1}, data.Rows())
		}
		var rows []share
		for row, weight := range weights {
			rows = append(rows, share{row, 1, weight})
		}
		n := &naive{data, data.Columns[2], options, fixture.Fit(t, data, options)}
		byValue, missing := groupByValue(data.Columns[0], rows)
		results, root := n.bestGrouping(byValue, missing, len(byValue), naiveScore{math.Inf(-1), 1}), &n.tree.Nodes[0]
		agrees := func(want naiveScore) bool {
			if root.IsLeaf() {
				return root.Stop == learn.Pure || math.IsInf(want.gain, -1) || options.Rules.MDL && want.gain < 1e-9
			}
			widths[root.Split.Width] = true
			return fixture.Near(root.Split.Gain, want.gain) && fixture.Near(n.score(n.apply(root.Split, rows)).splitInfo, want.splitInfo)
		}
		if !slices.ContainsFunc(results, agrees) {
			t.Fatalf("seed %d: got %s with %+v, want one of %v", seed, text(t, n.tree), root.Split, results)
		}
	}
	if !widths[2] || !widths[3] || !widths[4] {
		t.Errorf("the cases have only the widths %v", widths)
	}
}

func TestManyValuesAreGroupedByTheirClass(t *testing.T) {
	// At 100 and 500 values, cutting the sorted values into equal runs would mix classes.
	for _, values := range []int{7, 48, 100, 500} {
		var cells, labels []string
		for row := range 4 * values {
			cells, labels = append(cells, "v"+strconv.Itoa(row%values)), append(labels, "k"+strconv.Itoa(row%values%7%3))
		}
		data := &table.Table{Columns: []*table.Column{table.NewCategories("c", cells...), table.NewCategories("y", labels...)}}
		tree := fixture.Fit(t, data, learn.Options{Algorithm: learn.C45, GroupValues: true, UseIdentifiers: true})
		if leaves, depth := tree.Size(); leaves != 3 || !slices.Equal(predictions(t, tree, data), labels) {
			t.Errorf("%d values: got %d leaves at depth %d", values, leaves, depth)
		}
	}
}
