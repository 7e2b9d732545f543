package learn

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// sighting is a value of a column, and the first table row that has it.
type sighting struct {
	value float64
	row   int32
}

// cutAtValue is C4.5's test between two neighbours: at the table's largest value that is not above their middle.
func (g *grower) cutAtValue(f *feature, low, high, middle float64) Test {
	tolerance, seen := g.options.Rules.Tolerance, g.sightingsOf(f)
	end := sort.Search(len(seen), func(i int) bool { return seen[i].value >= high || exceeds(seen[i].value, middle, tolerance) })
	// Going down the table, a value replaces the largest so far only if it is larger by more than the tolerance.
	start := end - 1
	for start > 0 && seen[start].value-seen[start-1].value <= tolerance {
		start--
	}
	test := Test{Column: f.column, Shape: ByCut, Cut: math.Inf(-1), Slack: tolerance}
	for _, next := range slices.SortedFunc(slices.Values(seen[start:end]), func(a, b sighting) int { return int(a.row - b.row) }) {
		if next.value-test.Cut > tolerance {
			test.Cut = next.value
		}
	}
	if test.branchOfNumber(low) != 0 || test.branchOfNumber(high) != 1 { // The tolerance is as wide as their gap.
		test.Cut, test.Slack = seen[end-1].value, 0
	}
	test.Single = f.single
	return test
}

// sightingsOf returns the feature's values in ascending order, with those of the rows that were left out.
func (g *grower) sightingsOf(f *feature) []sighting {
	if seen := g.sightings[f.column]; seen != nil {
		return seen
	}
	seen := make([]sighting, len(f.values))
	for example, rank := range slices.Backward(f.ranks) {
		if rank < f.bins() {
			seen[rank] = sighting{f.values[rank], g.data.Rows[example]}
		}
	}
	for _, row := range g.data.leftOut {
		if value := g.data.Table.Columns[f.column].Numbers[row]; !math.IsNaN(value) {
			seen = append(seen, sighting{value, row})
		}
	}
	slices.SortFunc(seen, func(a, b sighting) int { return cmp.Or(cmp.Compare(a.value, b.value), int(a.row-b.row)) })
	g.sightings[f.column] = slices.CompactFunc(seen, func(a, b sighting) bool { return a.value == b.value })
	return g.sightings[f.column]
}
