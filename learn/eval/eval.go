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
	if e.Table, e.Notes, err = config.Shape(input.Table); err != nil {
		return nil, err
	}
	if e.Method, err = chooseMethod(config, input.Test != nil); err != nil {
		return nil, err
	}
	if err := checkRows(config, input.Table.Rows()); err != nil {
		return nil, err
	}
	if e.Training, err = learn.NewDataset(ctx, e.Table, config.Learn); err != nil {
		return nil, err
	}
	e.Notes = append(e.Notes, e.Training.Roles.Notes...)
	switch e.Method {
	case HoldOut:
		err = e.setApart(e.Training.HoldOut(config.HoldOut, config.Learn.Seed))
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

// testExamples returns what the tree is tested on, with the training classes first; nil if there is no one test set.
func (e *Experiment) testExamples() (*learn.Examples, error) {
	if e.Method != TestFile {
		return e.test, nil
	}
	test, err := e.Test.BinnedLike(e.Table.Schema())
	if err != nil {
		return nil, err
	}
	column := func(role learn.Role) *table.Column {
		if i := e.Training.Roles.Index(role); i >= 0 && test.Index(e.Table.Columns[i].Name) >= 0 {
			return test.Columns[test.Index(e.Table.Columns[i].Name)]
		}
		return nil
	}
	target := column(learn.Target)
	if name := e.Table.Columns[e.Training.Roles.Index(learn.Target)].Name; target == nil {
		return nil, fmt.Errorf("the test file has no column %q to check the answers against", name)
	}
	examples, err := learn.NewExamples(test, target, column(learn.Weight), e.Training.Task)
	if err != nil || examples.Task == learn.Regression {
		return &examples, err
	}
	classes, places := slices.Clone(e.Training.Classes), learn.Translate(examples.Classes, e.Training.Classes)
	if slices.Max(places) < 0 {
		return nil, fmt.Errorf("no class of the test file is one of the table's: it has %q where the table has %q", examples.Classes[0], classes[0])
	}
	for class, place := range places {
		if place < 0 {
			places[class], classes = int32(len(classes)), append(classes, examples.Classes[class])
		}
	}
	for example, class := range examples.Class {
		examples.Class[example] = places[class]
	}
	examples.Classes = classes
	return &examples, nil
}

// Model is a tree and how it came about.
type Model struct {
	Tree *learn.Tree
	// Chosen holds what tuning added to the settings.
	Chosen study.Settings
	// Settings give this tree without tuning.
	Settings study.Settings
	options  learn.Options
	// grown is the tree before pruning.
	grown *learn.Tree
}

// Fit learns the tree from the training rows, after tuning if the settings ask for it.
func (e *Experiment) Fit(ctx context.Context, run Runner) (*Model, error) {
	settings, chosen, ctx, err := e.settle(ctx, e.Training, run)
	if err != nil {
		return nil, err
	}
	model, err := fitModel(ctx, e.Training, settings)
	if err == nil {
		model.Chosen = chosen
	}
	return model, err
}

func fitModel(ctx context.Context, data *learn.Dataset, settings study.Settings) (*Model, error) {
	config, err := settings.Config()
	if err != nil {
		return nil, err
	}
	model := &Model{Settings: settings, options: config.Learn}
	variants := []learn.Options{config.Learn, config.Learn}
	if variants[1].Pruning.Method = learn.NoPruning; config.Learn.Pruning.Method == learn.NoPruning {
		variants = variants[:1]
	}
	return model, data.FitEach(ctx, variants, func(index int, tree *learn.Tree) error {
		if index == 0 {
			model.Tree = tree
		}
		if index == len(variants)-1 {
			model.grown = tree
		}
		return nil
	})
}

// Path returns the cost-complexity path of the tree as it was grown.
func (m *Model) Path() *learn.Path { return m.grown.Path(m.options, 0) }

// Table returns the steps of the path as the matched tool prints them: rpart's end at its cp.
func (m *Model) Table() []learn.Step {
	if m.options.Rules.OnePass {
		return m.grown.Path(m.options, m.options.Pruning.Alpha).Steps
	}
	return m.Path().Steps
}
