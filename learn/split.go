package learn

import (
	"math"
	"slices"
	"strconv"

	"coppice/learn/table"
)

// Shape is the form of a test.
type Shape uint8

// The shapes of test.
const (
	// ByCut sends numbers up to the cut to branch 0, and the others to branch 1.
	ByCut Shape = iota
	// ByValue sends each listed category to its branch.
	ByValue
	// ByPresence sends every known value to branch 0, and missing ones to branch 1.
	ByPresence
)

// What a test may answer in place of a branch.
const (
	// Spread sends a row down every branch, in proportion to the training rows.
	Spread int32 = -1
	// Stay makes the testing node itself answer.
	Stay int32 = -2
)

// Test sends a row to a branch by its value in one column.
type Test struct {
	Column int
	Shape  Shape
	Cut    float64
	// Levels ascend, and Branches holds the branch of each. Any other value stays.
	Levels, Branches []int32
}

// Split is the test that a node makes, and the figures that chose it.
type Split struct {
	Test
	// Width is the number of branches.
	Width int32
	// Missing is where a row without a value goes: a branch, Spread or Stay.
	Missing int32
	// MissingSeen says that training rows without a value chose that branch.
	MissingSeen bool
	// Gain is the fall in impurity, times the known share where missing rows are not scored.
	Gain float64
	// Tied lists the later columns that scored the same.
	Tied []int32
}

func (t *Test) branchOfNumber(value float64) int32 {
	if t.Shape == ByCut && value > t.Cut {
		return 1
	}
	return 0
}

func (t *Test) branchOfLevel(level int32) int32 {
	if t.Shape == ByPresence {
		return 0
	}
	if i, listed := slices.BinarySearch(t.Levels, level); listed {
		return t.Branches[i]
	}
	return Stay
}

// cutBetween returns the midpoint of two neighbours in a form fit to print, with low ≤ cut < high.
func cutBetween(low, high float64, kind table.Kind) float64 {
	middle := low/2 + high/2 // Their sum may overflow.
	rounded := middle
	switch {
	case kind == table.Date:
		for _, unit := range []float64{table.SecondsPerDay, 1} {
			if rounded = math.Floor(middle/unit) * unit; rounded >= low {
				return rounded
			}
		}
		return low
	case middle*2 != math.Trunc(middle*2) || math.Abs(middle) >= 1e14:
		rounded = roundToDigits(middle, max(math.Abs(low), math.Abs(high)))
	}
	for _, cut := range [...]float64{rounded, middle} {
		if low <= cut && cut < high {
			return cut
		}
	}
	return low
}

// roundToDigits rounds to 15 significant digits. Neighbours on both sides of zero cancel, so digits that
// lie below the rounding error of the larger one are dropped too: −0.3 and 0.30001 give 0.000005.
func roundToDigits(value, largerNeighbour float64) float64 {
	significant := 15
	if value != 0 && math.Abs(value) < largerNeighbour/4 {
		significant -= int(math.Log10(largerNeighbour / math.Abs(value)))
	}
	var buffer [32]byte
	rounded, _ := strconv.ParseFloat(string(strconv.AppendFloat(buffer[:0], value, 'e', max(significant, 1)-1, 64)), 64)
	return rounded
}
