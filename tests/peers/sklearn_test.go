//go:build peers

package peers

import (
	"cmp"
	"os"
	"testing"

	"coppice/learn"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

func TestSklearn(t *testing.T) {
	t.Parallel()
	jobs := jobsFor(t, "sklearn", abilities{regression: true})
	for _, j := range jobs {
		if j.classifies() {
			j.sometimes(2, "criterion", "criterion=%q", "entropy")
			j.sometimes(4, "class-weight", "class_weight=%q", "balanced")
		}
		j.sometimes(3, "max-depth", "max_depth=%s", "1", "3", "5", "8")
		j.sometimes(3, "min-split", "min_samples_split=%s", "5", "12", "40")
		j.sometimes(2, "min-leaf", "min_samples_leaf=%s", "2", "5", "15")
		j.sometimes(5, "min-gain", "min_impurity_decrease=%s", "0.001", "0.005", "0.02")
		if !j.sometimes(4, "max-leaves", "max_leaf_nodes=%s", "2", "5", "12", "30") && j.train.Rows() <= 600 &&
			j.sometimes(3, "alpha", "ccp_alpha=%s", "0.002", "0.01", "0.03") {
			j.settings["prune"] = "cost-complexity"
		}
	}
	var sum totals
	paths := 0
	for i, want := range ask[reference.SklearnTree](t, jobs, cmp.Or(os.Getenv("COPPICE_PYTHON"), "python3"), "drivers/trees.py") {
		j := jobs[i]
		tree := reference.Fit(t, j.train, j.settings.With("prune", "").With("alpha", ""))
		c := reference.CompareSklearn(tree, j.train, want.Grown)
		// A limit on leaves, like pruning, lets a tie in one branch change the size of another.
		explained := j.settings["max-leaves"] != "" && (c.Forks > 0 || sameSizeAndCost(tree, want.Grown))
		if want.Pruned != nil {
			if explained = c.Forks > 0; !explained {
				c.Path(tree.Path(learn.Options{}, 0).Steps, want.Grown.Steps())
				paths++
			}
			sum.add(t, j, c, false)
			c = reference.CompareSklearn(reference.Fit(t, j.train, j.settings), j.train, want.Pruned)
		}
		sum.predict(j, c, want.Predictions)
		sum.add(t, j, c, explained)
	}
	sum.require(t, "scikit-learn", 0.8)
	if t.Logf("%d pruning paths compared", paths); paths == 0 {
		t.Fail()
	}
}

// sameSizeAndCost shows that the last leaves went to splits that gain the same.
func sameSizeAndCost(tree *learn.Tree, want *reference.SklearnTree) bool {
	cost := 0.0
	for _, node := range want.Nodes {
		if node.Feature == "" {
			cost += node.Weight * node.Impurity / want.Nodes[0].Weight
		}
	}
	return len(tree.Nodes) == len(want.Nodes) && fixture.Near(tree.Path(learn.Options{}, 0).Steps[0].Cost, cost)
}
