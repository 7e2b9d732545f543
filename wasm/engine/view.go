package engine

import (
	"maps"

	"coppice/learn/draw"
	"coppice/learn/eval"
	"coppice/learn/table"
	"coppice/wasm/protocol"
)

// shown is what the page has been sent of the current table and tree, so that nothing is sent twice.
type shown struct {
	window   *protocol.Window
	view     draw.View
	nodes    map[draw.Key]int32
	selected draw.Key
	pick     int
}

// refresh sends what a scroll, a fold or a selection has changed.
func (e *Engine) refresh() {
	if e.version != e.wish.Version {
		return
	}
	reply := protocol.Reply{Version: e.version, Cells: e.newCells(), Rows: e.newRows()}
	if e.model != nil {
		reply.Picture, reply.Node = e.newPicture(), e.newNode()
	}
	if reply != (protocol.Reply{Version: e.version}) {
		e.Send(reply)
	}
}

func (e *Engine) newCells() *protocol.Cells {
	window, data := e.wish.Window, e.sheet.table
	if e.shown.window != nil && *e.shown.window == window || window.Rows == 0 {
		return nil
	}
	if e.shown.window = &window; window.InTest && e.test != nil {
		data = e.test.table
	}
	var columns []*table.Column // Nil where a test file lacks one.
	for _, column := range e.sheet.table.Columns[min(window.Column, len(e.sheet.table.Columns)):min(window.Column+window.Columns, len(e.sheet.table.Columns))] {
		if columns = append(columns, nil); data.Index(column.Name) >= 0 {
			columns[len(columns)-1] = data.Columns[data.Index(column.Name)]
		}
	}
	cells := &protocol.Cells{Window: window}
	for i := range window.Rows {
		row := window.Row + i
		if order := e.wish.Order; order != nil && i >= len(order) {
			break
		} else if order != nil {
			row = int(order[i])
		}
		if row >= data.Rows() {
			break
		}
		texts := make([]string, len(columns))
		for j, column := range columns {
			if column == nil {
				continue
			}
			if texts[j] = column.Text(row); column.Strays[row] != "" {
				cells.Strays = append(cells.Strays, [2]int{window.Row + i, window.Column + j})
			}
		}
		cells.Text = append(cells.Text, texts)
	}
	return cells
}

func (e *Engine) newRows() *protocol.Rows {
	pick := e.wish.Pick
	if pick.ID <= e.shown.pick || e.report == nil || pick.Set >= len(e.report.Sets()) {
		return nil
	}
	e.shown.pick = pick.ID
	scores := e.report.Sets()[pick.Set].Scores
	return &protocol.Rows{ID: pick.ID, Rows: scores.RowsOf(pick.Actual, pick.Predicted), InTest: e.report.Method == eval.TestFile && scores == e.report.Testing}
}

func (e *Engine) newPicture() *protocol.Picture {
	view := draw.View{Fold: true, Open: e.wish.Open, Pruned: e.wish.Pruned}
	if e.shown.nodes != nil && maps.Equal(e.shown.view.Open, view.Open) && e.shown.view.Pruned == view.Pruned {
		return nil
	}
	picture := draw.Tree(e.model.Tree, view)
	e.shown.view, e.shown.nodes = view, picture.Nodes
	return &protocol.Picture{SVG: picture.SVG, Width: picture.Width, Height: picture.Height}
}

// newNode describes the selected node or, if the picture no longer has it, the root.
func (e *Engine) newNode() *protocol.Node {
	key := e.wish.Selected
	if _, visible := e.shown.nodes[key]; !visible {
		key = draw.Root
	}
	if key == e.shown.selected {
		return nil
	}
	e.shown.selected = key
	node := describeNode(e.model.Tree, e.shown.nodes[key])
	node.Key = key
	return node
}
