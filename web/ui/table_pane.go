//go:build js

package ui

import (
	"slices"
	"strconv"

	"coppice/learn"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/learn/words"
	"coppice/wasm/protocol"
	"coppice/web/samples"
	"coppice/web/state"
)

// TablePane is the grid with its target, notes and row buttons.
type TablePane struct{ Page *state.Page }

func (c *TablePane) caption() string {
	return when(c.Page.Grid.Caption != "", words.Count(c.Page.Grid.Rows, "row")+": "+c.Page.Grid.Caption)
}

func (c *TablePane) targetIsNumeric() bool {
	return slices.ContainsFunc(c.Page.Columns(), func(column protocol.Column) bool {
		return column.Role == learn.Target && column.Kind == table.Number
	})
}

func (*TablePane) tasks() []study.Choice { return study.Find("task").Choices }

func (c *TablePane) task() string {
	if c.Page.Table == nil {
		return ""
	}
	return string(c.Page.Table.Task)
}

func (c *TablePane) notes() []string {
	var notes []string
	if c.Page.Table != nil {
		notes = c.Page.Table.Notes
	}
	for _, sample := range samples.All {
		if sample.Name == c.Page.Study.Source.Sample {
			return append([]string{sample.Credit}, notes...)
		}
	}
	return notes
}

func (c *TablePane) size() string {
	return words.Count(c.Page.Grid.TableRows, "row") + " · " + words.Count(len(c.Page.Columns()), "column")
}

func (c *TablePane) deleteHint() string {
	return "Delete row " + strconv.Itoa(int(c.Page.Grid.TableRow(c.Page.Grid.Row))+1)
}
