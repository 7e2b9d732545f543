package read

import (
	"math"
	"slices"
	"strings"

	"coppice/learn/table"
	"coppice/learn/words"
)

// measures are a column's cells read as numbers or dates.
type measures struct {
	values  []float64
	known   int
	missing tally
	// strays are the rows that hold something else, and words their first few distinct texts.
	strays []int
	words  []string
}

const (
	// fewWords is how many distinct words may stand for "no figure", however often they occur.
	fewWords = 3
	// rareShare is the share of cells, one in so many, that may hold any other text.
	rareShare = 20
	// fewValues is how many distinct numbers could well be the levels of a category.
	fewValues = 10
)

// measure parses a column. Unless forced, it returns nil once the column is plainly text.
func (t typist) measure(raw *rawColumn, p parser, forced bool) (*measures, error) {
	const textAfter = 100
	m := &measures{values: make([]float64, 0, min(len(raw.cells), textAfter))}
	for row, at := range raw.cells {
		if err := t.advance(1); err != nil {
			return nil, err
		}
		if row == textAfter {
			m.values = slices.Grow(m.values, len(raw.cells)-row)
		}
		cell := t.grid.cell(at)
		if value, ok := p.parse(cell); ok {
			m.values = append(m.values, value)
			m.known++
			continue
		}
		m.values = append(m.values, math.NaN())
		if isMissingMeasure(cell) {
			m.missing.add(cell, 1)
			continue
		}
		m.strays = append(m.strays, row)
		if len(m.words) <= fewWords && !slices.Contains(m.words, cell) {
			m.words = append(m.words, cell)
		}
		if !forced && m.known == 0 && len(m.strays) >= textAfter {
			return nil, nil
		}
	}
	return m, nil
}

// fit reports whether the strays are slips among measures, and not values of a category.
func (m *measures) fit() bool {
	strays := len(m.strays)
	if strays == 0 || m.known <= strays {
		return m.known > strays
	}
	var distinct []float64
	for _, value := range m.values {
		if !math.IsNaN(value) && !slices.Contains(distinct, value) {
			if distinct = append(distinct, value); len(distinct) > fewValues {
				return len(m.words) <= fewWords || strays*rareShare <= m.known
			}
		}
	}
	if !all(distinct, isCount) {
		return strays == 1 || strays*rareShare <= m.known
	}
	// Among 1, 2 and 3, "3+" is a level. So is "more", unless it is too rare to be meant.
	const veryRareShare = 100
	return !slices.ContainsFunc(m.words, isRange) && (strays == 1 && m.known >= fewValues || strays*veryRareShare <= m.known)
}

func isCount(value float64) bool { return isWhole(value) && math.Abs(value) <= 2*fewValues }

// isRange recognises "3+", ">5", "4-6" and "5more".
func isRange(word string) bool {
	return strings.ContainsAny(word, "0123456789") && (strings.ContainsAny(word, "+<>≤≥-–") || strings.Contains(word, "more"))
}

// accept makes a column of the measures, and notes what was missing or stray.
func (t typist) accept(raw *rawColumn, kind table.Kind, m *measures) *table.Column {
	column := &table.Column{Field: table.Field{Name: raw.name, Kind: kind}, Numbers: m.values}
	for i, spelling := range m.missing.texts {
		t.missing.add(spelling, m.missing.counts[i])
	}
	if len(m.strays) == 0 {
		return column
	}
	column.Strays = make(map[int]string, len(m.strays))
	for _, row := range m.strays {
		column.Strays[row] = strings.Clone(t.grid.cell(raw.cells[row]))
	}
	t.notes.add("Counted text among numbers or dates as missing: %s; to keep it, list the column in categories.",
		words.Count(len(m.strays), "cell")+" of "+t.grid.cite(raw, m.strays[0]))
	return column
}

// settle returns the column if the measures fit, and notes a near miss if they do not.
func (t typist) settle(raw *rawColumn, kind table.Kind, m *measures, forced bool) *table.Column {
	if forced || m.fit() {
		return t.accept(raw, kind, m)
	}
	if m.known > len(m.strays) {
		t.notes.add("Read as categories, since text stands among the numbers or dates: %s.", t.grid.cite(raw, m.strays[0]))
	}
	return nil
}

// dates returns the column as dates, or nil if it is not forced and holds something else.
func (t typist) dates(raw *rawColumn, forced bool) (*table.Column, error) {
	order, inDoubt := t.orders.choose(t.reader, raw)
	m, err := t.measure(raw, &dateParser{order: order}, forced)
	if m == nil {
		return nil, err
	}
	column := t.settle(raw, table.Date, m, forced)
	if column != nil {
		t.orders.adopt(t.reader, raw, order, inDoubt)
	}
	return column, nil
}
