// Package eval scores trees on rows that they did not learn from, and searches for good options.
//
// An [Experiment] is a table and settings. Its slow work comes as [Task] values that any worker with the
// same experiment can do, so the command's goroutines and the page's Web Workers run the same code.
package eval

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"coppice/learn"
	"coppice/learn/study"
	"coppice/learn/table"
)

// Method is where the test rows come from.
type Method string

// The methods.
const (
	CrossValidation Method = "cross-validation"
	HoldOut         Method = "holdout"
	PickedRows      Method = "test-rows"
	TestFile        Method = "test-file"
	TrainingOnly    Method = "training-only"
)

// Input is what an experiment is made from.
type Input struct {
	Table *table.Table
	// Test is the table of a test file, if there is one.
	Test     *table.Table
	Settings study.Settings
	// Identifiers is as in [learn.Options].
	Identifiers []string
}

// Experiment keeps the test rows apart from the rows that a tree may learn from.
type Experiment struct {
	Input
	Method Method
	// Notes say what was made of the columns.
	Notes  []string
	config study.Config
	// Training is all that any tree, and any choice of options, gets to see.
	Training *learn.Dataset
	// test is nil for cross-validation.
	test *learn.Examples
}

// New prepares an experiment.
func New(ctx context.Context, input Input) (*Experiment, error) {
	config, err := input.Settings.Config()
	if err != nil {
		return nil, err
	}
	config.Learn.Identifiers = input.Identifiers
	e := &Experiment{Input: input, config: config}
	if e.Method, err = chooseMethod(config, input.Test != nil); err != nil {
		return nil, err
	}
	if err := checkRows(config, input.Table.Rows()); err != nil {
		return nil, err
	}
	if err := e.prepare(ctx, input.Table, config.TestRows); err != nil {
		return nil, err
	}
	switch e.Method {
	case HoldOut:
		division := e.Training.HoldOut(config.HoldOut, config.Learn.Seed)
		if config.LearnsBins() { // The rows could be drawn only once there were classes to draw from.
			rows := e.Training.Pick(division.HeldOut).Rows
			if err := e.prepare(ctx, input.Table, rows); err != nil {
				return nil, err
			}
			division = e.Training.HoldOutRows(rows)
		}
		err = e.setApart(division)
	case PickedRows:
		err = e.setApart(e.Training.HoldOutRows(config.TestRows))
	case CrossValidation:
		if len(e.Training.Rows) < 2 {
			e.Method = TrainingOnly
		}
	case TestFile, TrainingOnly:
	}
	return e, err
}

// prepare bins and ranks every row, by cuts that owe nothing to the test rows.
func (e *Experiment) prepare(ctx context.Context, raw *table.Table, testRows []int32) (err error) {
	if e.Table, e.Notes, err = e.config.Shape(raw, testRows...); err != nil {
		return err
	}
	if e.Training, err = learn.NewDataset(ctx, e.Table, e.config.Learn); err != nil {
		return err
	}
	e.Notes = append(e.Notes, e.Training.Roles.Notes...)
	return nil
}

func chooseMethod(config study.Config, hasFile bool) (Method, error) {
	chosen := CrossValidation
	for _, method := range []struct {
		Method
		asked bool
	}{{TestFile, hasFile}, {HoldOut, config.HoldOut > 0}, {PickedRows, config.TestRows != nil}, {TrainingOnly, config.TrainingOnly}} {
		if method.asked && chosen != CrossValidation {
			return "", fmt.Errorf("%s and %s both say which rows to test on: use one", chosen, method.Method)
		} else if method.asked {
			chosen = method.Method
		}
	}
	return chosen, nil
}

func checkRows(config study.Config, rows int) error {
	for _, picked := range [][]int32{config.TestRows, config.Learn.Pruning.Rows} {
		if len(picked) > 0 && int(slices.Max(picked)) >= rows {
			return fmt.Errorf("there is no row %d to hold out: use rows from 1 to %d", slices.Max(picked)+1, rows)
		}
	}
	for _, row := range config.Learn.Pruning.Rows {
		if _, both := slices.BinarySearch(config.TestRows, row); both {
			return fmt.Errorf("row %d is both a test row and one to prune on, but a tree must not see its test rows: list it once", row+1)
		}
	}
	return nil
}

func (e *Experiment) setApart(division learn.Division) error {
	if len(division.Kept) == 0 || len(division.HeldOut) == 0 {
		return errors.New("testing needs a row with a target on each side: hold out some rows, but not all")
	}
	e.test, e.Training = e.Training.Pick(division.HeldOut), e.Training.Subset(division.Kept)
	return nil
}

// TestRows returns the rows of the table that are held out for testing.
func (e *Experiment) TestRows() []int32 {
	if e.Method != HoldOut && e.Method != PickedRows {
		return nil
	}
	return e.test.Rows
}
