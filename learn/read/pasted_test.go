package read_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"coppice/learn/read"
	"coppice/learn/table"
)

func ExampleValues() {
	fmt.Printf("%q\n", read.Values(table.Number, []string{"1.234,50", "45%", "NA", "many"}, read.Options{}))
	// Output: ["1234.5" "45" "" "many"]
}

func TestCells(t *testing.T) {
	for text, want := range map[string][][]string{
		"":                          nil,
		"\n":                        {{""}},
		"a, b":                      {{"a, b"}},
		"a\tb\r\n1\t2\r\n":          {{"a", "b"}, {"1", "2"}},
		"\t x \t\n\n\t":             {{"", " x ", ""}, {""}, {"", ""}},
		"\"two\nlines \"\"\"\tb\n":  {{"two\nlines \"", "b"}},
		"\"Big\" Joe\t\"Al\"\n":     {{`"Big" Joe`, `"Al"`}},
		"\"open\tb\nc\t\"d\" e":     {{`"open`, "b"}, {"c", `"d" e`}},
		"'=A1\t'tis\t-5":            {{"=A1", "'tis", "-5"}},
		"a|b\nc|d":                  {{"a|b"}, {"c|d"}},
		"So:\n|a|b|\n|-|-|\n||\\||": {{"a", "b"}, {"", "|"}},
	} {
		if got := read.Cells(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestClipboardGuardsFormulas(t *testing.T) {
	got := read.Clipboard([][]string{{"=A1", "-5", "a,b"}, {"", "x\ny", `5"`}})
	if want := "'=A1\t-5\ta,b\n\t\"x\ny\"\t5\"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestValues(t *testing.T) {
	dayFirst := read.Options{Usual: read.Usual{Decimal: read.DecimalComma, Dates: read.DayFirst}}
	for _, c := range []struct {
		kind        table.Kind
		options     read.Options
		texts, want string
	}{
		{table.Number, plain, "$3| 45% |(12)|NA|-|ten|1e3", "3|45|-12|||ten|1000"},
		{table.Number, plain, "1.234|3,50", "1234|3.5"},
		{table.Number, plain, "1,234|7", "1,234|7"},
		{table.Number, plain, "1,234|0.5", "1234|0.5"},
		{table.Number, dayFirst, "1,234", "1.234"},
		{table.Number, dayFirst, "1.234", "1.234"},
		{table.Number, read.Options{Decimal: read.DecimalComma}, "1.234|0.5", "1.234|0.5"},
		{table.Date, plain, "31/12/2024|01/02/2024|soon", "2024-12-31|2024-02-01|soon"},
		{table.Date, plain, "01/02/2024|03/03/2024|Jan 5, 2024 3:04 PM", "01/02/2024|2024-03-03|2024-01-05 15:04:00"},
		{table.Date, dayFirst, "01/02/2024", "2024-02-01"},
		{table.Category, read.Options{Keep: []string{"NA"}}, " a |NA|?|-|1,5", "a|NA||-|1,5"},
	} {
		if got := strings.Join(read.Values(c.kind, strings.Split(c.texts, "|"), c.options), "|"); got != c.want {
			t.Errorf("%q: got %q, want %q", c.texts, got, c.want)
		}
	}
}

// FuzzPasted checks that Cells undoes Clipboard, and that Values gives what a table reads or else changes nothing.
func FuzzPasted(f *testing.F) {
	for _, seed := range []string{"\"a\n\"\"\"\t'=1\r\n", "|a|b|;|-|-|;|1|2|", "a|b\n--|--\n1|2", "1.234,5 €\n(3)\n1/2/24 3:04 PM~\"~-;x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var rows [][]string
		for row := range strings.SplitSeq(text, ";") {
			rows = append(rows, strings.Split(row, "~"))
		}
		if got := read.Cells(read.Clipboard(rows)); !reflect.DeepEqual(got, rows) {
			t.Fatalf("got %q, want %q", got, rows)
		}
		cells := slices.Concat(read.Cells(text)...)
		for _, kind := range []table.Kind{table.Number, table.Date} {
			for i, value := range read.Values(kind, cells, plain) {
				if _, ok := kind.Parse(value); !ok && value != "" && value != cells[i] {
					t.Fatalf("%q became %q, which is no %s", cells[i], value, kind)
				}
			}
		}
	})
}
