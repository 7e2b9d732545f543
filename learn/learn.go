// Package learn grows decision trees from tables, and predicts with them.
//
// One grower serves ID3, C4.5 and CART. A criterion scores, the splitter
// searches, the grower stops and orders, and a [Tree] stores and predicts.
// The package does no input or output of its own.
package learn

import (
	"context"

	"coppice/learn/progress"
	"coppice/learn/table"
)

// rankingShare is about how much of a fit's time goes into ranking the columns.
const rankingShare = 0.15

// Fit learns a tree from every row of the table that has a target value.
func Fit(ctx context.Context, t *table.Table, options Options) (*Tree, error) {
	roles, err := AssignRoles(t, options)
	if err != nil {
		return nil, err
	}
	data, err := NewDataset(progress.Part(ctx, 0, rankingShare), t, roles)
	if err != nil {
		return nil, err
	}
	return data.Fit(progress.Part(ctx, rankingShare, 1), options)
}

// Fit learns a tree from the dataset. The options that choose columns have no effect here.
func (d *Dataset) Fit(ctx context.Context, options Options) (*Tree, error) {
	options, err := options.resolve(d.task)
	if err != nil {
		return nil, err
	}
	return grow(ctx, d, options)
}
