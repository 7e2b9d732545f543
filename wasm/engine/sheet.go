package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"coppice/learn"
	"coppice/learn/draw"
	"coppice/learn/read"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/wasm/protocol"
	"coppice/web/samples"
)

// sheet is a source as read, with edits applied.
type sheet struct {
	source  int
	reading study.Settings
	table   *table.Table
	applied []protocol.Edit
	undos   []func()

	// These describe the table before any edit, so that an edit neither moves columns nor changes their roles.
	rows        int
	notes       []string
	identifiers []string
	widths      []int
}

// follow brings the sheet to the given state. If the source cannot be read, the sheet stays as it was.
func (s *sheet) follow(ctx context.Context, request protocol.Request) error {
	source, reading, edits := request.Source, request.Settings.Reading(), request.Edits
	if s.table != nil && s.source == source.ID && maps.Equal(s.reading, reading) {
		return s.followEdits(edits)
	}
	fresh, err := readSheet(ctx, source, reading)
	if err != nil {
		return err
	}
	if s.source == source.ID && len(edits) > 0 && (fresh.rows != s.rows || len(fresh.widths) != len(s.widths)) {
		return errors.New("read that way, its cells would move away from your edits: undo them first")
	}
	if err := fresh.followEdits(edits); err != nil {
		return fmt.Errorf("read that way, it cannot take one of your edits: %w", err)
	}
	if s.table != nil && s.source != source.ID && len(edits) == 0 && request.Settings["target"] == "" && request.Task == nil {
		if err := checkLastColumn(fresh.table); err != nil {
			return err
		}
	}
	*s = fresh
	return nil
}

// remediable is a failure that other settings would avoid.
type remediable struct {
	error
	protocol.Remedy
}

// checkLastColumn refuses a new file whose target would be empty. It is most likely the rows to be predicted.
func checkLastColumn(t *table.Table) error {
	check := func(target string) error {
		_, err := learn.AssignRoles(t, learn.Options{Target: target, Identifiers: []string{}})
		return err
	}
	err := check("")
	for _, column := range slices.Backward(t.Columns) {
		if err != nil && check(column.Name) == nil {
			return remediable{err, protocol.Remedy{Label: "Predict " + column.Name + " instead", Settings: study.Settings{"target": column.Name}}}
		}
	}
	return err
}

func (s *sheet) followEdits(edits []protocol.Edit) error {
	common := protocol.CommonEdits(edits, s.applied)
	for _, undo := range slices.Backward(s.undos[common:]) {
		undo()
	}
	s.applied, s.undos = s.applied[:common], s.undos[:common]
	for _, edit := range edits[common:] {
		undo, err := s.table.Apply(edit.Edit)
		if err != nil {
			return err
		}
		s.applied, s.undos = append(s.applied, edit), append(s.undos, undo)
	}
	return nil
}

func readSheet(ctx context.Context, source protocol.Source, reading study.Settings) (sheet, error) {
	config, err := reading.Config()
	if err != nil {
		return sheet{}, err
	}
	result, err := readSource(ctx, source, config.Read)
	if err != nil {
		return sheet{}, err
	}
	s := sheet{
		source: source.ID, reading: reading, table: result.Table,
		rows: result.Table.Rows(), notes: result.Notes, identifiers: learn.FindIdentifiers(result.Table),
	}
	for _, column := range s.table.Columns {
		s.widths = append(s.widths, widthOfCells(column))
	}
	return s, nil
}

func readSource(ctx context.Context, source protocol.Source, options read.Options) (result *read.Result, err error) {
	var data []byte
	if source.File != nil {
		data, err = source.File.Bytes()
	} else {
		data, err = samples.Bytes(source.Sample)
	}
	if err != nil {
		return nil, err
	}
	return read.Table(ctx, data, options)
}

func widthOfCells(column *table.Column) int {
	const rowsToMeasure, fontSize = 100, 13
	width := 0.0
	for row := range min(column.Len(), rowsToMeasure) {
		width = max(width, draw.TextWidth(column.Text(row), fontSize))
	}
	return int(width)
}
