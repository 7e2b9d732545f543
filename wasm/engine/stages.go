package engine

import (
	"context"
	"slices"
	"time"

	"coppice/learn"
	"coppice/learn/draw"
	"coppice/learn/eval"
	"coppice/wasm/protocol"
)

func (j *job) read(ctx context.Context) error {
	if err := j.sheet.follow(ctx, j.request); err != nil {
		return err
	}
	j.tree, j.sheetVersion, j.shown = nil, j.request.Version, shown{}
	return nil
}

func (j *job) grow(ctx context.Context) error {
	roles, err := j.assignRoles()
	j.send(protocol.Reply{Table: j.describeTable(roles), Cells: j.newCells()})
	if err != nil {
		return err
	}
	start := time.Now()
	tree, err := learn.Fit(ctx, j.sheet.table, j.config.Learn)
	if err != nil {
		return err
	}
	summary := &protocol.Tree{Milliseconds: time.Since(start).Seconds() * 1000}
	summary.Leaves, summary.Depth = tree.Size()
	for class, colour := range draw.ClassColours(tree.Classes()) {
		summary.Classes = append(summary.Classes, protocol.Class{Name: tree.Classes()[class], Colour: colour})
	}
	j.tree, j.treeVersion = tree, j.request.Version
	j.send(protocol.Reply{Tree: summary, Picture: j.newPicture(), Node: j.newNode()})
	return nil
}

func (j *job) assignRoles() (roles learn.Roles, err error) {
	if j.config, err = j.request.Settings.Config(); err != nil {
		return roles, err
	}
	j.config.Learn.Identifiers = j.sheet.identifiers
	return learn.AssignRoles(j.sheet.table, j.config.Learn)
}

func (j *job) describeTable(roles learn.Roles) *protocol.Table {
	description := &protocol.Table{Rows: j.sheet.table.Rows(), Task: roles.Task, Notes: slices.Concat(j.sheet.notes, roles.Notes)}
	for i, field := range j.sheet.table.Schema() {
		field.Levels = nil
		column := protocol.Column{Field: field, Width: j.sheet.widths[i]}
		if roles.Columns != nil {
			column.Role = roles.Columns[i]
		}
		description.Columns = append(description.Columns, column)
	}
	return description
}

func (j *job) score(ctx context.Context) error {
	score, err := eval.Score(ctx, j.tree, j.sheet.table)
	if err == nil {
		j.send(protocol.Reply{Score: &score})
	}
	return err
}
