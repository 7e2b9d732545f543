package read

import "strings"

// parser reads a cell as a number or a date.
type parser interface {
	parse(cell string) (value float64, ok bool)
}

// convention is a choice between two ways to read a cell, such as 1.234 or 01/02/2024.
type convention[Way ~string] struct {
	// given is the way that an option chose, if one did.
	given Way
	ways  [2]Way
	// parser returns a parser for one way.
	parser func(Way) parser
	// matters rules out, cheaply, the cells that both ways would read alike.
	matters func(cell string) bool
	// habit returns the likelier way when nothing in the file tells, and whether it is safe to assume.
	habit func(cell string) (way Way, safe bool)
	// doubt returns the note for a guess.
	doubt func(Way) string
	// shown caches what each column shows.
	shown map[*rawColumn]evidence
}

// evidence is what a column's cells show about a convention.
type evidence struct {
	// lean counts the cells that only the first way can read, less those that only the second can.
	lean int
	// ambiguous is the first row that the two ways read differently, or -1.
	ambiguous int
}

// choose returns the way that the column shows, else the way that the other columns show, else a guess.
// With a guess that could be wrong comes a function that notes it.
func (c *convention[Way]) choose(r *reader, column *rawColumn) (way Way, noteDoubt func()) {
	noteDoubt = func() {}
	if c.given != "" {
		return c.given, noteDoubt
	}
	own := c.weigh(r, column)
	lean := own.lean
	if lean == 0 && own.ambiguous >= 0 {
		for _, other := range r.grid.columns {
			lean += c.weigh(r, other).lean
		}
	}
	switch {
	case lean < 0:
		return c.ways[1], noteDoubt
	case lean > 0 || own.ambiguous < 0:
		return c.ways[0], noteDoubt
	}
	way, safe := c.habit(r.grid.cell(column.cells[own.ambiguous]))
	if !safe {
		noteDoubt = func() { r.notes.add(c.doubt(way), r.grid.cite(column, own.ambiguous)) }
	}
	return way, noteDoubt
}

func (c *convention[Way]) weigh(r *reader, column *rawColumn) evidence {
	const enough = 20
	found, known := c.shown[column]
	if known {
		return found
	}
	found.ambiguous = -1
	first, second := c.parser(c.ways[0]), c.parser(c.ways[1])
	readable, unreadable := 0, 0
	for row, at := range column.cells {
		// A cancelled context stays so, and the caller's own loop returns its error.
		if max(found.lean, -found.lean, unreadable-readable) >= enough || r.advance(1) != nil {
			break
		}
		cell := r.grid.cell(at)
		if !c.matters(cell) || isMissingMeasure(cell) {
			continue
		}
		one, firstReads := first.parse(cell)
		other, secondReads := second.parse(cell)
		switch {
		case !firstReads && !secondReads:
			unreadable++
			continue
		case !secondReads:
			found.lean++
		case !firstReads:
			found.lean--
		case one != other && found.ambiguous < 0:
			found.ambiguous = row
		}
		readable++
	}
	if unreadable > readable {
		found.lean = 0 // Text says nothing about the file's numbers.
	}
	c.shown[column] = found
	return found
}

func (r *reader) decimalConvention() *convention[Decimal] {
	return &convention[Decimal]{
		given:  r.options.Decimal,
		ways:   [2]Decimal{DecimalPoint, DecimalComma},
		parser: func(way Decimal) parser { return &numberParser{decimal: way} },
		matters: func(cell string) bool {
			return digitRun(cell) < len(cell)
		},
		habit: func(cell string) (Decimal, bool) {
			hasComma := strings.Contains(cell, ",")
			if r.separator == Semicolon && hasComma {
				return DecimalComma, false
			}
			return DecimalPoint, r.separator != Semicolon && !hasComma
		},
		doubt: func(way Decimal) string {
			return "Assumed a decimal " + string(way) + " in %s, which could be read either way; set decimal to point or comma."
		},
		shown: map[*rawColumn]evidence{},
	}
}

func (r *reader) dateConvention() *convention[DateOrder] {
	return &convention[DateOrder]{
		given:   r.options.Dates,
		ways:    [2]DateOrder{DayFirst, MonthFirst},
		parser:  func(way DateOrder) parser { return &dateParser{order: way} },
		matters: func(cell string) bool { return digitRun(cell) == 1 || digitRun(cell) == 2 },
		habit: func(cell string) (DateOrder, bool) {
			hasDots := cell[digitRun(cell)] == '.'
			if hasDots || r.separator == Semicolon {
				return DayFirst, hasDots
			}
			return MonthFirst, false
		},
		doubt: func(way DateOrder) string {
			return "Assumed " + string(way) + " dates in %s, which could be read either way; set dates to day-first or month-first."
		},
		shown: map[*rawColumn]evidence{},
	}
}
