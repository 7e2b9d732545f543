package read

import (
	"math"
	"slices"
	"strings"

	"coppice/learn/table"
)

// shape is what a cell looks like under any convention.
type shape int

const (
	wordShape shape = iota
	numberShape
	dateShape
)

func shapeOf(cell string) shape {
	if _, ok := anyNumber(cell); ok {
		return numberShape
	}
	for _, order := range []DateOrder{DayFirst, MonthFirst} {
		if _, ok := (&dateParser{order: order}).parse(cell); ok {
			return dateShape
		}
	}
	return wordShape
}

// usualShape returns the shape of over half of the first values, or else wordShape.
func usualShape(values []string) shape {
	const enough = 20
	values = values[:min(len(values), enough)]
	var counts [dateShape + 1]int
	for _, value := range values {
		found := shapeOf(value)
		if counts[found]++; 2*counts[found] > len(values) {
			return found
		}
	}
	return wordShape
}

// contrast compares the first record with the columns of numbers and dates below it.
// It counts the cells that are unlike their column, those that are like it, and those that are missing.
func (s sample) contrast() (unlike, like, missing int) {
	for position, cell := range s[0].cells {
		switch below := usualShape(s[1:].values(position)); {
		case below == wordShape, position == 0 && cell == "": // Row numbers often go unnamed.
		case isMissingMeasure(cell):
			missing++
		case shapeOf(cell) == below:
			like++
		default:
			unlike++
		}
	}
	return unlike, like, missing
}

// hasEvidentHeader reports whether there are numbers or dates, and words stand above them all.
func (s sample) hasEvidentHeader() bool {
	unlike, like, _ := s.contrast()
	return unlike > 0 && like == 0
}

// hasHeader decides whether the first record of the sample names the columns.
func (r *reader) hasHeader(s sample) bool {
	if r.options.Header != "" {
		return r.options.Header == HasHeader
	}
	if r.repeatsNames(s[0].cells) {
		return true
	}
	if names := r.options.namesByPosition(len(s[0].cells)); names != nil {
		if len(r.options.Names) > 0 {
			return s.hasEvidentHeader()
		}
		return r.defiesTraining(s[0].cells, names)
	}
	unlike, like, missing := s.contrast()
	switch {
	case s.hasNumberedHeader() || like > 0 && unlike >= like:
		r.notes.add("Took %s for the header, though it holds numbers; if it is data, set header to no.", lineName(s[0].line))
		return true
	case like > 0, unlike == 0 && missing > 0:
		return false
	case len(s) == 1:
		return all(s[0].cells, func(cell string) bool { return shapeOf(cell) == wordShape })
	default:
		return unlike > 0 || !s.firstRecordRecurs()
	}
}

// repeatsNames reports whether the cells are names that the options lead us to expect.
func (r *reader) repeatsNames(cells []string) bool {
	expected := map[string]bool{}
	for _, name := range r.options.expectedNames() {
		expected[fold(name)] = true
	}
	repeated := 0
	for _, cell := range cells {
		if expected[fold(cell)] {
			repeated++
		}
	}
	// A few could be values that happen to equal a name.
	return repeated > 0 && 2*repeated > min(len(cells), len(expected))
}

// defiesTraining reports whether no cell could be a value of the training column at its position.
func (r *reader) defiesTraining(cells, names []string) bool {
	for position, cell := range cells {
		field := r.options.like(names[position])
		if cell != "" && isMissingMeasure(cell) || field.Kind != table.Category && shapeOf(cell) != wordShape {
			return false
		}
		if _, known := newSpeller(field.Levels, r.options.KeepCase).respell(cell); known {
			return false
		}
	}
	return true
}

// firstRecordRecurs reports whether most cells of the first record come again in their columns.
func (s sample) firstRecordRecurs() bool {
	recurring := 0
	for position, cell := range s[0].cells {
		if slices.Contains(s[1:].values(position), cell) {
			recurring++
		}
	}
	return 2*recurring > len(s[0].cells)
}

// hasNumberedHeader recognises years over figures that are not years, and
// pandas' 0, 1, 2… over columns that are not all whole numbers.
func (s sample) hasNumberedHeader() bool {
	var labels []float64
	yearsBelow, onlyWholeBelow := false, true
	for position, cell := range s[0].cells {
		label, ok := table.Number.Parse(cell)
		if !ok {
			continue
		}
		labels = append(labels, label)
		for _, value := range s[1:].values(position) {
			number, ok := anyNumber(value)
			yearsBelow = yearsBelow || ok && isYear(number)
			onlyWholeBelow = onlyWholeBelow && ok && isWhole(number)
		}
		if strings.Contains(cell, ".") {
			return false
		}
	}
	if len(labels) < 2 || len(s) < 2 {
		return false
	}
	for i, label := range labels {
		if label != float64(i) {
			return all(labels, isYear) && !yearsBelow
		}
	}
	return len(labels) > 2 && !onlyWholeBelow
}

func isWhole(number float64) bool { return number == math.Trunc(number) }

func isYear(number float64) bool { return isWhole(number) && number >= 1900 && number <= 2100 }
