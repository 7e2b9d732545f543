//go:build js

package ui

import (
	"cmp"
	"slices"

	"coppice/learn/words"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

// NodePane describes the selected node.
type NodePane struct {
	Page *state.Page
	node *protocol.Node
}

// BeforeBuild lets the template read an empty node while there is none.
func (c *NodePane) BeforeBuild() { c.node = cmp.Or(c.Page.Node, &protocol.Node{}) }

func (c *NodePane) kind() string {
	switch {
	case c.node.IsLeaf:
		return "Leaf: answers"
	case len(c.node.Path) == 0:
		return "Root: splits on"
	default:
		return "Splits on"
	}
}

// shares lists the node's classes, or the heaviest if there are many.
func (c *NodePane) shares() (bars []bar) {
	total := 0.0
	for _, count := range c.node.Counts {
		total += count
	}
	for i, count := range c.node.Counts {
		if class := c.Page.Tree.Classes[i]; count > 0 || len(c.node.Counts) <= maxListed {
			bars = append(bars, bar{class.Name, words.Amount(count), class.Colour, count / total})
		}
	}
	if len(bars) > maxListed {
		slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.share, a.share) })
	}
	return bars[:min(len(bars), maxListed)]
}
