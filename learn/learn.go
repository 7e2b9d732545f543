// Package learn grows decision trees from tables, prunes them, and predicts with them.
//
// One grower serves CLS, ID3, C4.5 and CART. A criterion scores, the splitter
// searches, the grower stops and orders, and a [Tree] stores and predicts.
// The package does no input or output of its own.
package learn

import (
	"context"
	"reflect"
	"slices"

	"coppice/learn/progress"
	"coppice/learn/table"
)

// rankingShare is about how much of a fit's time goes into ranking the columns.
const rankingShare = 0.15

// Fit learns a tree from every row of the table that has a target value.
func Fit(ctx context.Context, t *table.Table, options Options) (*Tree, error) {
	data, err := NewDataset(progress.Part(ctx, 0, rankingShare), t, options)
	if err != nil {
		return nil, err
	}
	return data.Fit(progress.Part(ctx, rankingShare, 1), options)
}

// Fit learns a tree from the dataset. The options that chose its columns have no effect here.
func (d *Dataset) Fit(ctx context.Context, options Options) (fitted *Tree, err error) {
	err = d.FitEach(ctx, []Options{options}, func(_ int, tree *Tree) error {
		fitted = tree
		return nil
	})
	return fitted, err
}

// FitEach hands over the tree of each set of options, in no particular order.
// Options that differ only in depth and pruning share one grown tree.
func (d *Dataset) FitEach(ctx context.Context, variants []Options, use func(index int, tree *Tree) error) error {
	var families []*family
	for index, options := range variants {
		options, err := options.resolve(d.Task)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(families, func(f *family) bool { return reflect.DeepEqual(f.members[0].growth(), options.growth()) })
		if at < 0 {
			at, families = len(families), append(families, &family{})
		}
		families[at].members, families[at].indexes = append(families[at].members, options), append(families[at].indexes, index)
	}
	for i, family := range families {
		if err := d.fitFamily(progress.Step(ctx, i, len(families)), family, use); err != nil {
			return err
		}
	}
	return nil
}

// family is options whose trees are all parts of one.
type family struct {
	members []Options
	indexes []int
}

// growth returns the options without those that can be applied to a grown tree.
func (o Options) growth() Options {
	if o.MaxLeaves == 0 && !o.RandomOrder { // Otherwise what is grown below a depth changes what is grown above it.
		o.MaxDepth = 0
	}
	if o.Pruning.holdsRowsOut() {
		o.Pruning = Pruning{Method: ReducedError, Rows: o.Pruning.Rows, Share: o.Pruning.Share}
	} else {
		o.Pruning = Pruning{}
	}
	o.Rules.Collapse = false
	return o
}

func (d *Dataset) fitFamily(ctx context.Context, f *family, use func(int, *Tree) error) error {
	widest, laterFits := f.members[0], 0
	for _, options := range f.members {
		if widest.MaxDepth > 0 && (options.MaxDepth == 0 || options.MaxDepth > widest.MaxDepth) {
			widest.MaxDepth = options.MaxDepth
		}
		if options.Pruning.crossValidates() {
			laterFits += options.Pruning.Folds
		}
	}
	growing, heldOut, err := d.withClassWeights(widest).holdOut(widest)
	if err != nil {
		return err
	}
	share := 0.9 / float64(1+laterFits)
	grown, err := grow(progress.Part(ctx, 0, share), growing, widest)
	if err != nil {
		return err
	}
	for i, options := range f.members {
		tree := grown
		if i < len(f.members)-1 {
			tree = grown.clone()
		}
		tree.limitDepth(options.MaxDepth)
		p := pruner{tree: tree, options: options, all: d, growing: &growing.Examples, heldOut: heldOut}
		if err := p.prune(progress.Step(progress.Part(ctx, share, 1), i, len(f.members))); err != nil {
			return err
		}
		if err := use(f.indexes[i], tree); err != nil {
			return err
		}
	}
	return nil
}
