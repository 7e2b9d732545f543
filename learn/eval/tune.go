package eval

import (
	"context"
	"math"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/study"
)

// tieInErrors is how many standard errors worse than the best a score may be and still tie with it.
const tieInErrors = 0.25

// settle returns the settings to fit with, what tuning added to them, and the context for the work that is left.
// It sees no row but those of data, so a fold that is held out from data can score its choice.
func (e *Experiment) settle(ctx context.Context, data *learn.Dataset, run Runner) (settings, chosen study.Settings, rest context.Context, err error) {
	if !e.config.Tune {
		return e.Settings, nil, ctx, nil
	}
	fixed := e.Settings.With("tune", "")
	additions, err := candidates(ctx, data, fixed)
	if err != nil {
		return nil, nil, ctx, err
	}
	const searchShare = 0.9
	chosen = additions[0]
	if len(additions) > 1 && len(data.Rows) > 1 {
		template := Task{Folds: 5, Seed: e.config.Learn.Seed + 1}
		for _, added := range additions {
			template.Candidates = append(template.Candidates, fixed.Merged(added))
		}
		outcomes, err := run(progress.Part(ctx, 0, searchShare), foldTasks(data, template))
		if err != nil {
			return nil, nil, ctx, err
		}
		total := pool(outcomes)
		chosen = additions[smallestWithin(total, tieInErrors*math.Sqrt(total.Losses[smallestWithin(total, 0)].Variance()))]
	}
	return fixed.Merged(chosen), chosen, progress.Part(ctx, searchShare, 1), nil
}
