//go:build peers

package peers

import (
	"cmp"
	"os"
	"testing"

	"coppice/tests/reference"
)

func TestJ48(t *testing.T) {
	t.Parallel()
	jobs := jobsFor(t, "j48", abilities{unlabelledRows: true, unseenValues: true})
	for _, j := range jobs {
		j.sometimes(2, "min-leaf", "-M %s", "1", "1", "3", "5", "10", "30")
		if !j.sometimes(4, "prune", "-U%.0s", "none") {
			j.sometimes(2, "confidence", "-C %s", "0.01", "0.1", "0.4", "0.5")
			j.sometimes(4, "no-raising", "-S%.0s", "true")
		}
	}
	var sum totals
	for i, want := range ask[string](t, jobs, "java", "-cp", cmp.Or(os.Getenv("COPPICE_WEKA_JAR"), "/usr/share/java/weka.jar"), "drivers/Weka.java") {
		j := jobs[i]
		c := reference.CompareWeka(reference.Fit(t, j.train, j.settings), *want.Grown)
		sum.predict(j, c, want.Predictions)
		sum.add(t, j, c, false)
	}
	sum.require(t, "J48", 1)
}
