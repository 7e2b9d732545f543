package read

import (
	"math"
	"slices"
	"strings"
	"time"

	"coppice/learn/table"
)

// parser reads a cell as a number or a date.
type parser interface {
	parse(cell string) (value float64, ok bool)
}

// convention is a choice between two ways to read a cell, such as 1.234 or 01/02/2024.
type convention[Way ~string] struct {
	option string
	// given and usual come from the options. used is given, or else the way of the first column that needed one.
	given, usual, used Way
	ways               [2]Way
	// parser returns a parser for one way.
	parser func(Way) parser
	// matters rules out, cheaply, the cells that both ways would read alike.
	matters func(cell string) bool
	// habit returns the likelier way when nothing in the file tells, and whether it is safe to assume.
	habit func(cell string) (way Way, safe bool)
	// doubt returns the note for a guess.
	doubt func(Way) string
	// label words an answer, given the value that it makes of a cell.
	label func(Way, float64) string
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

// choose returns the way that the column shows, else the way that the other columns show, else the usual one, else a guess.
func (c *convention[Way]) choose(r *reader, column *rawColumn) (way Way, inDoubt bool) {
	if c.given != "" {
		return c.given, false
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
		return c.ways[1], false
	case lean > 0 || own.ambiguous < 0:
		return c.ways[0], false
	case c.usual != "":
		return c.usual, false
	}
	way, safe := c.habit(r.grid.cell(column.cells[own.ambiguous]))
	return way, !safe
}

func (c *convention[Way]) other(way Way) Way {
	if way == c.ways[0] {
		return c.ways[1]
	}
	return c.ways[0]
}

// adopt records that a column was read in the chosen way, and owns up to any doubt.
func (c *convention[Way]) adopt(r *reader, column *rawColumn, way Way, inDoubt bool) {
	own := c.shown[column]
	if c.used == "" && (own.lean != 0 || own.ambiguous >= 0) {
		c.used = way
	}
	if !inDoubt {
		return
	}
	r.notes.add(c.doubt(way), r.grid.cite(column, own.ambiguous))
	if slices.ContainsFunc(r.questions, func(asked Question) bool { return asked.Option == c.option }) {
		return
	}
	cell := r.grid.cell(column.cells[own.ambiguous])
	question := Question{Option: c.option, Prompt: "What is " + quoteAt(cell, r.grid.lines[own.ambiguous]) + ", in column " + quote(column.name) + "?"}
	for _, way := range []Way{way, c.other(way)} {
		value, _ := c.parser(way).parse(cell)
		question.Answers = append(question.Answers, Answer{string(way), c.label(way, value)})
	}
	r.questions = append(r.questions, question)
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
		option: "decimal",
		given:  r.options.Decimal,
		usual:  r.options.Usual.Decimal,
		used:   r.options.Decimal,
		label: func(way Decimal, value float64) string {
			if isWhole(value) && math.Abs(value) >= 1000 {
				return table.Number.Format(value) + " (the mark separates thousands)"
			}
			return table.Number.Format(value) + " (a decimal " + string(way) + ")"
		},
		ways:   [2]Decimal{DecimalPoint, DecimalComma},
		parser: func(way Decimal) parser { return &numberParser{decimal: way} },
		matters: func(cell string) bool {
			return digitRun(cell) < len(cell)
		},
		habit: func(cell string) (Decimal, bool) {
			hasComma := strings.Contains(cell, ",")
			if r.guessed.Separator == Semicolon && hasComma {
				return DecimalComma, false
			}
			return DecimalPoint, r.guessed.Separator != Semicolon && !hasComma
		},
		doubt: func(way Decimal) string {
			return "Assumed a decimal " + string(way) + " in %s, which could be read either way; set decimal to point or comma."
		},
		shown: map[*rawColumn]evidence{},
	}
}

func (r *reader) dateConvention() *convention[DateOrder] {
	return &convention[DateOrder]{
		option: "dates",
		given:  r.options.Dates,
		usual:  r.options.Usual.Dates,
		used:   r.options.Dates,
		label: func(way DateOrder, value float64) string {
			return time.Unix(int64(value), 0).UTC().Format("2 January 2006") + " (" + strings.Replace(string(way), "-", " ", 1) + ")"
		},
		ways:    [2]DateOrder{DayFirst, MonthFirst},
		parser:  func(way DateOrder) parser { return &dateParser{order: way} },
		matters: func(cell string) bool { return digitRun(cell) == 1 || digitRun(cell) == 2 },
		habit: func(cell string) (DateOrder, bool) {
			hasDots := cell[digitRun(cell)] == '.'
			if hasDots || r.guessed.Separator == Semicolon {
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
