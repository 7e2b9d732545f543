package table

import (
	"iter"
	"slices"
)

// Spans lists rows as runs, each a first row and a count. The runs may come in any order.
type Spans [][2]int

// SpansOf joins consecutive rows into runs.
func SpansOf(rows []int32) (spans Spans) {
	for i, row := range rows {
		if i > 0 && row == rows[i-1]+1 {
			spans[len(spans)-1][1]++
		} else {
			spans = append(spans, [2]int{int(row), 1})
		}
	}
	return spans
}

// Len returns the number of rows.
func (s Spans) Len() (rows int) {
	for _, span := range s {
		rows += span[1]
	}
	return rows
}

// All yields the rows in order.
func (s Spans) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, span := range s {
			for row := span[0]; row < span[0]+span[1]; row++ {
				if !yield(row) {
					return
				}
			}
		}
	}
}

func (s Spans) distinctWithin(rows int) bool {
	free := 0
	for _, span := range slices.SortedFunc(slices.Values(s), func(a, b [2]int) int { return a[0] - b[0] }) {
		if span[0] < free || span[1] < 1 || span[1] > rows-span[0] {
			return false
		}
		free = span[0] + span[1]
	}
	return true
}
