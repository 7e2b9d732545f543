//go:build js

package ui

import (
	"strconv"
	"strings"

	"coppice/learn"
	"coppice/learn/words"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

// TreePane frames the picture, which the canvas puts in place.
type TreePane struct{ Page *state.Page }

func (c *TreePane) growing() bool {
	return c.Page.Progress != nil && c.Page.Progress.Stage != protocol.Scoring
}

// legend is left out for many classes: each leaf names its own.
func (c *TreePane) legend() []protocol.Class {
	const most = 8
	if c.Page.Tree == nil || len(c.Page.Tree.Classes) > most {
		return nil
	}
	return c.Page.Tree.Classes
}

func (c *TreePane) summary() []protocol.Fact {
	tree := c.Page.Tree
	if tree == nil {
		return nil
	}
	var facts []protocol.Fact
	for _, count := range []string{words.Count(tree.Leaves, "leaf"), words.Count(tree.Depth, "level")} {
		value, name, _ := strings.Cut(count, " ")
		facts = append(facts, protocol.Fact{Name: name, Value: value})
	}
	switch score := c.Page.Score; {
	case score == nil:
	case c.Page.Table.Task == learn.Regression:
		facts = append(facts, protocol.Fact{Name: "R² on training rows", Value: strconv.FormatFloat(*score, 'f', 3, 64)})
	default:
		facts = append(facts, protocol.Fact{Name: "right on training rows", Value: words.Percent(*score)})
	}
	return facts
}
