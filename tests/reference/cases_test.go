package reference_test

import (
	"strings"
	"testing"

	"coppice/learn/export"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

func TestEachSmallCase(t *testing.T) {
	for _, c := range reference.Cases {
		t.Run(c.Name, func(t *testing.T) {
			train, rows := c.Tables(t)
			tree := reference.Fit(t, train, c.Settings)
			var text strings.Builder
			fixture.Must(t, export.Text(&text, tree))
			if want := strings.ReplaceAll(c.Tree, "; ", "\n") + "\n"; text.String() != want {
				t.Errorf("got\n%swant\n%s", &text, want)
			}
			checkRight(t, tree, rows, rows.Rows())
		})
	}
}
