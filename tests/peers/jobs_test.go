//go:build peers

package peers

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/reference"
	"coppice/tests/synthetic"
)

var (
	tables    = flag.Int("tables", 400, "how many tables to generate for each peer")
	firstSeed = flag.Int("seed", 0, "the seed of the first table")
)

// job is a table to learn from, rows to predict, and the same options in our words and in the peer's.
type job struct {
	name       string
	train, new *table.Table
	settings   study.Settings
	options    []string
	// random draws the options. It is nil for a job whose options are fixed.
	random *rand.Rand
	// noTies says that the peer decides this job by rule alone.
	noTies bool
}

func (j *job) target() *table.Column { return j.train.Columns[len(j.train.Columns)-1] }
func (j *job) classifies() bool      { return j.target().Kind == table.Category }

// sometimes sets an option, in one job of so many, to one of the values. format writes it for the peer.
func (j *job) sometimes(oneIn int, key, format string, values ...string) bool {
	if j.random == nil || j.random.IntN(oneIn) > 0 {
		return false
	}
	j.settings[key] = synthetic.Pick(j.random, values...)
	j.options = append(j.options, fmt.Sprintf(format, j.settings[key]))
	return true
}

// abilities say what a peer can be given.
type abilities struct {
	regression, unlabelledRows, unseenValues bool
}

func jobsFor(t *testing.T, like string, can abilities) (jobs []*job) {
	t.Helper()
	for seed := range *tables {
		jobs = append(jobs, generatedJob(uint64(*firstSeed+seed), can))
	}
	for i, name := range []string{
		"breast-cancer", "contact-lenses", "cpu", "cpu.with.vendor", "credit-g", "diabetes", "glass", "ionosphere", "iris",
		"labor", "segment-challenge", "segment-test", "soybean", "unbalanced", "vote", "weather.numeric",
	} {
		data := reference.WekaSample(t, name)
		jobs = append(jobs, &job{name: name, train: data, new: data})
		for variant := range 3 {
			random := rand.New(rand.NewPCG(uint64(i), uint64(variant)))
			var rows []int32
			for row := range int32(data.Rows()) {
				if random.IntN(5) > 0 {
					rows = append(rows, row)
				}
			}
			jobs = append(jobs, &job{name: name + " " + strconv.Itoa(variant), train: synthetic.Rows(data, rows), new: data, random: random})
		}
	}
	for _, j := range jobs {
		if j.settings = (study.Settings{"like": like}); j.train.Index("w") >= 0 {
			j.settings["weight"] = "w"
		}
		if !j.classifies() {
			j.settings["task"] = "regression"
		}
		if !can.unseenValues {
			j.new = withSeenValues(j.new, j.train)
		}
	}
	for _, c := range reference.Cases {
		if c.Settings["like"] == like {
			train, rows := c.Tables(t)
			declareAlike(train, rows)
			jobs = append(jobs, &job{name: c.Name, train: train, new: rows, settings: c.Settings, options: []string{c.Options}, noTies: true})
		}
	}
	// rpart refuses a target of one class.
	return slices.DeleteFunc(jobs, func(j *job) bool {
		return j.classifies() && len(seenValues(j.target())) < 2 || !j.classifies() && !can.regression
	})
}

func generatedJob(seed uint64, can abilities) *job {
	random := rand.New(rand.NewPCG(seed, 2))
	shape := synthetic.Shape{
		Rows: synthetic.Pick(random, 25, 60, 150, 300, 600, 1500), Numbers: random.IntN(6), Categories: random.IntN(4),
		Values: synthetic.Pick(random, 2, 3, 4, 6, 9, 14, 40), Classes: synthetic.Pick(random, 2, 2, 2, 3, 4, 7, 15),
		Step: synthetic.Pick(random, 0, 0, 0.01, 0.1, 1), Missing: synthetic.Pick(random, 0, 0, 0.03, 0.15, 0.4),
		Related: synthetic.Pick(random, 0, 0.7), Weighted: random.IntN(5) == 0,
	}
	if shape.Numbers+shape.Categories == 0 {
		shape.Numbers = 1
	}
	if random.IntN(4) == 0 && can.regression {
		shape.Classes = 0
	}
	if shape.Classes > 2 {
		shape.Values = min(shape.Values, 14) // rpart tries every subset.
	}
	// The new rows have more missing cells, a value that training never saw, and numbers that lie on the cuts.
	newShape := shape
	newShape.Rows, newShape.Missing, newShape.Values, newShape.Step = 100, 0.2, shape.Values+1, shape.Step/2
	j := &job{name: fmt.Sprint("seed ", seed), train: synthetic.Table(seed, shape), new: synthetic.Table(^seed, newShape), random: random}

	// Some tables have numbers closer than the peers' tolerances, or than float32 tells apart.
	scale := synthetic.Pick(random, [2]float64{1, 0}, [2]float64{1, 0}, [2]float64{1, 0}, [2]float64{1000, 0}, [2]float64{1.37e-4, 0}, [2]float64{1.37e-6, 0}, [2]float64{30, 1 << 24})
	for _, column := range slices.Concat(j.train.Columns[:shape.Numbers], j.new.Columns[:shape.Numbers]) {
		for row, value := range column.Numbers {
			column.Numbers[row] = value*scale[0] + scale[1]
		}
	}
	if target := j.target(); random.IntN(8) == 0 && can.unlabelledRows {
		for row := 0; row < shape.Rows; row += 7 {
			if j.classifies() {
				target.Codes[row] = table.Missing
			} else {
				target.Numbers[row] = math.NaN()
			}
		}
	}
	declareAlike(j.train, j.new)
	return j
}

// declareAlike gives two tables the same values in each category, as one ARFF header would.
func declareAlike(train, rows *table.Table) {
	for i, column := range train.Columns {
		other := rows.Columns[i]
		for row, code := range other.Codes {
			if code == table.Missing {
				continue
			}
			if !slices.Contains(column.Levels, other.Levels[code]) {
				column.Levels = append(column.Levels, other.Levels[code])
			}
			other.Codes[row] = int32(slices.Index(column.Levels, other.Levels[code]))
		}
		other.Levels, column.Declared, other.Declared = column.Levels, true, true
	}
}

func seenValues(column *table.Column) map[int32]bool {
	seen := map[int32]bool{}
	for _, code := range column.Codes {
		seen[code] = true
	}
	delete(seen, table.Missing)
	return seen
}

// withSeenValues empties the cells whose value no training row has.
func withSeenValues(rows, train *table.Table) *table.Table {
	kept := &table.Table{}
	for i, column := range rows.Columns {
		seen, emptied := seenValues(train.Columns[i]), *column
		emptied.Codes = slices.Clone(column.Codes)
		for row, code := range column.Codes {
			if !seen[code] {
				emptied.Codes[row] = table.Missing
			}
		}
		kept.Columns = append(kept.Columns, &emptied)
	}
	return kept
}
