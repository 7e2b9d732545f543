package state

import (
	"slices"

	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/wasm/protocol"
)

// NoMenu is the value of Grid.Menu while no column's menu is open.
const NoMenu = -1

// Grid is the table as the user moves about in it and edits it.
type Grid struct {
	page *Page
	Viewport
	arrangement
	TableRows int
	// Row and Column are the active cell.
	Row, Column int
	Editing     bool
	// Fault says why the typed text was not taken.
	Fault string
	// Menu is the column whose menu is open.
	Menu int

	cells  *protocol.Cells
	wanted protocol.Window
}

// Cell is what the page knows of a cell.
type Cell struct {
	Text          string
	Loaded, Stray bool
}

// Cell returns a cell, which is not loaded if it has only just come into view.
func (g *Grid) Cell(row, column int) Cell {
	if g.cells == nil {
		return Cell{}
	}
	i, j := row-g.cells.Row, column-g.cells.Column
	if i < 0 || i >= len(g.cells.Text) || j < 0 || j >= len(g.cells.Text[i]) {
		return Cell{}
	}
	return Cell{g.cells.Text[i][j], true, slices.Contains(g.cells.Strays, [2]int{row, column})}
}

func (g *Grid) reset() {
	g.Row, g.Column, g.Editing, g.Fault, g.Menu, g.cells = 0, 0, false, "", NoMenu, nil
	g.arrange(arrangement{})
	g.scrollTo(0, 0)
}

func (g *Grid) followTable() {
	g.layOut(g.page.Table)
	g.TableRows = g.page.Table.Rows
	g.countRows()
	if g.Menu >= len(g.page.Table.Columns) {
		g.Menu = NoMenu
	}
	g.ask()
}

func (g *Grid) resize(addedRows int) {
	g.TableRows += addedRows
	g.countRows()
}

func (g *Grid) clamp(row, column int) (int, int) {
	return max(min(row, g.Rows-1), 0), max(min(column, len(g.page.Columns())-1), 0)
}

// Scrolled takes the scroll position and the size of the grid's element.
func (g *Grid) Scrolled(left, top, width, height float64) {
	g.Left, g.Top, g.Width, g.Height = left, top, width, height
	g.ask()
}

// ask requests the cells in view and a margin around them, unless the last request covers the view.
func (g *Grid) ask() {
	const spareRows, spareColumns = 40, 4
	view, had := g.InView(), g.wanted
	if had.Rows > 0 && view.Row >= had.Row && view.Row+view.Rows <= had.Row+had.Rows && view.Column >= had.Column && view.Column+view.Columns <= had.Column+had.Columns {
		return
	}
	g.wanted = protocol.Window{
		View: had.View, InTest: g.InTest,
		Row: max(view.Row-spareRows, 0), Rows: view.Rows + 2*spareRows,
		Column: max(view.Column-spareColumns, 0), Columns: view.Columns + 2*spareColumns,
	}
	g.page.send()
}

// Activate makes a cell the active one, and scrolls to it.
func (g *Grid) Activate(row, column int) {
	g.Row, g.Column = g.clamp(row, column)
	g.Menu = NoMenu
	g.reveal(g.Row, g.Column)
	g.ask()
}

// Editable reports whether the active cell can be changed now.
func (g *Grid) Editable() bool { return g.Rows > 0 && !g.InTest }

// BeginEdit starts editing the active cell.
func (g *Grid) BeginEdit() {
	g.Editing, g.Fault = g.Editable(), ""
	g.Activate(g.Row, g.Column)
}

// CancelEdit leaves the cell as it was.
func (g *Grid) CancelEdit() { g.Editing, g.Fault = false, "" }

// Commit puts text in the active cell. If the column cannot take it, the edit goes on.
func (g *Grid) Commit(text string) bool {
	if !g.Editable() {
		g.CancelEdit()
		return true
	}
	if g.page.Opening() {
		g.Editing, g.Fault = true, "The file is still being read. Press Enter again when it is done."
		return false
	}
	if err := g.page.Table.Columns[g.Column].Check(text); err != nil {
		g.Editing, g.Fault = true, err.Error()+"."
		return false
	}
	g.CancelEdit()
	cell := g.Cell(g.Row, g.Column)
	if cell.Loaded && cell.Text == text && !g.page.Busy { // While busy, the text shown may be out of date.
		return true
	}
	if cell.Loaded {
		g.cells.Text[g.Row-g.cells.Row][g.Column-g.cells.Column] = text // The old text must not flash back.
	}
	g.page.edit(table.Edit{Action: table.SetCell, Row: int(g.TableRow(g.Row)), Column: g.Column, Text: text})
	return true
}

// AddRow appends an empty row and goes to it.
func (g *Grid) AddRow() {
	if g.page.Table == nil || g.page.Opening() {
		return
	}
	g.ShowAll()
	g.page.edit(table.Edit{Action: table.InsertRow, Row: g.Rows})
	g.Activate(g.Rows-1, 0)
}

// DeleteRow removes the active row.
func (g *Grid) DeleteRow() {
	if !g.Editable() || g.page.Opening() {
		return
	}
	g.CancelEdit()
	row := g.TableRow(g.Row)
	if rows := g.arrangement; rows.order != nil {
		rows.order = withoutRow(rows.order, row)
		g.arrange(rows)
	}
	g.page.edit(table.Edit{Action: table.DeleteRow, Row: int(row)})
	g.Activate(g.Row, g.Column)
}

func (p *Page) edit(edit table.Edit) {
	next := p.Study
	next.Edits = append(slices.Clip(next.Edits), protocol.Edit{ID: p.newID(), Edit: edit})
	next.addedRows += map[table.Action]int{table.InsertRow: 1, table.DeleteRow: -1}[edit.Action]
	for _, key := range []string{"test-rows", "prune-rows"} {
		if rows, _ := study.ParseRows(next.Settings[key]); edit.Action == table.DeleteRow {
			next.Settings = next.Settings.With(key, study.FormatRows(withoutRow(rows, int32(edit.Row))))
		}
	}
	p.change(next)
}

// Destination returns the cell that a key moves to, if it is a key that moves. It may lie outside the table.
func (g *Grid) Destination(key string, shift, command bool) (row, column int, moves bool) {
	far := g.Rows + len(g.page.Columns())
	arrow, onward, corner := 1, 1, 0
	if command {
		arrow, corner = far, far
	}
	if shift {
		onward = -1
	}
	step, moves := map[string][2]int{
		"ArrowUp": {-arrow, 0}, "ArrowDown": {arrow, 0}, "ArrowLeft": {0, -arrow}, "ArrowRight": {0, arrow},
		"PageUp": {-g.PageRows(), 0}, "PageDown": {g.PageRows(), 0}, "Home": {-corner, -far}, "End": {corner, far},
		"Enter": {onward, 0}, "Tab": {0, onward},
	}[key]
	row, column = g.Row+step[0], g.Column+step[1]
	if columns := len(g.page.Columns()); key == "Tab" && (column < 0 && row > 0 || column == columns && row < g.Rows-1) {
		row, column = row+onward, (column+columns)%columns
	}
	return row, column, moves
}
