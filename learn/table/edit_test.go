package table_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"coppice/learn/table"
)

func cellsOf(t *table.Table) [][]string {
	rows := make([][]string, t.Rows())
	for row := range rows {
		for _, column := range t.Columns {
			rows[row] = append(rows[row], column.Text(row))
		}
	}
	return rows
}

func TestEditsAgreeWithAGridOfTextAndUndoToTheStart(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		data := &table.Table{Columns: []*table.Column{table.NewNumbers("x", 1, math.NaN(), 3), table.NewCategories("y", "a", "", "b")}}
		data.Columns[0].Strays = map[int]string{1: "two"}
		start, want := cellsOf(data), cellsOf(data)
		var undos []func()
		for range 30 {
			edit := table.Edit{
				Action: []table.Action{table.SetCell, table.InsertRow, table.DeleteRow}[random.IntN(3)],
				Row:    random.IntN(len(want) + 2), Column: random.IntN(2), Text: []string{"", "7.5", "word", "a"}[random.IntN(4)],
			}
			undo, err := data.Apply(edit)
			switch {
			case err != nil:
			case edit.Action == table.SetCell:
				want[edit.Row][edit.Column] = edit.Text
			case edit.Action == table.InsertRow:
				want = slices.Insert(want, edit.Row, []string{"", ""})
			default:
				want = slices.Delete(want, edit.Row, edit.Row+1)
			}
			if err == nil {
				undos = append(undos, undo)
			}
			if got := cellsOf(data); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: after %+v got %q, want %q", seed, edit, got, want)
			}
		}
		for _, undo := range slices.Backward(undos) {
			undo()
		}
		if got := cellsOf(data); !reflect.DeepEqual(got, start) || len(data.Columns[1].Levels) != 2 {
			t.Fatalf("seed %d: undone to %q", seed, got)
		}
	}
}

func TestFormatReadsBack(t *testing.T) {
	for kind, texts := range map[table.Kind][]string{
		table.Number: {"0", "-1.5", "4e-8", "0.000001", "1e21", "123456789012", "0.1"},
		table.Date:   {"2024-02-29", "1901-01-01", "2024-02-29 13:05:00", "2024-02-29 13:05:00.25"},
	} {
		for _, text := range texts {
			if value, ok := kind.Parse(text); !ok || kind.Format(value) != text {
				t.Errorf("%s %s reads back as %s", kind, text, kind.Format(value))
			}
		}
		for _, text := range []string{"inf", "NaN", "0x10", "1_000", "1e999", "1,5"} {
			if _, ok := kind.Parse(text); ok {
				t.Errorf("%s is taken for a %s", text, kind)
			}
		}
	}
}
