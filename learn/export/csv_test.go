package export_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"coppice/learn/export"
)

func TestCSV(t *testing.T) {
	for cell, want := range map[string]string{
		"plain":   "plain",
		"-5":      "-5",
		"+1.5e3":  "+1.5e3",
		"=1+1":    "'=1+1",
		"-2+3":    "'-2+3",
		"@SUM(1)": "'@SUM(1)",
		"\t=1":    "\"'\t=1\"",
		"\r=1":    "\"'\r=1\"",
		"'=1":     "''=1",
		"'tis":    "'tis",
		"a;=1":    `"a;=1"`,
		`a,"b"`:   `"a,""b"""`,
	} {
		var got strings.Builder
		err := export.CSV(&got, []string{"=x", "y"}, slices.Values([][]string{{cell, ""}}))
		if want = "'=x,y\n" + want + ",\n"; err != nil || got.String() != want {
			t.Errorf("%q: got %q and %v, want %q", cell, &got, err, want)
		}
	}
}

func TestCSVReportsAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	full := errors.New("disk full")
	reader.CloseWithError(full)
	if err := export.CSV(writer, []string{"x"}, slices.Values([][]string{{"1"}})); !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
}
