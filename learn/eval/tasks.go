package eval

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/study"
)

// Task is the work on one fold of the training rows. With Candidates it compares them;
// without, it fits and predicts as the experiment's settings say.
type Task struct {
	Fold, Folds, Seed int
	Candidates        []study.Settings `json:",omitempty"`
	// Curve and Alphas ask also for the loss along the pruning path of a tree with these settings.
	Curve  study.Settings `json:",omitempty"`
	Alphas []float64      `json:",omitempty"`
}

// Outcome is the result of a task.
type Outcome struct {
	// Losses is by candidate or by alpha, and Leaves by candidate.
	Losses      []learn.Loss
	Leaves      []int
	Predictions *Predictions
}

// Runner does tasks, and returns their outcomes in the same order.
type Runner func(context.Context, []Task) ([]Outcome, error)

func foldTasks(data *learn.Dataset, template Task) []Task {
	tasks := make([]Task, min(template.Folds, len(data.Rows)))
	for fold := range tasks {
		tasks[fold], template.Fold = template, fold+1
	}
	return tasks
}

// Do does one task.
func (e *Experiment) Do(ctx context.Context, task Task) (Outcome, error) {
	return e.do(ctx, e.Training, task)
}

func (e *Experiment) do(ctx context.Context, data *learn.Dataset, task Task) (Outcome, error) {
	foldOf, _ := data.Folds(task.Folds, task.Seed)
	division := learn.Fold(foldOf, task.Fold)
	training, heldOut := data.Subset(division.Kept), data.Pick(division.HeldOut)
	if task.Candidates != nil {
		return compare(ctx, training, heldOut, task.Candidates)
	}
	settings, _, ctx, err := e.settle(ctx, training, e.serially(training))
	if err != nil {
		return Outcome{}, err
	}
	model, err := fitModel(progress.Part(ctx, 0, 0.9), training, settings)
	if err != nil {
		return Outcome{}, err
	}
	ctx = progress.Part(ctx, 0.9, 0.9)
	var outcome Outcome
	if outcome.Predictions, err = predict(ctx, model.Tree, &training.Examples, heldOut, division.HeldOut); err != nil {
		return outcome, err
	}
	if !maps.Equal(settings, task.Curve) {
		if model, err = fitModel(ctx, training, task.Curve); err != nil {
			return outcome, err
		}
	}
	outcome.Losses, err = model.Path().Losses(ctx, heldOut, task.Alphas)
	return outcome, err
}

func compare(ctx context.Context, training *learn.Dataset, heldOut *learn.Examples, candidates []study.Settings) (Outcome, error) {
	outcome := Outcome{Losses: make([]learn.Loss, len(candidates)), Leaves: make([]int, len(candidates))}
	variants := make([]learn.Options, len(candidates))
	for i, candidate := range candidates {
		config, err := candidate.Config()
		if err != nil {
			return outcome, err
		}
		variants[i] = config.Learn
	}
	done := 0
	return outcome, training.FitEach(ctx, variants, func(i int, tree *learn.Tree) (err error) {
		done++
		share := float64(done) / float64(len(variants))
		outcome.Leaves[i], _ = tree.Size()
		outcome.Losses[i], err = tree.Loss(progress.Part(ctx, share, share), heldOut)
		return err
	})
}

// Serially returns the runner that does tasks one after another, on the caller's goroutine.
func (e *Experiment) Serially() Runner { return e.serially(e.Training) }

func (e *Experiment) serially(data *learn.Dataset) Runner {
	return func(ctx context.Context, tasks []Task) (outcomes []Outcome, err error) {
		outcomes = make([]Outcome, len(tasks))
		for i := 0; i < len(tasks) && err == nil; i++ {
			step := progress.Step(ctx, i, len(tasks))
			if err = progress.Report(step, 0); err == nil {
				outcomes[i], err = e.do(step, data, tasks[i])
			}
		}
		return outcomes, err
	}
}

// InParallel returns the runner that spreads tasks over goroutines. It reports progress as each task ends.
func (e *Experiment) InParallel(goroutines int) Runner {
	return func(parent context.Context, tasks []Task) ([]Outcome, error) {
		ctx, fail := context.WithCancelCause(progress.Listen(parent, func(float64) {}))
		defer fail(nil)
		outcomes, finished := make([]Outcome, len(tasks)), 0
		var next atomic.Int64
		var group sync.WaitGroup
		var reporting sync.Mutex
		for range e.Workers(goroutines) {
			group.Go(func() {
				for i := int(next.Add(1)) - 1; i < len(tasks) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
					var err error
					if outcomes[i], err = e.Do(ctx, tasks[i]); err != nil {
						fail(err)
					}
					reporting.Lock()
					finished++
					_ = progress.Report(parent, float64(finished)/float64(len(tasks))) // ctx has the same error.
					reporting.Unlock()
				}
			})
		}
		group.Wait()
		return outcomes, context.Cause(ctx)
	}
}

// Workers returns how many of the available workers to use. Each holds several copies of the table.
func (e *Experiment) Workers(available int) int {
	const cellsInAllWorkers = 24_000_000
	return max(min(available, cellsInAllWorkers/(e.Table.Rows()*len(e.Table.Columns))), 1)
}
