package engine

import (
	"maps"

	"coppice/learn/draw"
	"coppice/wasm/protocol"
)

// shown is what the page has been sent of the current table and tree, so that nothing is sent twice.
type shown struct {
	window   *protocol.Window
	open     map[draw.Key]bool
	nodes    map[draw.Key]int32
	selected draw.Key
}

// refresh sends what a scroll, a fold or a selection has changed.
func (e *Engine) refresh() {
	reply := protocol.Reply{Version: e.wish.Version}
	if e.sheetVersion == e.wish.Version {
		reply.Cells = e.newCells()
	}
	if e.treeVersion == e.wish.Version {
		reply.Picture, reply.Node = e.newPicture(), e.newNode()
	}
	if reply.Cells != nil || reply.Picture != nil || reply.Node != nil {
		e.Send(reply)
	}
}

func (e *Engine) newCells() *protocol.Cells {
	window, data := e.wish.Window, e.sheet.table
	if e.shown.window != nil && *e.shown.window == window {
		return nil
	}
	e.shown.window = &window
	cells := &protocol.Cells{Window: window}
	for row := window.Row; row < min(window.Row+window.Rows, data.Rows()); row++ {
		var texts []string
		for i := window.Column; i < min(window.Column+window.Columns, len(data.Columns)); i++ {
			texts = append(texts, data.Columns[i].Text(row))
			if data.Columns[i].Strays[row] != "" {
				cells.Strays = append(cells.Strays, [2]int{row, i})
			}
		}
		cells.Text = append(cells.Text, texts)
	}
	return cells
}

func (e *Engine) newPicture() *protocol.Picture {
	if e.shown.nodes != nil && maps.Equal(e.shown.open, e.wish.Open) {
		return nil
	}
	picture := draw.Tree(e.tree, draw.View{Fold: true, Open: e.wish.Open})
	e.shown.open, e.shown.nodes = e.wish.Open, picture.Nodes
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
	node := describeNode(e.tree, e.shown.nodes[key])
	node.Key = key
	return node
}
