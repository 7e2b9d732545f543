package table

import (
	"slices"
	"sort"
)

// changeRows works in place, so that undoing needs only the cells that went, not a copy of the table.
func (t *Table) changeRows(edit Edit) (undo func()) {
	rows := edit.ChangedRows()
	switch edit.Action {
	case DeleteRows:
		cells := t.cellsOf(rows)
		t.deleteRows(rows)
		return func() { t.insertRows(rows, cells) }
	case DuplicateRows:
		t.insertRows(rows, t.cellsOf(slices.Collect(edit.Rows.All())))
	default:
		t.insertRows(rows, slices.Repeat([][]cell{slices.Repeat([]cell{emptyCell}, len(rows))}, len(t.Columns)))
	}
	return func() { t.deleteRows(rows) }
}

// cellsOf returns the cells of some rows, by column.
func (t *Table) cellsOf(rows []int) [][]cell {
	cells := make([][]cell, len(t.Columns))
	for i, column := range t.Columns {
		cells[i] = make([]cell, len(rows))
		for j, row := range rows {
			cells[i][j] = column.cell(row)
		}
	}
	return cells
}

// insertRows takes the ascending numbers that the new rows are to have.
func (t *Table) insertRows(rows []int, cells [][]cell) {
	for i, c := range t.Columns {
		if c.Kind == Category {
			c.Codes = withGaps(c.Codes, rows)
		} else {
			c.Numbers = withGaps(c.Numbers, rows)
		}
		c.moveStrays(func(row int) (int, bool) { return afterInsertion(row, rows), true })
		for j, row := range rows {
			c.setCell(row, cells[i][j])
		}
	}
}

func (t *Table) deleteRows(rows []int) {
	for _, c := range t.Columns {
		if c.Kind == Category {
			c.Codes = without(c.Codes, rows)
		} else {
			c.Numbers = without(c.Numbers, rows)
		}
		c.moveStrays(func(row int) (int, bool) { return afterDeletion(row, rows) })
	}
}

// afterInsertion returns a row's number once new rows have taken the given ascending numbers.
func afterInsertion(row int, inserted []int) int {
	// New row i goes before the old row inserted[i] − i.
	return row + sort.Search(len(inserted), func(i int) bool { return inserted[i]-i > row })
}

func afterDeletion(row int, deleted []int) (number int, kept bool) {
	before, found := slices.BinarySearch(deleted, row)
	return row - before, !found
}

func (c *Column) moveStrays(move func(row int) (int, bool)) {
	before := c.Strays
	if len(before) > 0 {
		c.Strays = make(map[int]string, len(before))
	}
	for row, text := range before {
		if row, kept := move(row); kept {
			c.Strays[row] = text
		}
	}
}

func withGaps[T int32 | float64](values []T, gaps []int) []T {
	end := len(values)
	values = append(values, make([]T, len(gaps))...)
	for i, gap := range slices.Backward(gaps) {
		copy(values[gap+1:], values[gap-i:end])
		end = gap - i
	}
	return values
}

func without[T int32 | float64](values []T, rows []int) []T {
	for i, row := range rows {
		end := len(values)
		if i+1 < len(rows) {
			end = rows[i+1]
		}
		copy(values[row-i:], values[row+1:end])
	}
	return values[:len(values)-len(rows)]
}
