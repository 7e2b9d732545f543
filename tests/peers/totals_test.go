//go:build peers

package peers

import (
	"strings"
	"testing"

	"coppice/tests/reference"
)

// totals add up how much was compared, so that ties cannot excuse everything.
type totals struct {
	trees, wholeTrees, nodes, comparedNodes, ties, rows, comparedRows int
}

// add fails the test on a fault. A node that only one tree splits is one, unless a tie elsewhere explains it.
func (s *totals) add(t *testing.T, j *job, c *reference.Comparison, explained bool) {
	t.Helper()
	faults := c.Differences()
	if explained {
		faults = c.Faults
	}
	if j.noTies && c.Ties > 0 {
		faults = append(faults, "the peer breaks a tie the other way")
	}
	if len(faults) > 0 {
		t.Errorf("%s, %d rows, %s:\n%s", j.name, j.train.Rows(), j.settings.Flags(), strings.Join(faults[:min(len(faults), 3)], "\n"))
	}
	s.trees, s.nodes, s.comparedNodes, s.ties = s.trees+1, s.nodes+c.Nodes, s.comparedNodes+c.Compared, s.ties+c.Ties
	if c.Forks == 0 && len(c.Differences()) == 0 {
		s.wholeTrees++
	}
}

func (s *totals) predict(j *job, c *reference.Comparison, want reference.Predictions) {
	if s.rows += j.new.Rows(); len(c.Faults) == 0 {
		s.comparedRows += c.Predict(j.new, want)
	}
}

// require fails the test if less than the given share of the nodes, or of the rows, was compared.
func (s *totals) require(t *testing.T, title string, share float64) {
	t.Helper()
	t.Logf("%s: %d of %d trees agree whole; %d of %d nodes and %d of %d predictions compared; %d ties",
		title, s.wholeTrees, s.trees, s.comparedNodes, s.nodes, s.comparedRows, s.rows, s.ties)
	if s.nodes == 0 || float64(s.comparedNodes) < share*float64(s.nodes) || float64(s.comparedRows) < share*float64(s.rows) {
		t.Errorf("%s: less than %g was compared", title, share)
	}
}
