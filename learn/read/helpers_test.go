package read_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"coppice/learn/read"
	"coppice/learn/table"
)

// reading is a file, and the table and notes that it should give.
type reading struct {
	name, file string
	options    read.Options
	// want is in the notation of describe.
	want string
	// notes hold a part of each note, in order.
	notes []string
}

// describe writes columns as "name#1|2", with # for numbers, @ for dates and = for categories.
// A missing cell is empty, and a stray has ! before it.
func describe(t *table.Table) string {
	marks := map[table.Kind]string{table.Number: "#", table.Date: "@", table.Category: "="}
	var columns []string
	for _, column := range t.Columns {
		cells := make([]string, column.Len())
		for row := range cells {
			if cells[row] = column.Text(row); column.IsMissing(row) && cells[row] != "" {
				cells[row] = "!" + cells[row]
			}
		}
		columns = append(columns, column.Name+marks[column.Kind]+strings.Join(cells, "|"))
	}
	return strings.Join(columns, "  ")
}

func mustRead(t *testing.T, data []byte, options read.Options) *read.Result {
	t.Helper()
	result, err := read.Table(t.Context(), data, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func checkNotes(t *testing.T, got, parts []string) {
	t.Helper()
	if !slices.EqualFunc(got, parts, strings.Contains) {
		t.Errorf("notes %q, want them to hold %q", got, parts)
	}
}

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, c := range readings {
		t.Run(c.name, func(t *testing.T) {
			data := []byte(c.file)
			result := mustRead(t, data, c.options)
			clear(data) // Anything that still points into the file now shows.
			if got := describe(result.Table); got != c.want {
				t.Errorf("got  %q\nwant %q", got, c.want)
			}
			checkNotes(t, result.Notes, c.notes)
		})
	}
}

// refusal is a file, and the error that it should give.
type refusal struct {
	name, file string
	options    read.Options
	cause      error
	line       int
	message    string
}

func checkRefusals(t *testing.T, refusals []refusal) {
	t.Helper()
	for _, c := range refusals {
		t.Run(c.name, func(t *testing.T) {
			_, err := read.Table(t.Context(), []byte(c.file), c.options)
			got, ok := errors.AsType[*read.Error](err)
			if !ok || !errors.Is(err, c.cause) || got.Line != c.line || !strings.Contains(err.Error(), c.message) {
				t.Errorf("got %#v, want %v on line %d with %q", err, c.cause, c.line, c.message)
			}
		})
	}
}

func notes(parts ...string) []string { return parts }

// plain is the options that guess everything.
var plain read.Options
