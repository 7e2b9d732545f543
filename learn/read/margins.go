package read

import (
	"math"
	"slices"
	"strings"
)

// titleCount returns how many records stand above the table. A short row of data
// must not pass for one, so anything but a lone phrase needs an evident header below it.
func (r *reader) titleCount(s sample) int {
	width, _ := s.usualWidth()
	end := slices.IndexFunc(s, func(next record) bool {
		return !isComment(next) && len(next.cells) >= width && 2*next.filled() > width
	})
	headerBelow := end > 0 && r.options.Header != NoHeader
	if headerBelow && (r.repeatsNames(s[end].cells) || s[end:].hasEvidentHeader()) {
		return end
	}
	// A spreadsheet pads a title with separators. So does a row with one value, but not above a row of words.
	mayBePadded := headerBelow && width > 2 && all(s[end].cells, func(cell string) bool { return shapeOf(cell) == wordShape })
	return max(0, slices.IndexFunc(s, func(next record) bool {
		isPhrase := next.isEmptyFrom(1) && shapeOf(next.cells[0]) == wordShape
		isTitle := len(next.cells) != width && (isPhrase || isComment(next)) || isPhrase && mayBePadded
		return !isTitle
	}))
}

func isComment(r record) bool { return hasPrefix(r.cells[0], "# ", "##") }

// isSubheader recognises a row of units, or the rule under a Markdown header, as the first record.
func (s sample) isSubheader() bool {
	if len(s) < 2 {
		return false
	}
	units, rules := 0, 0
	for position, cell := range s[0].cells {
		isBracketed := hasPrefix(cell, "(", "[") && shapeOf(cell) == wordShape
		isDash := cell == "-" && len(s[0].cells) > 1
		switch {
		case len(cell) >= len("---") && strings.Trim(cell, "-:") == "":
			rules++
		case (isUnit(cell) || isBracketed || isDash) && usualShape(s[1:].values(position)) != wordShape:
			units++
		case cell != "" && !isDash:
			return false
		}
	}
	return units > 0 || rules == s[0].filled()
}

// dropTotals removes a last row that is labelled as a total and holds the sum of some column.
func (r *reader) dropTotals() {
	g := &r.grid
	last := len(g.lines) - 1
	isLabelled := slices.ContainsFunc(g.columns, func(column *rawColumn) bool {
		label := strings.TrimSuffix(fold(g.cell(column.cells[last])), ":")
		return slices.Contains([]string{"total", "totals", "grand total", "sum"}, label)
	})
	if last < 2 || !isLabelled || !slices.ContainsFunc(g.columns, g.endsInSum) {
		return
	}
	r.notes.add("Skipped the row of totals on %s.", lineName(g.lines[last]))
	g.lines = g.lines[:last]
	for _, column := range g.columns {
		column.cells = column.cells[:last]
	}
}

func (g *grid) endsInSum(column *rawColumn) bool {
	const tolerance = 1e-4 // The cells may be rounded.
	last := len(column.cells) - 1
	for _, decimal := range []Decimal{DecimalPoint, DecimalComma} {
		parser := numberParser{decimal: decimal}
		total, ok := parser.parse(g.cell(column.cells[last]))
		if !ok || total == 0 {
			continue
		}
		sum := 0.0
		for _, cell := range column.cells[:last] {
			if value, ok := parser.parse(g.cell(cell)); ok {
				sum += value
			}
		}
		if math.Abs(sum-total) <= tolerance*math.Abs(total) {
			return true
		}
	}
	return false
}

const fence = "```"

// withoutClosingFence drops the last line of a Markdown code block. The first passes for a title.
func withoutClosingFence(text string) string {
	if !strings.HasPrefix(text, fence) {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, " \r\n"), fence)
}
