package state

import (
	"slices"

	"coppice/learn/read"
	"coppice/learn/table"
	"coppice/wasm/protocol"
)

// maxPasteBytes is the most text that the page's own thread splits into cells.
const maxPasteBytes = 2 << 20

// Selection returns the selected range: from the active cell to the far corner.
func (g *Grid) Selection() protocol.Window {
	return protocol.Window{
		Row: min(g.Row, g.EndRow), Rows: min(max(g.Row-g.EndRow, g.EndRow-g.Row)+1, g.Rows),
		Column: min(g.Column, g.EndColumn), Columns: max(g.Column-g.EndColumn, g.EndColumn-g.Column) + 1,
	}
}

// Extend moves the far corner of the selection, and scrolls to it.
func (g *Grid) Extend(row, column int) {
	g.EndRow, g.EndColumn = g.clamp(row, column)
	g.reveal(g.EndRow, g.EndColumn)
	g.ask()
}

// SelectRows selects whole rows, without scrolling.
func (g *Grid) SelectRows(first, last int) {
	g.Row, g.Column = g.clamp(first, 0)
	g.EndRow, g.EndColumn = g.clamp(last, len(g.page.Columns()))
}

// SelectAll selects every cell.
func (g *Grid) SelectAll() { g.SelectRows(0, g.Rows) }

// tableRows returns the table's rows for some of the grid's. Those past its end are yet to be added.
func (g *Grid) tableRows(first, count int) table.Spans {
	if g.order == nil {
		return table.Spans{{first, count}}
	}
	rows := slices.Clone(g.order[first:min(first+count, len(g.order))])
	for added := 0; len(rows) < count; added++ {
		rows = append(rows, int32(g.TableRows+added))
	}
	return table.SpansOf(rows)
}

// Copy returns the selection as a spreadsheet pastes it. If not all of it is loaded, the worker copies it instead.
// A cut clears the cells once their text is safe.
func (g *Grid) Copy(cut bool) (text string, loaded bool) {
	s := g.Selection()
	if s.Rows == 0 {
		return "", true
	}
	if !g.Cell(s.Row, s.Column).Loaded || !g.Cell(s.Row+s.Rows-1, s.Column+s.Columns-1).Loaded || !g.cellsAreCurrent() {
		g.page.export(protocol.Export{Format: protocol.Clipboard, Rows: g.tableRows(s.Row, s.Rows), Column: s.Column, Columns: s.Columns})
		study := g.page.Study
		g.page.copied = func() {
			if cut && g.Selection() == s && g.page.Study.same(study) {
				g.Clear()
			}
		}
		return "", false
	}
	rows := make([][]string, s.Rows)
	for i := range rows {
		for j := range s.Columns {
			rows[i] = append(rows[i], g.Cell(s.Row+i, s.Column+j).Text)
		}
	}
	if cut {
		g.Clear()
	}
	return read.Clipboard(rows), true
}

// Clear makes the selected cells missing.
func (g *Grid) Clear() { g.fill([][]string{{""}}) }

// Paste puts cells from a spreadsheet or a Markdown table at the selection. The table grows to take them.
func (g *Grid) Paste(text string) {
	p := g.page
	untouched := p.Study.Source.Name == blankName && len(p.Study.Edits) == 0 && g.Row == 0 && g.Column == 0
	if len(text) > maxPasteBytes && !untouched {
		p.Alert = Alert{"That is over the limit of 2 MB for pasting into cells.", "Open it as a new table", func() { p.OpenText(text) }}
		return
	}
	if untouched && len(text) > maxPasteBytes {
		p.OpenText(text)
		return
	}
	switch cells := read.Cells(text); {
	case untouched && len(cells) > 1: // A whole table, whose header and types should be worked out.
		p.OpenText(text)
	case len(cells) > 0:
		g.fill(cells)
	}
}

// fill writes cells from the selection's first corner. One row is repeated down the selection, and one cell across it too.
func (g *Grid) fill(cells [][]string) {
	if !g.ready() {
		return
	}
	s, width := g.Selection(), 0
	for _, row := range cells {
		width = max(width, len(row))
	}
	if len(cells) == 1 && width == 1 {
		cells, width = [][]string{slices.Repeat(cells[0], s.Columns)}, s.Columns
	}
	for i, row := range cells {
		cells[i] = append(row, make([]string, width-len(row))...)
	}
	if len(cells) > 1 || s.Rows == 0 {
		s.Rows = len(cells)
	}
	var edits []table.Edit
	if added := s.Row + s.Rows - g.Rows; added > 0 {
		edits = append(edits, table.Edit{Action: table.InsertRows, Rows: table.Spans{{g.TableRows, added}}})
	}
	for names := g.page.columnNames(); len(names) < s.Column+width && len(names) <= table.MaxColumns; {
		edits = append(edits, table.Edit{Action: table.InsertColumn, Column: len(names), Name: newColumnName(names)})
		names = append(names, edits[len(edits)-1].Name)
	}
	if g.apply(g.page.Study.Settings, append(edits, table.Edit{Action: table.SetCells, Rows: g.tableRows(s.Row, s.Rows), Column: s.Column, Cells: cells})...) {
		g.Row, g.Column, g.EndRow, g.EndColumn = s.Row, s.Column, s.Row+s.Rows-1, s.Column+width-1
	}
}
