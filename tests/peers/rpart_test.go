//go:build peers

package peers

import (
	"testing"

	"coppice/tests/reference"
)

func TestRpart(t *testing.T) {
	t.Parallel()
	jobs := jobsFor(t, "rpart", abilities{regression: true, unlabelledRows: true, unseenValues: true})
	for _, j := range jobs {
		if j.classifies() {
			j.sometimes(3, "criterion", "parms=list(split='information')%.0s", "entropy")
		}
		j.sometimes(2, "alpha", "cp=%s", "0", "0.001", "0.005", "0.02", "0.05")
		j.sometimes(3, "min-split", "minsplit=%s", "2", "5", "10", "40")
		j.sometimes(3, "min-leaf", "minbucket=%s", "1", "3", "5", "15")
		j.sometimes(4, "max-depth", "maxdepth=%s", "1", "3", "5")
	}
	var grown, pruned totals
	paths := 0
	for i, want := range ask[reference.RpartTree](t, jobs, "Rscript", "drivers/rpart.R") {
		j := jobs[i]
		whole := reference.CompareRpart(reference.Fit(t, j.train, j.settings.With("prune", "none").With("alpha", "")), want.Grown)
		grown.add(t, j, whole, false)
		if len(whole.Differences()) > 0 {
			continue
		}
		tree := reference.Fit(t, j.train, j.settings)
		c := reference.CompareRpart(tree, want.Pruned)
		if c.Ties == 0 && len(c.Uneven) == 0 {
			c.Path(tree.Path(reference.Config(t, j.settings).Learn, tree.Alpha).Steps, want.Pruned.Steps(tree.Alpha))
			paths++
		}
		pruned.predict(j, c, want.Predictions)
		pruned.add(t, j, c, whole.Forks > 0) // What is cut depends on what lies below a tie.
	}
	grown.require(t, "rpart before pruning", 0.8)
	pruned.require(t, "rpart", 0.9)
	if t.Logf("%d cp tables compared", paths); 2*paths < len(jobs) {
		t.Fail()
	}
}
