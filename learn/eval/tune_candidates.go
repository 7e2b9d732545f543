package eval

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/study"
)

func searchSpace() (all []study.Settings) {
	for _, growth := range []study.Settings{
		{"algorithm": "c45", "group-values": "true", "mdl": "true", "min-leaf": "2"},
		{"algorithm": "cart", "min-leaf": "2"},
	} {
		for _, confidence := range []string{"0.25", "0.1", "0.01"} {
			all = append(all, growth.Merged(study.Settings{"prune": "pessimistic", "confidence": confidence}))
		}
		for _, alpha := range []string{"0.0003", "0.001", "0.003", "0.01", "0.03"} {
			all = append(all, growth.Merged(study.Settings{"prune": "cost-complexity", "cost": "error", "alpha": alpha}))
		}
	}
	return all
}

// candidates returns what tuning may add to the fixed settings: at least one choice, or the reason that there is none.
func candidates(ctx context.Context, data *learn.Dataset, fixed study.Settings) (additions []study.Settings, err error) {
	taken, oneRow := fixed.FromTool().Merged(fixed), data.Subset([]int32{0})
	for _, candidate := range searchSpace() {
		whole := candidate.Merged(taken)
		added := maps.Clone(candidate)
		maps.DeleteFunc(added, func(key, _ string) bool { return taken[key] != "" || !study.Find(key).AppliesTo(whole) })
		if slices.ContainsFunc(additions, func(other study.Settings) bool { return maps.Equal(added, other) }) {
			continue
		}
		if _, refusal := fitModel(progress.Part(ctx, 0, 0), oneRow, fixed.Merged(added)); refusal != nil {
			err = cmp.Or(err, refusal)
			continue
		}
		additions = append(additions, added)
	}
	if additions == nil {
		return nil, err
	}
	return additions, nil
}
