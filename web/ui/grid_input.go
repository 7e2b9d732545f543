//go:build js

package ui

import (
	"strconv"

	"coppice/learn/eval"
	"coppice/wasm/browser"
	"coppice/web/state"
)

// gridInput turns scrolling, pointing and typing into the grid's actions.
type gridInput struct {
	*screen
	grid             *state.Grid
	scroller, editor browser.Value
	// scrolls is the last of the page's own scrolls to have been carried out.
	scrolls int
	// arrowsCommit says that the edit began by typing over the cell, so an arrow key leaves it, as in a spreadsheet.
	arrowsCommit bool
}

func attachGrid(s *screen) *gridInput {
	g := &gridInput{screen: s, grid: &s.page.Grid, scroller: s.find(".grid"), editor: s.find(".editor")}
	measure := func(browser.Value) {
		if g.scrolls == g.grid.Scrolls {
			size := func(name string) float64 { return g.scroller.Get(name).Float() }
			g.grid.Scrolled(size("scrollLeft"), size("scrollTop"), size("clientWidth"), size("clientHeight"))
		}
	}
	s.on(g.scroller, "scroll", measure)
	onResize(g.scroller, func() { measure(browser.Value{}); s.redraw() })
	s.on(g.scroller, "mousedown", g.press)
	s.on(g.scroller, "focusin", g.press)
	s.on(g.scroller, "dblclick", func(event browser.Value) {
		if closest(event, "[role=gridcell]").Exists() {
			g.editText()
		}
	})
	s.on(g.editor, "keydown", g.key)
	s.on(g.editor, "compositionstart", g.typeOver)
	s.on(g.editor, "input", g.typeOver)
	s.on(g.editor, "blur", func(browser.Value) { g.commit() })
	return g
}

func (g *gridInput) rendered() {
	if g.scrolls != g.grid.Scrolls {
		g.scrolls = g.grid.Scrolls
		g.scroller.Call("scrollTo", g.grid.Left, g.grid.Top)
	}
	if !g.grid.Editing {
		g.editor.Set("value", "")
	}
}

func (g *gridInput) press(event browser.Value) {
	cell := closest(event, "[role=gridcell]")
	if number := closest(event, ".body .row-number"); number.Exists() && g.page.Scoring.Method() == eval.PickedRows {
		row, _ := strconv.Atoi(number.Get("textContent").Text())
		g.page.Scoring.ToggleTestRow(int32(row - 1))
	}
	if !cell.Exists() {
		if event.Get("target").Equal(g.scroller) && event.Get("type").Text() == "focusin" {
			focus(g.editor)
		}
		return
	}
	event.Call("preventDefault") // The focus belongs to the editor.
	index := func(element browser.Value, name string) int {
		value, _ := strconv.Atoi(element.Call("getAttribute", name).Text())
		return value
	}
	row, column := index(cell.Get("parentNode"), "aria-rowindex")-2, index(cell, "aria-colindex")-1
	again := row == g.grid.Row && column == g.grid.Column && g.editor.Call("matches", ":focus").Exists()
	if g.commit() {
		g.grid.Activate(row, column)
	}
	if focus(g.editor); again {
		g.editText() // A second tap is how a touch screen edits.
	}
}

// editText starts an edit with the cell's text selected.
func (g *gridInput) editText() {
	cell := g.grid.Cell(g.grid.Row, g.grid.Column)
	if g.grid.Editing || !cell.Loaded {
		return
	}
	g.grid.BeginEdit()
	g.arrowsCommit = false
	g.editor.Call("removeAttribute", "inputmode") // An on-screen keyboard opens only during the tap itself.
	g.editor.Set("value", cell.Text)
	g.editor.Call("select")
}

func (g *gridInput) typeOver(browser.Value) {
	if g.grid.Fault = ""; !g.grid.Editing {
		g.grid.BeginEdit()
		g.arrowsCommit = true
	}
}

// commit ends any edit, and reports whether the cell may be left.
func (g *gridInput) commit() bool {
	if g.grid.Editing && !g.grid.Commit(g.editor.Get("value").Text()) {
		return false
	}
	g.editor.Set("value", "")
	return true
}

func (g *gridInput) key(event browser.Value) {
	const imeKey = 229
	if event.Get("isComposing").Exists() || event.Get("keyCode").Int() == imeKey {
		return
	}
	grid, key := g.grid, event.Get("key").Text()
	row, column, moves := grid.Destination(key, event.Get("shiftKey").Exists(), withCommand(event))
	switch {
	case key == "Escape":
		grid.CancelEdit()
		grid.Menu = state.NoMenu
		g.editor.Set("value", "")
	case !grid.Editing && (key == "Enter" || key == "F2"):
		g.editText()
	case !grid.Editing && (key == "Delete" || key == "Backspace"):
		grid.Commit("")
	case !moves, key == "Tab" && !grid.Editing:
		return
	case !grid.Editing || g.arrowsCommit || key == "Enter" || key == "Tab":
		if g.commit() {
			grid.Activate(row, column)
		}
	default:
		return
	}
	event.Call("preventDefault")
}
