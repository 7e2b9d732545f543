package read

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// FuzzScanner checks that the scanner agrees with encoding/csv on all that the latter accepts.
func FuzzScanner(f *testing.F) {
	for _, seed := range []string{
		"a,b\n1,2\n", "a,,\r\n,\r\n\r\nb", `"a,b","c""d",""""`, "\"two\nlines\",x\n\"\",y", " a , b\n", "é,\"好 \"",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		standard := csv.NewReader(strings.NewReader(text))
		standard.FieldsPerRecord = -1
		want, err := standard.ReadAll()
		// The two differ by design on a lone CR and on the formula guard.
		differs := strings.ContainsAny(strings.ReplaceAll(text, "\r\n", ""), "\r'")
		if err != nil || differs || !utf8.ValidString(text) || len(text) > sampledRecords {
			t.Skip()
		}
		for _, cells := range want {
			for i, cell := range cells {
				cells[i] = strings.TrimFunc(cell, isPadding)
			}
		}
		want = slices.DeleteFunc(want, func(cells []string) bool { return strings.Join(cells, "") == "" })
		got, err := takeSample(scanner{grid: &grid{text: text}, separator: ','})
		if err != nil || !slices.EqualFunc(got, want, func(got record, want []string) bool {
			return slices.EqualFunc(got.cells, want, func(got, want string) bool { return strings.ReplaceAll(got, "\r\n", "\n") == want })
		}) {
			t.Errorf("got %v and %v, want %q", got, err, want)
		}
	})
}
