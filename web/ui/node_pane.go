//go:build js

package ui

import (
	"cmp"
	"fmt"
	"slices"

	"coppice/learn/words"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

// NodePane describes the selected node.
type NodePane struct{ Page *state.Page }

type classShare struct {
	protocol.Class
	count                  float64
	amount, percent, style string
}

func (c *NodePane) kind() string {
	switch node := c.Page.Node; {
	case node.IsLeaf:
		return "Leaf: answers"
	case len(node.Path) == 0:
		return "Root: splits on"
	default:
		return "Splits on"
	}
}

// shares lists the node's classes, or the heaviest if there are many.
func (c *NodePane) shares() []classShare {
	const most = 12
	if c.Page.Node == nil {
		return nil
	}
	total := 0.0
	for _, count := range c.Page.Node.Counts {
		total += count
	}
	var shares []classShare
	for i, count := range c.Page.Node.Counts {
		shares = append(shares, classShare{Class: c.Page.Tree.Classes[i], count: count})
	}
	if len(shares) > most {
		shares = slices.DeleteFunc(shares, func(share classShare) bool { return share.count == 0 })
		slices.SortStableFunc(shares, func(a, b classShare) int { return cmp.Compare(b.count, a.count) })
		shares = shares[:min(len(shares), most)]
	}
	for i := range shares {
		share := &shares[i]
		share.amount, share.percent = words.Amount(share.count), words.Percent(share.count/total)
		share.style = fmt.Sprintf("--class:%s;--share:%.1f%%", share.Colour, 100*share.count/total)
	}
	return shares
}
