// Package eval scores trees.
package eval

import (
	"context"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/table"
)

const rowsPerReport = 1 << 12

// Score returns the accuracy or R² of the tree on the rows of the table that have a target.
func Score(ctx context.Context, tree *learn.Tree, data *table.Table) (float64, error) {
	predictor, err := tree.Bind(data)
	if err != nil {
		return 0, err
	}
	target := data.Columns[tree.Target]
	var rows, right, squaredError, squaredSpread float64
	for row := range data.Rows() {
		if row%rowsPerReport == 0 {
			if err := progress.Report(ctx, float64(row)/float64(data.Rows())); err != nil {
				return 0, err
			}
		}
		if target.IsMissing(row) {
			continue
		}
		rows++
		if prediction := predictor.Predict(row); tree.Task == learn.Regression {
			miss, spread := target.Numbers[row]-prediction.Value, target.Numbers[row]-tree.Nodes[0].Mean
			squaredError, squaredSpread = squaredError+miss*miss, squaredSpread+spread*spread
		} else if tree.Classes()[prediction.Class] == target.Text(row) {
			right++
		}
	}
	switch {
	case tree.Task == learn.Classification:
		return right / rows, nil
	case squaredError == 0:
		return 1, nil
	default:
		return 1 - squaredError/squaredSpread, nil
	}
}
