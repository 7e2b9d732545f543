package read

import (
	"context"
	"strings"

	"coppice/learn/table"
)

// Values rewrites the typed or pasted cells of one column in the form that kind.Parse reads, with "" for missing.
// A cell that it cannot read stays as it is. So does one that neither the other cells nor the options settle.
//
// The table shows numbers with a point, so 1.234 is read with a decimal comma only beside cells such as 3,50.
func Values(kind table.Kind, texts []string, options Options) []string {
	r := &reader{ctx: context.Background(), options: options}
	column := &rawColumn{}
	for _, text := range texts {
		column.cells = append(column.cells, r.grid.store(strings.TrimFunc(text, isPadding)))
	}
	var rewrite func(cell string) (string, bool)
	switch kind {
	case table.Number:
		rewrite = r.decimalConvention().rewriter(r, column, kind)
	case table.Date:
		rewrite = r.dateConvention().rewriter(r, column, kind)
	default:
		rewrite = func(cell string) (string, bool) {
			if isMissingCategory(cell, options.Keep) {
				return "", true
			}
			return cell, true
		}
	}
	values := make([]string, len(texts))
	for row, at := range column.cells {
		var ok bool
		if values[row], ok = rewrite(r.grid.cell(at)); !ok {
			values[row] = texts[row]
		}
	}
	return values
}

func (c *convention[Way]) rewriter(r *reader, column *rawColumn, kind table.Kind) func(string) (string, bool) {
	way, inDoubt := c.choose(r, column)
	chosen, other := c.parser(way), c.parser(c.other(way))
	trustsShownForm := c.weigh(r, column).lean >= 0
	return func(cell string) (string, bool) {
		if isMissingMeasure(cell) {
			return "", true
		}
		if value, ok := kind.Parse(cell); ok && trustsShownForm {
			return kind.Format(value), true
		}
		value, ok := chosen.parse(cell)
		if rival, rivalReads := other.parse(cell); inDoubt && rivalReads && rival != value {
			return "", false
		}
		return kind.Format(value), ok
	}
}
