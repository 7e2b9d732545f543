package read

import "slices"

// sampledRecords is how many records the guesses at a file's layout look at.
const sampledRecords = 200

// record is a row of the sample.
type record struct {
	cells  []string
	line   int
	start  int // Its offset in the text.
	quoted int // How many cells were in quotes.
}

// filled counts the cells that are not empty.
func (r record) filled() int {
	filled := 0
	for _, cell := range r.cells {
		if cell != "" {
			filled++
		}
	}
	return filled
}

// isEmptyFrom reports whether the record has no text at that position or after it.
func (r record) isEmptyFrom(position int) bool {
	return record{cells: r.cells[min(position, len(r.cells)):]}.filled() == 0
}

// sample is the first records of a file that are not empty.
type sample []record

// takeSample reads ahead on a copy of the scanner. With an error, it returns the records before it.
func takeSample(s scanner) (sample, error) {
	s.grid, s.cells = &grid{text: s.grid.text}, nil
	var records sample
	for s.more() && len(records) < sampledRecords {
		next := record{line: s.line, start: s.at}
		cells, err := s.record()
		if err != nil {
			return records, err
		}
		if allEmpty(cells) {
			continue
		}
		next.quoted = s.quoted
		for _, cell := range cells {
			next.cells = append(next.cells, s.grid.cell(cell))
		}
		records = append(records, next)
	}
	return records, nil
}

// usualWidth returns the commonest number of cells above one, and how many records have it.
// If no record is split, the width is 1.
func (s sample) usualWidth() (width, records int) {
	width = 1
	counts := map[int]int{}
	for _, next := range s {
		if size := len(next.cells); size > 1 {
			if counts[size]++; counts[size] > records {
				width, records = size, counts[size]
			}
		}
	}
	return width, records
}

// values returns the cells at a position that are not missing.
func (s sample) values(position int) []string {
	var values []string
	for _, next := range s {
		if position < len(next.cells) && !isMissingMeasure(next.cells[position]) {
			values = append(values, next.cells[position])
		}
	}
	return values
}

func all[Item any](items []Item, holds func(Item) bool) bool {
	return !slices.ContainsFunc(items, func(item Item) bool { return !holds(item) })
}
