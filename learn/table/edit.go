package table

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Action is a kind of edit.
type Action string

// The actions.
const (
	SetCell   Action = "set"
	InsertRow Action = "insert-row" // An empty row, which gets the number Row.
	DeleteRow Action = "delete-row"
)

// Edit is one change to a table.
type Edit struct {
	Action Action `json:"action"`
	Row    int    `json:"row"`
	Column int    `json:"column,omitempty"`
	Text   string `json:"text,omitempty"`
}

// Apply makes the edit and returns the function that undoes it, or returns why not and leaves the table as it was.
func (t *Table) Apply(edit Edit) (undo func(), err error) {
	rows := t.Rows()
	if edit.Action == InsertRow {
		rows++
	}
	if edit.Row < 0 || edit.Row >= rows || edit.Column < 0 || edit.Column >= len(t.Columns) {
		return nil, fmt.Errorf("the table has no row %d, column %d", edit.Row+1, edit.Column+1)
	}
	switch edit.Action {
	case SetCell:
		return t.Columns[edit.Column].setText(edit.Row, edit.Text)
	case InsertRow:
		t.insertRow(edit.Row, slices.Repeat([]cell{emptyCell}, len(t.Columns)))
		return func() { t.deleteRow(edit.Row) }, nil
	case DeleteRow:
		cells := t.deleteRow(edit.Row)
		return func() { t.insertRow(edit.Row, cells) }, nil
	default:
		return nil, fmt.Errorf("there is no edit %q", edit.Action)
	}
}

// cell is the content of a cell of any kind of column.
type cell struct {
	number float64
	code   int32
	stray  string
}

var emptyCell = cell{number: math.NaN(), code: Missing}

// Check reports why typed text cannot be a cell of the field.
func (f Field) Check(text string) error {
	text = strings.TrimSpace(text)
	_, ok := f.Kind.Parse(text)
	switch {
	case ok || f.Kind == Category || meansMissing(text):
		return nil
	case f.Kind == Date:
		return fmt.Errorf("%s holds dates, and “%s” is not one: write it like 2024-03-31", f.Name, text)
	default:
		return fmt.Errorf("%s holds numbers, and “%s” is not one: write it like 1234.5", f.Name, text)
	}
}

func meansMissing(text string) bool { return text == "" || text == "?" }

func (c *Column) setText(row int, text string) (undo func(), err error) {
	if err := c.Check(text); err != nil {
		return nil, err
	}
	text = strings.TrimSpace(text)
	old, levels, typed := c.cell(row), c.Levels, emptyCell
	switch typed.code = int32(slices.Index(levels, text)); {
	case typed.code != Missing || meansMissing(text):
	case c.Kind == Category:
		typed.code, c.Levels = int32(len(levels)), append(slices.Clip(levels), text)
	default:
		typed.number, _ = c.Kind.Parse(text)
	}
	c.setCell(row, typed)
	return func() { c.setCell(row, old); c.Levels = levels }, nil
}

func (c *Column) cell(row int) cell {
	if c.Kind == Category {
		return cell{code: c.Codes[row]}
	}
	return cell{number: c.Numbers[row], stray: c.Strays[row]}
}

func (c *Column) setCell(row int, content cell) {
	if c.Kind == Category {
		c.Codes[row] = content.code
		return
	}
	c.Numbers[row] = content.number
	if delete(c.Strays, row); content.stray != "" {
		c.Strays[row] = content.stray // It came from this column, so the map exists.
	}
}

func (t *Table) insertRow(row int, cells []cell) {
	for i, c := range t.Columns {
		if c.Kind == Category {
			c.Codes = slices.Insert(c.Codes, row, Missing)
		} else {
			c.Numbers = slices.Insert(c.Numbers, row, 0)
		}
		c.moveStrays(row, 1)
		c.setCell(row, cells[i])
	}
}

func (t *Table) deleteRow(row int) []cell {
	cells := make([]cell, len(t.Columns))
	for i, c := range t.Columns {
		if cells[i] = c.cell(row); c.Kind == Category {
			c.Codes = slices.Delete(c.Codes, row, row+1)
		} else {
			c.Numbers = slices.Delete(c.Numbers, row, row+1)
		}
		delete(c.Strays, row)
		c.moveStrays(row, -1)
	}
	return cells
}

func (c *Column) moveStrays(from, by int) {
	before := maps.Clone(c.Strays)
	clear(c.Strays)
	for row, text := range before {
		if row >= from {
			row += by
		}
		c.Strays[row] = text
	}
}
