package eval

import (
	"context"
	"math"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/study"
)

// tieInErrors is how many standard errors a score may lie below the best and still tie with it.
// A whole one, as in CART's rule, costs accuracy that a quarter does not.
const tieInErrors = 0.25

// settle returns the settings to fit with, what tuning added to them, and the context for the work that is left.
// It sees no row but those of data, so a fold that is held out from data can score its choice.
func (e *Experiment) settle(ctx context.Context, data *learn.Dataset, run Runner) (settings, chosen study.Settings, rest context.Context, err error) {
	if !e.config.Tune {
		return e.Settings, nil, ctx, nil
	}
	fixed := e.Settings.With("tune", "")
	additions, err := candidates(progress.Part(ctx, 0, 0), data, fixed)
	if err != nil {
		return nil, nil, ctx, err
	}
	if len(additions) == 1 || len(data.Rows) < 2 {
		return fixed.Merged(additions[0]), additions[0], ctx, nil
	}
	tried := make([]study.Settings, len(additions))
	for i, added := range additions {
		tried[i] = fixed.Merged(added)
	}
	tasks, repeats := tuningTasks(data, e.config.Learn.Seed, tried)
	searchShare := 1 - 1/float64(2*len(tasks)+1) // A task grows two trees or more, and one is left to grow.
	outcomes, err := run(progress.Part(ctx, 0, searchShare), tasks)
	if err != nil {
		return nil, nil, ctx, err
	}
	winner := smallestOfTied(pool(outcomes), repeats)
	return tried[winner], additions[winner], progress.Part(ctx, searchShare, 1), nil
}

// tuningTasks deals more folds the fewer the rows, since their scores are then both noisier and cheaper.
// The seeds follow the given one, which deals the folds that score the tuned tree.
func tuningTasks(data *learn.Dataset, seed int, tried []study.Settings) (tasks []Task, repeats int) {
	const small, medium, large = 500, 2500, 100_000
	rows, folds, repeats := len(data.Rows), 5, 1
	if rows <= medium {
		folds = 10
	}
	if rows > folds && rows <= small { // With a fold for each row, every deal is the same.
		repeats = 3
	}
	for repeat := range repeats {
		tasks = append(tasks, foldTasks(data, Task{Folds: folds, Seed: seed + 1 + repeat, Candidates: tried})...)
	}
	if rows > large {
		tasks = tasks[:1]
	}
	return tasks, repeats
}

// smallestOfTied returns the candidate with the fewest leaves among those that tie with the best.
func smallestOfTied(total Outcome, repeats int) int {
	best := total.Losses[smallestWithin(total, 0)]
	best.Rows /= repeats // Scoring a row again does not make it two rows.
	return smallestWithin(total, float64(tieInErrors*math.Sqrt(best.Variance())))
}
