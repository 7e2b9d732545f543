package learn_test

import (
	"math"
	"slices"

	"coppice/learn"
	"coppice/learn/table"
)

// naive scores splits straight from the textbook formulas, by trying every one.
// It shares no code with the learner.
type naive struct {
	data    *table.Table
	target  *table.Column
	options learn.Options
	tree    *learn.Tree
}

// share is a row, or a fraction of one, at a node.
type share struct {
	row              int
	fraction, weight float64
}

func weightOf(rows []share) (weight float64) {
	for _, r := range rows {
		weight += r.weight
	}
	return weight
}

func countOf(rows []share) (count float64) {
	for _, r := range rows {
		count += r.fraction
	}
	return count
}

func (n *naive) impurity(rows []share) (impurity float64) {
	total := weightOf(rows)
	if n.tree.Task == learn.Regression {
		mean := 0.0
		for _, r := range rows {
			mean += r.weight / total * n.target.Numbers[r.row]
		}
		for _, r := range rows {
			distance := n.target.Numbers[r.row] - mean
			impurity += r.weight / total * distance * distance
		}
		return impurity
	}
	shares := make([]float64, len(n.target.Levels))
	for _, r := range rows {
		shares[n.target.Codes[r.row]] += r.weight / total
	}
	for _, p := range shares {
		if n.tree.Criterion == learn.Gini {
			impurity += p * (1 - p)
		} else if p > 0 {
			impurity -= p * math.Log2(p)
		}
	}
	return impurity
}

type naiveScore struct{ gain, splitInfo float64 }

// score gives −∞ to a split that is not allowed.
func (n *naive) score(groups [][]share, unscored []share) naiveScore {
	scored := slices.Concat(groups...)
	total := weightOf(scored) + weightOf(unscored)
	score := naiveScore{gain: n.impurity(scored) * weightOf(scored) / total}
	for _, group := range groups {
		if len(group) == 0 || countOf(group) < n.options.MinLeaf-1e-9 || len(groups) < 2 {
			return naiveScore{gain: math.Inf(-1)}
		}
		score.gain -= n.impurity(group) * weightOf(group) / total
	}
	for _, group := range append(groups, unscored) {
		if p := weightOf(group) / total; p > 0 {
			score.splitInfo -= p * math.Log2(p)
		}
	}
	return score
}

// best returns the highest gain that a column can give; the first such split decides splitInfo.
func (n *naive) best(column *table.Column, rows []share) naiveScore {
	byValue, missing := groupByValue(column, rows)
	best := naiveScore{gain: math.Inf(-1)}
	try := func(groups [][]share, unscored []share) {
		if score := n.score(groups, unscored); score.gain > best.gain+1e-12 {
			best = score
		}
	}
	tryTwo := func(left, right []share) {
		if n.tree.Algorithm != learn.CART {
			try([][]share{left, right}, missing)
			return
		}
		try([][]share{left, slices.Concat(right, missing)}, nil)
		try([][]share{slices.Concat(left, missing), right}, nil)
	}
	switch {
	case len(byValue) == 0:
	case column.Kind != table.Category:
		for cut := range len(byValue) + 1 {
			tryTwo(slices.Concat(byValue[:cut]...), slices.Concat(byValue[cut:]...))
		}
	case n.tree.Algorithm != learn.CART:
		try(byValue, missing)
	default:
		for subset := range 1 << len(byValue) {
			var sides [2][]share
			for i, group := range byValue {
				sides[subset>>i&1] = append(sides[subset>>i&1], group...)
			}
			tryTwo(sides[0], sides[1])
		}
	}
	return best
}

func groupByValue(column *table.Column, rows []share) (groups [][]share, missing []share) {
	byValue := map[float64][]share{}
	var values []float64
	for _, r := range rows {
		if column.IsMissing(r.row) {
			missing = append(missing, r)
			continue
		}
		var value float64
		if column.Kind == table.Category {
			value = float64(column.Codes[r.row])
		} else {
			value = column.Numbers[r.row]
		}
		byValue[value], values = append(byValue[value], r), append(values, value)
	}
	slices.Sort(values)
	for _, value := range slices.Compact(values) {
		groups = append(groups, byValue[value])
	}
	return groups, missing
}

// apply sends rows down a split as its printed conditions say, and returns apart those with no branch.
func (n *naive) apply(split *learn.Split, rows []share) (groups [][]share, unscored []share) {
	column := n.data.Columns[split.Column]
	conditions := n.tree.Conditions(split)
	groups = make([][]share, len(conditions))
	for _, r := range rows {
		branch := slices.IndexFunc(conditions, func(c learn.Condition) bool { return meets(column, r.row, c) })
		if branch < 0 {
			unscored = append(unscored, r)
		} else {
			groups[branch] = append(groups[branch], r)
		}
	}
	return groups, unscored
}

func meets(column *table.Column, row int, c learn.Condition) bool {
	cut, _ := column.Kind.Parse(c.Values[0])
	switch {
	case c.Relation == "is":
		return column.IsMissing(row) == (c.Values[0] == "missing")
	case column.IsMissing(row):
		return c.OrMissing
	case c.Relation == "≤":
		return column.Numbers[row] <= cut
	case c.Relation == ">":
		return column.Numbers[row] > cut
	default:
		return slices.Contains(c.Values, column.Text(row))
	}
}
