package table_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"coppice/learn/table"
)

// grid is a table as plain text, with the names in row 0.
type grid [][]string

func gridOf(t *table.Table) grid {
	g := grid{t.Names()}
	for row := range t.Rows() {
		var cells []string
		for _, column := range t.Columns {
			cells = append(cells, column.Text(row))
		}
		g = append(g, cells)
	}
	return g
}

func (g grid) apply(edit table.Edit) grid {
	rows := slices.Collect(edit.Rows.All())
	for i, row := range rows {
		switch edit.Action {
		case table.SetCells:
			copy(g[row+1][edit.Column:], edit.Cells[i%len(edit.Cells)])
		case table.InsertRows:
			g = slices.Insert(g, slices.Sorted(slices.Values(rows))[i]+1, make([]string, len(g[0])))
		case table.DuplicateRows:
			g = slices.Insert(g, slices.Max(rows)+2+i, slices.Clone(g[row+1]))
		case table.DeleteRows:
			g[row+1] = nil
		}
	}
	g = slices.DeleteFunc(g, func(cells []string) bool { return cells == nil })
	for i, cells := range g {
		name := map[bool]string{true: edit.Name}[i == 0]
		switch {
		case edit.Action == table.InsertColumn:
			g[i] = slices.Insert(cells, edit.Column, name)
		case edit.Action == table.DuplicateColumn:
			g[i] = slices.Insert(cells, edit.Column+1, map[bool]string{true: name, false: cells[edit.Column]}[i == 0])
		case edit.Action == table.DeleteColumn:
			g[i] = slices.Delete(cells, edit.Column, edit.Column+1)
		case edit.Action == table.Rename && i == 0:
			cells[edit.Column] = name
		}
	}
	return g
}

func randomEdit(random *rand.Rand, t *table.Table) table.Edit {
	actions := []table.Action{
		table.SetCells, table.SetCells, table.InsertRows, table.DuplicateRows, table.DeleteRows,
		table.InsertColumn, table.DuplicateColumn, table.DeleteColumn, table.Rename, table.SetKind,
	}
	edit := table.Edit{
		Action: actions[random.IntN(len(actions))], Column: random.IntN(len(t.Columns) + 1),
		Name: "c" + strconv.Itoa(random.IntN(20)), Kind: []table.Kind{table.Number, table.Category, table.Date}[random.IntN(3)],
	}
	for range 1 + random.IntN(2) {
		edit.Rows = append(edit.Rows, [2]int{random.IntN(t.Rows() + 1), 1 + random.IntN(2)})
	}
	text := func() string { return []string{"", "7.5", "word", "a", "2024-02-29"}[random.IntN(5)] }
	if edit.Cells = [][]string{{text()}}; random.IntN(2) == 0 {
		edit.Cells = [][]string{{text(), text()}, {text(), text()}}
	}
	return edit
}

func describe(t *table.Table) string {
	return fmt.Sprint(t.Schema(), gridOf(t), t.Columns[0].Untyped())
}

func TestEditsAgreeWithAGridOfTextAndUndoToTheStart(t *testing.T) {
	made := map[table.Action]int{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		data := &table.Table{Columns: []*table.Column{table.NewNumbers("x", 1, math.NaN(), 3), table.NewCategories("y", "a", "", "b")}}
		data.Columns[0].Strays = map[int]string{1: "two"}
		want := gridOf(data)
		var undos []func()
		var states []string
		for range 40 {
			edit, before := randomEdit(random, data), describe(data)
			undo, err := data.Apply(edit)
			if err == nil {
				made[edit.Action]++
				want, undos, states = want.apply(edit), append(undos, undo), append(states, before)
			}
			if got := gridOf(data); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: after %+v got %q, want %q", seed, edit, got, want)
			}
		}
		for i, undo := range slices.Backward(undos) {
			if undo(); describe(data) != states[i] {
				t.Fatalf("seed %d: undone to %s, want %s", seed, describe(data), states[i])
			}
		}
	}
	if len(made) != 9 {
		t.Errorf("only these edits were made: %v", made)
	}
}

func TestRenumberedRowsAreTheSameRows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		data := &table.Table{Columns: []*table.Column{table.NewNumbers("row", 0, 1, 2, 3, 4, 5)}}
		edit := randomEdit(random, data)
		if _, err := data.Apply(edit); err != nil || edit.AddedRows() == 0 {
			continue
		}
		var want []int32
		for row := range 6 {
			if now := slices.Index(data.Columns[0].Numbers, float64(row)); now >= 0 {
				want = append(want, int32(now))
			}
		}
		if got := edit.Renumber([]int32{0, 1, 2, 3, 4, 5}); !slices.Equal(got, want) {
			t.Fatalf("%+v: got %v, want %v", edit, got, want)
		}
	}
}

func TestAnEmptyColumnTakesTheKindOfItsFirstValues(t *testing.T) {
	for text, want := range map[string]table.Kind{"1.5": table.Number, "2024-01-31": table.Date, "007": table.Category, "red": table.Category} {
		data := &table.Table{Columns: []*table.Column{table.NewCategories("new", "", "")}}
		if _, err := data.Apply(table.SetCell(1, 0, text)); err != nil || data.Columns[0].Kind != want || data.Columns[0].Text(1) != text {
			t.Errorf("%s gives %+v, %v", text, data.Columns[0], err)
		}
	}
}

func TestBins(t *testing.T) {
	column := table.NewNumbers("grade", 0, 5, 5, 5, 10, 15, 20, math.NaN())
	if width, count := column.EqualWidthCuts(4), column.EqualCountCuts(4); !slices.Equal(width, []float64{5, 10, 15}) || !slices.Equal(count, []float64{5, 15}) {
		t.Errorf("equal widths at %v, equal counts at %v", width, count)
	}
	if cuts := table.NewNumbers("x", 0.1, 0.4).EqualWidthCuts(3); !slices.Equal(cuts, []float64{0.2, 0.3}) {
		t.Errorf("got %v", cuts)
	}
	binned, err := column.Binned([]float64{5, 15}, nil)
	want := grid{{"grade"}, {"up to 5"}, {"up to 5"}, {"up to 5"}, {"up to 5"}, {"(5, 15]"}, {"(5, 15]"}, {"over 15"}, {""}}
	if err != nil || !reflect.DeepEqual(gridOf(&table.Table{Columns: []*table.Column{binned}}), want) {
		t.Errorf("got %+v, %v", binned, err)
	}
}

func TestSortingKeepsMissingCellsLastAndTiesInOrder(t *testing.T) {
	numbers, words := table.NewNumbers("x", 2, math.NaN(), 10, 2), table.NewCategories("y", "b", "", "10", "A", "9")
	if up, down, text := numbers.SortedRows(false), numbers.SortedRows(true), words.SortedRows(false); !slices.Equal(up, []int32{0, 3, 2, 1}) ||
		!slices.Equal(down, []int32{2, 0, 3, 1}) || !slices.Equal(text, []int32{4, 2, 3, 0, 1}) {
		t.Errorf("got %v, %v, %v", up, down, text)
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
