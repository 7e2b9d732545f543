package eval

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"coppice/learn"
	"coppice/learn/study"
)

// cellsToGrowOn bounds the table's cells times the ways to grow that are tried, though two always are.
const cellsToGrowOn = 1_000_000

// The ways to grow, the most useful first. All but CART need a least leaf: they spread a row with a
// missing value over every branch, and would go on splitting its fractions.
var (
	classGrowths = []study.Settings{
		{"algorithm": "c45", "group-values": "true", "any-gain": "true", "mdl": "true", "min-leaf": "2"},
		{"algorithm": "cart", "criterion": "entropy"},
		{"algorithm": "c45", "group-values": "true", "any-gain": "true", "mdl": "true", "min-leaf": "1"},
		{"algorithm": "c45", "group-values": "true", "min-leaf": "1"},
		{"algorithm": "c45", "two-branches": "true", "mdl": "true", "min-leaf": "2"},
	}
	leafSizes = vary(nil, "min-leaf", "5", "20", "2", "1", "10")
)

// The ways to prune. With the error cost, alpha is a share of the root's loss, so one scale suits every table.
var (
	usualPrunings = slices.Concat(
		vary(study.Settings{"prune": "pessimistic"}, "confidence", "0.1", "0.25", "0.03", "0.005"),
		vary(study.Settings{"prune": "cost-complexity", "cost": "error"}, "alpha", "0.01", "0.03", "0.003", "0.001", "0.0003", "0.0001", "0.00001"),
	)
	otherPrunings = slices.Concat(
		vary(nil, "prune", "reduced-error", "pre", "cost-complexity"),
		vary(study.Settings{"prune": "none"}, "max-depth", "", "1", "2", "3", "4", "6", "8", "12"),
	)
)

func vary(base study.Settings, key string, values ...string) (varied []study.Settings) {
	for _, value := range values {
		varied = append(varied, base.With(key, value))
	}
	return varied
}

func growths(task learn.Task, algorithm string) (all []study.Settings) {
	if task == learn.Classification && algorithm == "" {
		return classGrowths
	}
	for _, growth := range classGrowths {
		if task == learn.Classification && growth["algorithm"] == algorithm {
			all = append(all, growth)
		}
	}
	for _, size := range leafSizes {
		all = append(all, size.With("algorithm", cmp.Or(algorithm, "cart")))
	}
	return all
}

// candidates returns what tuning may add to the fixed settings: at least one choice, or the reason that there is none.
func candidates(ctx context.Context, data *learn.Dataset, fixed study.Settings) ([]study.Settings, error) {
	s := &space{fixed: fixed, taken: fixed.FromTool().Merged(fixed), oneRow: data.Subset([]int32{0})}
	if fixed["like"] != "" {
		s.taken["algorithm"] = fixed.Value("algorithm") // FromTool leaves it out where it is the default.
	}
	algorithms := []string{s.taken["algorithm"]}
	if algorithms[0] == "" {
		algorithms = append(algorithms, "cls") // Only an option of its own calls for it.
	}
	most := max(cellsToGrowOn/len(data.Rows)/len(data.Table.Columns), 2)
	for _, algorithm := range algorithms {
		for _, prunings := range [][]study.Settings{usualPrunings, otherPrunings} {
			if additions := s.cross(ctx, growths(data.Task, algorithm), prunings, most); additions != nil {
				return additions, nil
			}
		}
	}
	return nil, cmp.Or(ctx.Err(), s.refusal)
}

// space fits candidates to what the user has set.
type space struct {
	// taken is fixed, and what the matched tool sets.
	fixed, taken study.Settings
	// oneRow lets the learner say, at no cost, whether it accepts a candidate.
	oneRow  *learn.Dataset
	refusal error
}

// cross combines each way to prune with each of the first so many ways to grow that suit the fixed settings.
func (s *space) cross(ctx context.Context, growths, prunings []study.Settings, most int) (additions []study.Settings) {
	for _, growth := range growths {
		before := len(additions)
		for _, pruning := range prunings {
			added := s.without(growth.Merged(pruning))
			repeated := slices.ContainsFunc(additions, func(other study.Settings) bool { return maps.Equal(added, other) })
			if s.allows(pruning) && !repeated && s.accepted(ctx, added) {
				additions = append(additions, added)
			}
		}
		if len(additions) > before {
			if most--; most == 0 {
				break
			}
		}
	}
	return additions
}

// without returns the part of a candidate that is left to choose.
func (s *space) without(candidate study.Settings) study.Settings {
	added := maps.Clone(candidate)
	maps.DeleteFunc(added, func(key, _ string) bool { return s.taken[key] != "" })
	return added
}

// allows rules out another method, and an alpha where the user has set one, its scale, or how it is chosen.
func (s *space) allows(pruning study.Settings) bool {
	ownAlpha := s.taken["alpha"] != "" || s.taken["cost"] == "impurity" || cmp.Or(s.taken["choose-alpha"], "given") != "given"
	return cmp.Or(s.taken["prune"], pruning["prune"]) == pruning["prune"] && (!ownAlpha || pruning["alpha"] == "")
}

func (s *space) accepted(ctx context.Context, added study.Settings) bool {
	config, err := s.fixed.Merged(added).Config()
	if err == nil {
		config.Learn.Pruning.Rows = nil // They may include the one row.
		_, err = s.oneRow.Fit(ctx, config.Learn)
	}
	// That the table rules an option out says more than that one candidate does not suit it.
	if err != nil && !errors.Is(s.refusal, learn.ErrOption) {
		s.refusal = err
	}
	return err == nil
}
