package eval

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"coppice/learn/study"
)

const maxGridCells = 1000

// Axis is an option and the values to try. An empty value is the option's default.
type Axis struct {
	Key    string   `json:"option"`
	Values []string `json:"values"`
}

// NewAxis reads values separated by commas. The word "default" stands for the option's default.
func NewAxis(key, values string) Axis {
	axis := Axis{Key: key}
	for value := range strings.FieldsFuncSeq(values, func(r rune) bool { return r == ',' || r == ' ' }) {
		axis.Values = append(axis.Values, strings.TrimPrefix(value, "default"))
	}
	return axis
}

// Grid is the cross-validated score of every combination of some options' values.
type Grid struct {
	Axes []Axis `json:"axes"`
	// Cells has the last axis changing fastest.
	Cells []Cell `json:"cells"`
	// Best is the cell with the highest score and, on a tie, the smallest trees.
	Best int `json:"best"`
}

// Cell is one combination.
type Cell struct {
	Settings study.Settings `json:"settings"`
	Score    float64        `json:"score"`
	// Leaves is the mean over the folds.
	Leaves float64 `json:"leaves"`
}

// Searchable reports whether a grid may vary the option. The others change the dataset itself.
func Searchable(option *study.Option) bool {
	return option.Key == "algorithm" || option.Control != study.Rows && slices.Contains([]study.Group{study.Growing, study.Stopping, study.Pruning}, option.Group)
}

// Search cross-validates each combination on the training rows, on top of the given settings.
func (e *Experiment) Search(ctx context.Context, base study.Settings, axes []Axis, run Runner) (*Grid, error) {
	changes, err := combinations(axes)
	if err != nil {
		return nil, err
	}
	if len(e.Training.Rows) < 2 {
		return nil, errors.New("a search needs two rows or more")
	}
	candidates := make([]study.Settings, len(changes))
	for i, change := range changes {
		candidates[i] = base.Merged(change).Applicable()
	}
	for _, axis := range axes {
		if option := study.Find(axis.Key); !slices.ContainsFunc(candidates, option.AppliesTo) {
			return nil, option.NotApplicable()
		}
	}
	outcomes, err := run(ctx, foldTasks(e.Training, Task{Folds: e.config.Folds, Seed: e.config.Learn.Seed, Candidates: candidates}))
	if err != nil {
		return nil, err
	}
	total, toScore := pool(outcomes), scorer(&e.Training.Examples)
	grid := &Grid{Axes: axes, Best: smallestWithin(total, 0)}
	for i, change := range changes {
		grid.Cells = append(grid.Cells, Cell{change, toScore(total.Losses[i]), float64(total.Leaves[i]) / float64(len(outcomes))})
	}
	return grid, nil
}

func combinations(axes []Axis) ([]study.Settings, error) {
	all := []study.Settings{{}}
	for _, axis := range axes {
		_, repeated := all[0][axis.Key]
		switch option := study.Find(axis.Key); {
		case option == nil || !Searchable(option):
			return nil, fmt.Errorf("a grid cannot vary %q: use algorithm, or an option of growing, stopping or pruning", axis.Key)
		case repeated:
			return nil, fmt.Errorf("the grid has %s twice: use two different options", axis.Key)
		case len(axis.Values) == 0:
			return nil, fmt.Errorf("the grid has no values for %s: list some, such as 3,5,7", axis.Key)
		case len(all)*len(axis.Values) > maxGridCells:
			return nil, fmt.Errorf("the grid is over the limit of %d combinations: use fewer values", maxGridCells)
		}
		var longer []study.Settings
		for _, settings := range all {
			for _, value := range axis.Values {
				if err := study.Find(axis.Key).Check(value); err != nil {
					return nil, fmt.Errorf("%s cannot be %q: %w", axis.Key, value, err)
				}
				settings = maps.Clone(settings)
				settings[axis.Key] = value
				longer = append(longer, settings)
			}
		}
		all = longer
	}
	return all, nil
}

// smallestWithin returns the candidate with the fewest leaves among those whose mean loss is within slack of the least.
func smallestWithin(total Outcome, slack float64) (chosen int) {
	for i, loss := range total.Losses {
		if loss.Sum < total.Losses[chosen].Sum {
			chosen = i
		}
	}
	limit := total.Losses[chosen].Mean()*(1+1e-11) + slack
	for i, loss := range total.Losses {
		if loss.Mean() <= limit && total.Leaves[i] < total.Leaves[chosen] {
			chosen = i
		}
	}
	return chosen
}
