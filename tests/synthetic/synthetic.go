// Package synthetic makes seeded tables for tests and benchmarks.
package synthetic

import (
	"math"
	"math/rand/v2"
	"strconv"

	"coppice/learn/table"
)

// Shape describes a table. Its last column is the target "y", which depends on the others and on noise.
type Shape struct {
	Rows, Numbers, Categories int
	// Values is how many values each category has.
	Values int
	// Classes is zero for a numeric target.
	Classes int
	// Step rounds the numbers to its multiples, which makes ties.
	Step float64
	// Missing is the share of feature cells left empty.
	Missing float64
	// Related is the share of feature cells that follow one hidden value of their row, so that columns imitate each other.
	Related float64
	// Weighted adds a column "w" of row weights before the target.
	Weighted bool
}

// Table returns the same table for the same seed and shape.
func Table(seed uint64, shape Shape) *table.Table {
	random := rand.New(rand.NewPCG(seed, 0))
	signal := make([]float64, shape.Rows)
	var columns []*table.Column
	for i := range shape.Numbers {
		columns = append(columns, numbers(random, shape, i, signal))
	}
	for i := range shape.Categories {
		columns = append(columns, categories(random, shape, i, signal))
	}
	if shape.Weighted {
		weights := make([]float64, shape.Rows)
		for row := range weights {
			weights[row] = float64(1+random.IntN(12)) / 4
		}
		columns = append(columns, table.NewNumbers("w", weights...))
	}
	return &table.Table{Columns: append(columns, target(random, shape, signal))}
}

// source returns what a cell is drawn from: for a related one, the same in every column of the row.
func source(random *rand.Rand, shape Shape, row int) *rand.Rand {
	if shape.Related > 0 && random.Float64() < shape.Related {
		return rand.New(rand.NewPCG(uint64(row), uint64(shape.Rows)))
	}
	return random
}

func numbers(random *rand.Rand, shape Shape, index int, signal []float64) *table.Column {
	values := make([]float64, shape.Rows)
	for row := range values {
		value := source(random, shape, row).NormFloat64()
		if shape.Step > 0 {
			value = math.Round(value/shape.Step) / (1 / shape.Step)
		}
		signal[row] += math.Sin(value+float64(index)) * 2 / float64(index+2)
		if values[row] = value; random.Float64() < shape.Missing {
			values[row] = math.NaN()
		}
	}
	return table.NewNumbers("x"+strconv.Itoa(index), values...)
}

func categories(random *rand.Rand, shape Shape, index int, signal []float64) *table.Column {
	values := make([]string, shape.Rows)
	for row := range values {
		value := source(random, shape, row).IntN(shape.Values)
		signal[row] += math.Sin(float64(7*value+index)) * 1.5 / float64(index+2)
		if random.Float64() >= shape.Missing {
			values[row] = "v" + strconv.Itoa(value)
		}
	}
	return table.NewCategories("c"+strconv.Itoa(index), values...)
}

func target(random *rand.Rand, shape Shape, signal []float64) *table.Column {
	labels := make([]string, shape.Rows)
	for row := range signal {
		signal[row] += 0.5 * random.NormFloat64()
		class := int(float64(shape.Classes) / (1 + math.Exp(1-1.5*signal[row])))
		labels[row] = "k" + strconv.Itoa(min(class, shape.Classes-1))
	}
	if shape.Classes == 0 {
		return table.NewNumbers("y", signal...)
	}
	return table.NewCategories("y", labels...)
}
