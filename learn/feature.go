package learn

import "coppice/learn/table"

// feature is a column as the splitter sees it: one small whole number a row.
type feature struct {
	column int // Its place in the table.
	// ranks index values or levels. A missing cell has the rank bins(), after every other.
	ranks []int32
	// values are the distinct numbers in ascending order.
	values []float64
	// levels are the categories, as declared or in order of first appearance.
	levels      []string
	categorical bool
	declared    bool
}

func newFeature(t *table.Table, index int, rows []int32, sorter *ranker) feature {
	column := t.Columns[index]
	if column.Kind == table.Category {
		return codeLevels(index, gather(column.Codes, rows), column.Levels, column.Declared)
	}
	ranks, values := sorter.rank(column.Numbers, rows)
	return feature{column: index, ranks: ranks, values: values}
}

func (f *feature) bins() int32 { return int32(len(f.values) + len(f.levels)) }

// codeLevels renumbers codes in place, so that the tree depends on the rows it learns from and not on
// the edits or the other rows of their table. A code outside levels is missing.
func codeLevels(column int, codes []int32, levels []string, declared bool) feature {
	f := feature{column: column, ranks: codes, categorical: true, declared: declared}
	numberFromOne := make([]int32, len(levels))
	add := func(code int32) {
		f.levels = append(f.levels, levels[code])
		numberFromOne[code] = int32(len(f.levels))
	}
	if declared {
		for code := range levels {
			add(int32(code))
		}
	}
	for _, code := range codes {
		if uint32(code) < uint32(len(levels)) && numberFromOne[code] == 0 {
			add(code)
		}
	}
	missing := f.bins()
	for row, code := range codes {
		if uint32(code) < uint32(len(levels)) {
			codes[row] = numberFromOne[code] - 1
		} else {
			codes[row] = missing
		}
	}
	return f
}
