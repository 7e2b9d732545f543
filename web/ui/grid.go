//go:build js

package ui

import (
	"fmt"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

// Grid draws the cells in view, and no others.
type Grid struct {
	Page *state.Page

	grid    *state.Grid
	view    protocol.Window
	columns []gridColumn
	colours map[string]string // By class.
}

type gridColumn struct {
	protocol.Column
	index          int
	classes, style string
}

type gridCell struct {
	column               int
	active               bool
	text, classes, style string
}

// BeforeBuild works out what the rows have in common.
func (c *Grid) BeforeBuild() {
	c.grid = &c.Page.Grid
	c.view, c.columns, c.colours = c.grid.InView(), c.columns[:0], classColours(c.Page)
	for i := c.view.Column; i < c.view.Column+c.view.Columns; i++ {
		column := gridColumn{Column: c.Page.Columns()[i], index: i, style: "width:" + px(c.grid.Edge(i+1)-c.grid.Edge(i))}
		if i == c.view.Column { // Room for the columns to the left that are not drawn.
			column.style += ";margin-left:" + px(c.grid.Edge(i)-c.grid.Edge(0))
		}
		classed := column.Role == learn.Target && c.Page.Table.Task == learn.Classification
		column.classes = classes(string(column.Kind), string(column.Role), when(classed, "classed"))
		c.columns = append(c.columns, column)
	}
}

func (column gridColumn) caption() string {
	switch column.Role {
	case learn.Feature, "":
		return string(column.Kind)
	case learn.Identifier:
		return string(learn.Ignored)
	default:
		return string(column.Role)
	}
}

func (c *Grid) rows() []int {
	rows := make([]int, c.view.Rows)
	for i := range rows {
		rows[i] = c.view.Row + i
	}
	return rows
}

func (c *Grid) cells(row int) []gridCell {
	cells := make([]gridCell, len(c.columns))
	for i, column := range c.columns {
		content := c.grid.Cell(row, column.index)
		cells[i] = gridCell{
			column: column.index, active: row == c.grid.Row && column.index == c.grid.Column, text: content.Text, style: column.style,
			classes: classes(column.classes, when(content.Loaded && content.Text == "", "missing"), when(content.Stray, "stray")),
		}
		if column.Role == learn.Target {
			cells[i].style += ";--class:" + c.colours[content.Text]
		}
	}
	return cells
}

func (c *Grid) width() string { return "width:" + px(c.grid.Edge(len(c.Page.Columns()))) }

func (c *Grid) rowNumberStyle() string { return "width:" + px(c.grid.Edge(0)) }

func (c *Grid) rowHint(row int) string {
	return map[string]string{"test": "Held out for testing", "prune": "Held out for pruning"}[c.grid.Use(row)]
}

func (c *Grid) rowStyle(row int) string { return "top:" + px(c.grid.Top+c.grid.RowTop(row)) }

// tabIndex makes the header one stop for the Tab key, above the active cell.
func (c *Grid) tabIndex(column gridColumn) int {
	if column.index == c.grid.Column {
		return 0
	}
	return -1
}

func (c *Grid) editorStyle() string {
	const leastWidth = 96
	g := c.grid
	width := max(g.Edge(g.Column+1)-g.Edge(g.Column), leastWidth)
	left := max(min(g.Edge(g.Column)-g.Left, g.Width-width), 0)
	top := state.HeaderHeight + g.RowTop(g.Row)
	if g.RowTop(g.Row) < -state.RowHeight/2 { // It has scrolled under the header.
		top = -2 * state.RowHeight
	}
	return "left:" + px(left) + ";top:" + px(top) + ";width:" + px(width)
}

func (c *Grid) editorLabel() string {
	if c.grid.Column >= len(c.Page.Columns()) {
		return "Cell"
	}
	return fmt.Sprintf("%s, row %d: %s", c.Page.Columns()[c.grid.Column].Name, c.grid.TableRow(c.grid.Row)+1, c.grid.Cell(c.grid.Row, c.grid.Column).Text)
}

type menuItem struct {
	label  string
	action func()
}

func (c *Grid) toggleMenu(column int) {
	if c.grid.Menu == column {
		column = state.NoMenu
	}
	c.grid.Menu = column
}

func (c *Grid) choose(item menuItem) {
	c.grid.Menu = state.NoMenu
	item.action()
}

func (c *Grid) menuStyle() string {
	const menuWidth = 226
	return "left:" + px(max(min(c.grid.Edge(max(c.grid.Menu, 0))-c.grid.Left, c.grid.Width-menuWidth), 4))
}

func (c *Grid) menu() []menuItem {
	if c.grid.Menu == state.NoMenu {
		return nil
	}
	page, column := c.Page, c.Page.Columns()[c.grid.Menu]
	var items []menuItem
	add := func(offered bool, label string, action func()) {
		if offered {
			items = append(items, menuItem{label, action})
		}
	}
	add(column.Role != learn.Target, "Predict this column", func() { page.SetTarget(column.Name) })
	add(column.Role == learn.Feature, "Ignore this column", func() { page.UseColumn(column.Name, false) })
	add(column.Role == learn.Ignored || column.Role == learn.Identifier, "Learn from this column", func() { page.UseColumn(column.Name, true) })
	add(column.Kind != table.Category, "Read as categories", func() { page.ReadAsCategory(column.Name, true) })
	add(page.Lists("categories", column.Name), "Read as first guessed", func() { page.ReadAsCategory(column.Name, false) })
	add(true, "Close", func() {})
	return items
}
