package study

import (
	"slices"

	"coppice/learn"
	"coppice/learn/read"
)

// The groups of options.
const (
	Model    Group = "Model"
	Columns  Group = "Columns"
	Growing  Group = "Growing"
	Stopping Group = "Stopping"
	Reading  Group = "Reading the file"
)

// Options lists every option, group by group.
var Options = slices.Concat(
	inGroup(Model, modelOptions),
	inGroup(Columns, columnOptions),
	inGroup(Growing, growingOptions),
	inGroup(Stopping, stoppingOptions),
	inGroup(Reading, readingOptions),
)

func inGroup(group Group, options []*Option) []*Option {
	for _, option := range options {
		option.Group = group
	}
	return options
}

var modelOptions = []*Option{
	oneOf(Option{Key: "algorithm", Label: "Algorithm", Default: "cart", Help: "How splits are chosen."},
		func(c *Config) *learn.Algorithm { return &c.Learn.Algorithm },
		Choice{"id3", "ID3"}, Choice{"c45", "C4.5"}, Choice{"cart", "CART"}),
}

var columnOptions = []*Option{
	column(Option{Key: "target", Label: "Target", Unset: "the last column", Help: "The column to predict."},
		func(c *Config) *string { return &c.Learn.Target }),
	oneOf(Option{Key: "task", Label: "Task", Unset: "guessed", Help: "Whether a numeric target is a class or a quantity."},
		func(c *Config) *learn.Task { return &c.Learn.Task },
		Choice{"classification", "Classification"}, Choice{"regression", "Regression"}),
	list(Option{Key: "ignore", Label: "Ignore", Help: "Columns to leave out."},
		func(c *Config) *[]string { return &c.Learn.Ignore }),
	list(Option{Key: "use", Label: "Use", Help: "Columns to learn from although they look like identifiers."},
		func(c *Config) *[]string { return &c.Learn.Use }),
	column(Option{Key: "weight", Label: "Row weights", Unset: "none", Help: "A column that says how much each row counts."},
		func(c *Config) *string { return &c.Learn.Weight }),
}

var growingOptions = []*Option{
	oneOf(Option{Key: "criterion", Label: "Criterion", Unset: "the usual", Help: "The measure of impurity."},
		func(c *Config) *learn.Criterion { return &c.Learn.Criterion },
		Choice{"gini", "Gini"}, Choice{"entropy", "Entropy"}, Choice{"squared-error", "Squared error"}),
	toggle(Option{Key: "any-gain", Label: "Allow below-average gain", Help: "Take the best gain ratio even if its gain is below the average."}.onlyWith("algorithm", "c45"),
		func(c *Config) *bool { return &c.Learn.AnyGain }),
	oneOf(Option{Key: "empty-branches", Label: "Empty branches", Default: "few", Help: "When to draw a branch for a value that no row of the node has."}.onlyWith("algorithm", "id3", "c45"),
		func(c *Config) *learn.EmptyBranches { return &c.Learn.EmptyBranches },
		Choice{"few", "Up to 100 values"}, Choice{"all", "Always"}, Choice{"none", "Never"}),
}

var stoppingOptions = []*Option{
	figure(Option{Key: "max-depth", Label: "Maximum depth", Unset: "no limit", Help: "The most tests on a path."},
		func(c *Config) *int { return &c.Learn.MaxDepth }, 1, unbounded),
	figure(Option{Key: "min-split", Label: "Rows to split", Default: "2", Help: "The fewest rows that a node needs to split."},
		func(c *Config) *float64 { return &c.Learn.MinSplit }, 2, unbounded),
	figure(Option{Key: "min-leaf", Label: "Rows per leaf", Unset: "no limit", Help: "The fewest rows that a branch may take."},
		func(c *Config) *float64 { return &c.Learn.MinLeaf }, 0, unbounded),
}

var readingOptions = []*Option{
	oneOf(Option{Key: "separator", Label: "Separator", Unset: "guessed", Help: "What stands between cells."},
		func(c *Config) *read.Separator { return &c.Read.Separator },
		Choice{"comma", "Comma"}, Choice{"semicolon", "Semicolon"}, Choice{"tab", "Tab"}, Choice{"bar", "Bar"}),
	oneOf(Option{Key: "header", Label: "Header", Unset: "guessed", Help: "Whether the first row names the columns."},
		func(c *Config) *read.Header { return &c.Read.Header },
		Choice{"yes", "Yes"}, Choice{"no", "No"}),
	list(Option{Key: "names", Label: "Names", Unset: "from the header", Help: "Column names for a file with no header."},
		func(c *Config) *[]string { return &c.Read.Names }),
	oneOf(Option{Key: "decimal", Label: "Decimal", Unset: "guessed", Help: "The mark before a fraction."},
		func(c *Config) *read.Decimal { return &c.Read.Decimal },
		Choice{"point", "Point: 1.5"}, Choice{"comma", "Comma: 1,5"}),
	oneOf(Option{Key: "dates", Label: "Dates", Unset: "guessed", Help: "How to read a date such as 01/02/2024."},
		func(c *Config) *read.DateOrder { return &c.Read.Dates },
		Choice{"day-first", "Day first"}, Choice{"month-first", "Month first"}),
	list(Option{Key: "keep", Label: "Keep", Unset: "none", Help: "Spellings of missing, such as NA, that are real values."},
		func(c *Config) *[]string { return &c.Read.Keep }),
	toggle(Option{Key: "keep-case", Label: "Keep case", Help: "Keep apart values that differ only by letter case or Unicode form."},
		func(c *Config) *bool { return &c.Read.KeepCase }),
	list(Option{Key: "categories", Label: "Categories", Unset: "guessed", Help: "Columns to read as categories although they hold numbers."},
		func(c *Config) *[]string { return &c.Read.Categories }),
}
