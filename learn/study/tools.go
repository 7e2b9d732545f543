package study

import (
	"math"

	"coppice/learn/table"
)

// tools holds what "like" sets. An option that the user sets wins.
var tools = map[string]Settings{
	"j48": {
		"algorithm": "c45", "empty-branches": "all", "min-leaf": "2", "prune": "pessimistic", "use-identifiers": "true", "keep-case": "true",
		"tolerance": "1e-6", "need-gain": "true", "two-branches": "true", "weights-are-rows": "true", "collapse": "true", "min-gap": "1e-5",
		"cut-minimum": "true", "mdl": "true", "cut-at-value": "true", "average-slack": "0.001", "skip-many-valued": "true",
	},
	"sklearn": {
		"algorithm": "cart", "use-identifiers": "true", "keep-case": "true", "keep": "?", "weigh-gain": "true", "min-impurity": "2.220446049250313e-16",
		"min-gap": "1e-7", "single-precision": "true", "number-categories": "true", "sort-classes": "true", "ties-right": "true",
		"balance-rows": "true",
	},
	"rpart": {
		"algorithm": "cart", "surrogates": "true", "max-depth": "30", "min-split": "20", "min-leaf": "7",
		"prune": "cost-complexity", "alpha": "0.01", "cost": "error", "use-identifiers": "true", "keep-case": "true", "need-gain": "true",
		"strict-cuts": "true", "subsets-by-order": "true", "sort-values": "true", "sort-classes": "true", "drop-empty-rows": "true", "one-pass": "true",
	},
}

// fromTool returns the value that the matched tool gives an option, if any.
func (s Settings) fromTool(key string) string {
	if s["like"] == "rpart" { // Either of its two sizes follows from the other.
		if split, set := table.Number.Parse(s["min-split"]); set && key == "min-leaf" {
			return table.Number.Format(math.Round(split / 3))
		}
		if leaf, set := table.Number.Parse(s["min-leaf"]); set && key == "min-split" {
			return table.Number.Format(max(3*leaf, 2))
		}
	}
	return tools[s["like"]][key]
}

// FromTool returns the options that have their value from the matched tool.
func (s Settings) FromTool() Settings {
	changed := Settings{}
	for _, option := range Options {
		if value := s.fromTool(option.Key); value != "" && s[option.Key] == "" && value != option.Default && option.AppliesTo(s) {
			changed[option.Key] = value
		}
	}
	return changed
}

var ruleOptions = []*Option{
	figure(Option{Key: "tolerance", Label: "Absolute tolerance", Unset: "none", Help: "Gains, counts of rows, and a value and a cut at a training value are equal if they are this close."},
		func(c *Config) *float64 { return &c.Learn.Rules.Tolerance }, 0, 0.01),
	toggle(Option{Key: "need-gain", Label: "Stop at zero gain", Help: "Make a leaf where no split gains anything."},
		func(c *Config) *bool { return &c.Learn.Rules.NeedGain }),
	toggle(Option{Key: "weigh-gain", Label: "Weigh the minimum gain", Help: "Compare the minimum gain with the gain times the node's share of all rows."},
		func(c *Config) *bool { return &c.Learn.Rules.WeighGain }),
	figure(Option{Key: "min-impurity", Label: "Pure up to", Unset: "0", Help: "A node with no more impurity than this is a leaf."},
		func(c *Config) *float64 { return &c.Learn.Rules.MinImpurity }, 0, unbounded),
	toggle(Option{Key: "two-branches", Label: "Two large branches suffice", Help: "Ask the rows per leaf of only two of a split's branches."},
		func(c *Config) *bool { return &c.Learn.Rules.TwoBranches }),
	toggle(Option{Key: "weights-are-rows", Label: "Weights count as rows", Help: "A row of weight 3 is three rows in the limits."},
		func(c *Config) *bool { return &c.Learn.Rules.WeightsAreRows }),
	toggle(Option{Key: "balance-rows", Label: "Balance rows, not weights", Help: "Work out balanced class weights from the numbers of rows, whatever they weigh."},
		func(c *Config) *bool { return &c.Learn.Rules.BalanceRows }),
	toggle(Option{Key: "collapse", Label: "Collapse useless subtrees", Help: "Undo a subtree that makes as many training errors as a leaf."},
		func(c *Config) *bool { return &c.Learn.Rules.Collapse }),
	figure(Option{Key: "min-gap", Label: "Least gap to cut", Unset: "none", Help: "Put no cut between numbers that are this close."},
		func(c *Config) *float64 { return &c.Learn.Rules.MinGap }, 0, unbounded),
	toggle(Option{Key: "cut-minimum", Label: "Larger sides for a cut", Help: "Ask of each side a tenth of the known rows per class, or 25 if that is less."},
		func(c *Config) *bool { return &c.Learn.Rules.CutMinimum }),
	toggle(Option{Key: "mdl", Label: "Charge for the choice of cut", Help: "Take from the gain the bits that it takes to say which cut or grouping was chosen."}.onlyWith("algorithm", "id3", "c45"),
		func(c *Config) *bool { return &c.Learn.Rules.MDL }),
	toggle(Option{Key: "cut-at-value", Label: "Cut at a training value", Help: "Lower each cut to the largest training value that is not above it."},
		func(c *Config) *bool { return &c.Learn.Rules.CutAtValue }),
	toggle(Option{Key: "strict-cuts", Label: "Test < and ≥", Help: "Send a value equal to the cut to the right."},
		func(c *Config) *bool { return &c.Learn.Rules.StrictCuts }),
	toggle(Option{Key: "single-precision", Label: "Single precision", Help: "Round numbers to float32, in training and in prediction."},
		func(c *Config) *bool { return &c.Learn.Rules.SinglePrecision }),
	figure(Option{Key: "average-slack", Label: "Slack below average gain", Unset: "none", Help: "How far below the average gain a column may still compete."}.onlyWith("algorithm", "c45"),
		func(c *Config) *float64 { return &c.Learn.Rules.AverageSlack }, 0, 1),
	toggle(Option{Key: "skip-many-valued", Label: "Average without many-valued columns", Help: "Leave out of the average gain a category with 0.3 values a row or more."}.onlyWith("algorithm", "c45"),
		func(c *Config) *bool { return &c.Learn.Rules.SkipManyValued }),
	toggle(Option{Key: "number-categories", Label: "Number the categories", Help: "Number a category's values in sorted order, and cut them as numbers."}.onlyWith("algorithm", "cart"),
		func(c *Config) *bool { return &c.Learn.Rules.NumberCategories }),
	toggle(Option{Key: "subsets-by-order", Label: "rpart's subset search", Help: "Try only values in order of their mean for two classes or a number, and otherwise every subset of up to 20 values."}.onlyWith("algorithm", "cart"),
		func(c *Config) *bool { return &c.Learn.Rules.SubsetsByOrder }),
	toggle(Option{Key: "sort-values", Label: "Sort the values", Help: "Put a category's values in sorted order, which decides between subsets that tie."},
		func(c *Config) *bool { return &c.Learn.Rules.SortValues }),
	toggle(Option{Key: "sort-classes", Label: "Sort the classes", Help: "Give a tie between classes to the first in sorted order."},
		func(c *Config) *bool { return &c.Learn.Rules.SortClasses }),
	toggle(Option{Key: "ties-right", Label: "Missing goes right on a tie", Help: "Where that scores the same, or where a node saw no missing value and has equally large branches."}.onlyWith("algorithm", "cart"),
		func(c *Config) *bool { return &c.Learn.Rules.TiesRight }),
	toggle(Option{Key: "drop-empty-rows", Label: "Leave out empty rows", Help: "Do not learn from a row that has no feature, unless rows have weights."},
		func(c *Config) *bool { return &c.Learn.Rules.DropEmptyRows }),
	toggle(Option{Key: "one-pass", Label: "One-pass pruning path", Help: "Approximate the cost-complexity path as rpart does."}.onlyWith("algorithm", "cart"),
		func(c *Config) *bool { return &c.Learn.Rules.OnePass }),
}
