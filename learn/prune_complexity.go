package learn

import (
	"context"
	"math"

	"coppice/learn/progress"
)

// maxAlphasTried bounds the trees of a path that cross-validation compares.
const maxAlphasTried = 200

func (p Pruning) crossValidates() bool { return p.Method == CostComplexity && p.Choice != GivenAlpha }

func (p *pruner) pruneByCostComplexity(ctx context.Context) (err error) {
	alpha := p.options.Pruning.Alpha
	path := p.tree.Path(p.options, alpha)
	if p.options.Pruning.crossValidates() && len(path.Steps) > 1 {
		if alpha, err = p.chooseAlpha(ctx, path); err != nil {
			return err
		}
	}
	p.tree.Alpha = alpha
	for visit := range p.tree.Walk() {
		if node := &p.tree.Nodes[visit.Node]; !node.IsLeaf() && path.cuts(visit.Node, alpha) {
			node.prune(CostPruned, path.alphas[visit.Node], alpha)
		}
	}
	return ctx.Err()
}

// chooseAlpha grows a tree for each fold, and scores it at each alpha on the rows that it did not see.
func (p *pruner) chooseAlpha(ctx context.Context, path *Path) (float64, error) {
	steps := path.Thinned(maxAlphasTried)
	alphas, losses := path.Typical(steps), make([]Loss, len(steps))
	unpruned := p.options
	unpruned.Pruning = Pruning{Cost: p.options.Pruning.Cost}
	foldOf, folds := p.all.Folds(p.options.Pruning.Folds, p.options.Seed)
	for fold := range folds {
		ctx, division := progress.Step(ctx, fold, folds), Fold(foldOf, fold)
		tree, err := p.all.Subset(division.Kept).Fit(progress.Part(ctx, 0, 0.9), unpruned)
		if err != nil {
			return 0, err
		}
		scores, err := tree.Path(p.options, p.options.Pruning.Alpha).Losses(progress.Part(ctx, 0.9, 1), p.growing.Pick(division.HeldOut), alphas)
		if err != nil {
			return 0, err
		}
		for i, loss := range scores {
			losses[i].Add(loss)
		}
	}
	best := losses[0]
	for _, loss := range losses {
		if loss.Sum < best.Sum {
			best = loss
		}
	}
	limit := best.Mean() * (1 + alphaTolerance)
	if p.options.Pruning.Choice == OneStandardError {
		limit += math.Sqrt(best.Variance())
	}
	smallest := len(losses) - 1
	for losses[smallest].Mean() > limit {
		smallest--
	}
	return path.Steps[steps[smallest]].Alpha, nil
}
