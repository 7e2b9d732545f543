package learn_test

import (
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

type tutorialTree struct{ Tree *reference.TutorialNode }

type tutorialFigures struct {
	Gain      float64
	Cut       *float64 `json:"t"`
	GiniIndex float64  `json:"gini_index"`
}

// stump fits one split on one column.
func stump(t *testing.T, data *table.Table, column string, options learn.Options) *learn.Node {
	t.Helper()
	options.MaxDepth = 1
	pair := &table.Table{Columns: []*table.Column{data.Columns[data.Index(column)], data.Columns[len(data.Columns)-1]}}
	return &fixture.Fit(t, pair, options).Nodes[0]
}

func checkFigures(t *testing.T, data *table.Table, figures map[string]tutorialFigures) {
	t.Helper()
	if len(figures) == 0 {
		t.Fatal("the reference has no figures")
	}
	for column, want := range figures {
		if split := stump(t, data, column, learn.Options{Algorithm: learn.ID3}).Split; !fixture.Near(split.Gain, want.Gain) || want.Cut != nil && split.Cut != *want.Cut {
			t.Errorf("%s: got %+v, want %+v", column, split, want)
		}
		if want.GiniIndex == 0 || want.Cut != nil {
			continue
		}
		if root := stump(t, data, column, learn.Options{Algorithm: learn.ID3, Criterion: learn.Gini}); !fixture.Near(root.Impurity-root.Split.Gain, want.GiniIndex) {
			t.Errorf("%s has the Gini index %g, want %g", column, root.Impurity-root.Split.Gain, want.GiniIndex)
		}
	}
}

func TestPeople(t *testing.T) {
	want := fixture.Reference[struct {
		Entropy  float64
		Features map[string]tutorialFigures
		Height   tutorialFigures `json:"height_best"`
		Tree     tutorialTree    `json:"tree_threshold_searched_at_each_node"`
	}](t, "tutorials/people.json")
	data := fixture.Sample(t, "people")
	want.Features["height"] = want.Height
	checkFigures(t, data, want.Features)
	tree := fixture.Fit(t, data, learn.Options{Algorithm: learn.ID3})
	if !fixture.Near(tree.Nodes[0].Impurity, want.Entropy) {
		t.Errorf("entropy is %g, want %g", tree.Nodes[0].Impurity, want.Entropy)
	}
	reference.CheckTutorial(t, tree, want.Tree.Tree)
}

func TestWatermelon(t *testing.T) {
	want := fixture.Reference[struct {
		Root    map[string]tutorialFigures
		Subsets map[string]map[string]float64 `json:"root_gini_one_value_against_rest"`
		ID3     tutorialTree
		Short   tutorialTree `json:"id3_without_empty_branches"`
	}](t, "tutorials/watermelon-2.0.json")
	data := fixture.Sample(t, "watermelon")
	checkFigures(t, data, want.Root)
	reference.CheckTutorial(t, fixture.Fit(t, data, learn.Options{Algorithm: learn.ID3}), want.ID3.Tree)
	reference.CheckTutorial(t, fixture.Fit(t, data, learn.Options{Algorithm: learn.ID3, EmptyBranches: learn.NoEmptyBranches}), want.Short.Tree)
	for column, byValue := range want.Subsets {
		lowest := 1.0
		for _, index := range byValue {
			lowest = min(lowest, index)
		}
		if root := stump(t, data, column, learn.Options{}); !fixture.Near(root.Impurity-root.Split.Gain, lowest) {
			t.Errorf("CART on %s leaves Gini %g, want %g", column, root.Impurity-root.Split.Gain, lowest)
		}
	}
}

func TestWatermelonWithNumbers(t *testing.T) {
	want := fixture.Reference[struct {
		Density, Sugar struct{ Best tutorialFigures }
		Tree           tutorialTree `json:"information_gain_tree"`
	}](t, "tutorials/watermelon-3.0.json")
	data := reference.EnglishWatermelon(t, "watermelon-3.0-zh.csv")
	checkFigures(t, data, map[string]tutorialFigures{"density": want.Density.Best, "sugar": want.Sugar.Best})
	reference.CheckTutorial(t, fixture.Fit(t, data, learn.Options{Algorithm: learn.ID3}), want.Tree.Tree)
}

func TestWatermelonWithMissingValues(t *testing.T) {
	want := fixture.Reference[struct {
		Root     map[string]tutorialFigures
		Branches map[string]struct {
			Share  float64 `json:"weight_of_each_missing_row"`
			Weight float64 `json:"total_weight"`
			Gains  map[string]tutorialFigures
		}
	}](t, "tutorials/watermelon-2.0-alpha.json")
	data := reference.EnglishWatermelon(t, "watermelon-2.0-alpha-zh.csv")
	checkFigures(t, data, want.Root)
	tree := fixture.Fit(t, data, learn.Options{Algorithm: learn.ID3, MaxDepth: 2})
	root := &tree.Nodes[0]
	for branch, condition := range tree.Conditions(root.Split) {
		child, figures := &tree.Nodes[int(root.First)+branch], want.Branches[condition.Values[0]]
		best := 0.0
		for _, column := range figures.Gains {
			best = max(best, column.Gain)
		}
		if !fixture.Near(child.Weight, figures.Weight) || !fixture.Near(child.Weight/root.Weight, figures.Share) || !fixture.Near(child.Split.Gain, best) {
			t.Errorf("%s weighs %g and gains %g, want %g and %g", condition, child.Weight, child.Split.Gain, figures.Weight, best)
		}
	}
}
