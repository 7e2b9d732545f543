package learn

import (
	"context"
	"fmt"
	"math"
	"slices"

	"coppice/learn/progress"
	"coppice/learn/table"
)

// Limits of the learner.
const (
	MaxClasses = 1000
	// maxMagnitude keeps the squares of targets and weights finite.
	maxMagnitude = 1e100
)

// Dataset is a table made ready for fitting: numbers ranked, categories coded,
// and rows without a target or a weight left out. It can be fitted many times, also at once.
type Dataset struct {
	task   Task
	schema []table.Field // Every column of the table, without levels.
	// rows holds the table row of each row of the dataset.
	rows     []int32
	features []feature
	// target is coded like a category for classification; for regression outcomes holds the values.
	target   feature
	outcomes []float64
	// weights is nil when every row weighs one.
	weights []float64
}

// NewDataset ranks and codes the columns that have a part in the fit.
func NewDataset(ctx context.Context, t *table.Table, roles Roles) (*Dataset, error) {
	d := &Dataset{task: roles.Task, schema: t.Schema()}
	for i := range d.schema {
		d.schema[i].Levels = nil
	}
	if err := d.chooseRows(t, roles); err != nil {
		return nil, err
	}
	sorter := newRanker(len(d.rows))
	if err := d.setTarget(t, roles.Index(Target), sorter); err != nil {
		return nil, err
	}
	for i, role := range roles.Columns {
		if role != Feature {
			continue
		}
		if err := progress.Report(ctx, float64(i)/float64(len(t.Columns))); err != nil {
			return nil, err
		}
		d.features = append(d.features, newFeature(t, i, d.rows, sorter))
	}
	return d, nil
}

// Rows returns the table row of each row of the dataset.
func (d *Dataset) Rows() []int32 { return d.rows }

func (d *Dataset) chooseRows(t *table.Table, roles Roles) error {
	target := t.Columns[roles.Index(Target)]
	var weights *table.Column
	if i := roles.Index(Weight); i >= 0 {
		weights = t.Columns[i]
		if err := checkWeights(weights, target); err != nil {
			return err
		}
	}
	d.rows = make([]int32, 0, t.Rows())
	for row := range t.Rows() {
		if !target.IsMissing(row) && (weights == nil || weights.Numbers[row] > 0) {
			d.rows = append(d.rows, int32(row))
		}
	}
	if len(d.rows) == 0 {
		return optionError("every row with a target has a weight of zero: choose another weight column")
	}
	if weights != nil {
		d.weights = gather(weights.Numbers, d.rows)
	}
	return nil
}

func checkWeights(weights, target *table.Column) error {
	if weights.Kind != table.Number {
		return optionError(fmt.Sprintf("weights must be numbers, but %q is a %s: choose another weight column", weights.Name, weights.Kind))
	}
	for row, weight := range weights.Numbers {
		valid := weight >= 0 && weight <= maxMagnitude
		if !valid && !target.IsMissing(row) {
			return optionError(fmt.Sprintf("row %d has the weight %q in %q: use a number from 0 to %g", row+1, weights.Text(row), weights.Name, maxMagnitude))
		}
	}
	return nil
}

func (d *Dataset) setTarget(t *table.Table, index int, sorter *ranker) error {
	column := t.Columns[index]
	if d.task == Regression {
		d.target = feature{column: index}
		d.outcomes = gather(column.Numbers, d.rows)
		if i := slices.IndexFunc(d.outcomes, func(y float64) bool { return math.Abs(y) > maxMagnitude }); i >= 0 {
			return optionError(fmt.Sprintf("%q in row %d is beyond the limit of ±%g for a target", column.Name, d.rows[i]+1, maxMagnitude))
		}
		return nil
	}
	d.target = newFeature(t, index, d.rows, sorter)
	if column.Kind != table.Category {
		labels := make([]string, len(d.target.values))
		for i, value := range d.target.values {
			labels[i] = column.Kind.Format(value)
		}
		d.target = codeLevels(index, d.target.ranks, labels, false)
	}
	if classes := len(d.target.levels); classes > MaxClasses {
		return optionError(fmt.Sprintf("the target %q has %d different values, and the limit is %d classes: choose another target, or regression for a number", column.Name, classes, MaxClasses))
	}
	return nil
}

// gather returns the values at the given positions.
func gather[T any](values []T, positions []int32) []T {
	picked := make([]T, len(positions))
	for i, position := range positions {
		picked[i] = values[position]
	}
	return picked
}
