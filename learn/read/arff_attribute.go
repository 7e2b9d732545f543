package read

import (
	"math"
	"slices"
	"strings"
	"time"

	"coppice/learn/table"
)

// attribute is an ARFF column's declaration. A string attribute is a category that is not nominal.
type attribute struct {
	table.Field
	nominal bool
	// layout is a date's format, in Go's notation.
	layout string
}

// readAttribute reads the rest of an @attribute line.
func readAttribute(l *lexer) *attribute {
	a := &attribute{Field: table.Field{Name: strings.Clone(l.text(l.next())), Kind: table.Category}}
	switch kind := strings.ToLower(l.text(l.next())); kind {
	case "{":
		a.readLevels(l)
	case "numeric", "real", "integer":
		a.Kind = table.Number
		l.skipLine() // A range may follow, which Weka ignores too.
	case "string":
	case "date":
		a.Kind, a.layout = table.Date, "2006-01-02T15:04:05"
		if pattern := l.next(); pattern.isText() {
			a.layout = dateLayout(l, l.text(pattern))
		}
	default:
		l.fail("gives %s the type %s; the types are numeric, real, integer, string, date and {a, b}", quote(a.Name), quote(kind))
	}
	return a
}

func (a *attribute) readLevels(l *lexer) {
	a.nominal = true
	seen := map[string]bool{"": true}
	for next := l.next(); next.kind != closeBrace; next = l.next() {
		if !next.isText() {
			l.fail("does not close the values of %s with }", quote(a.Name))
			return
		}
		if level := l.text(next); !seen[level] {
			seen[level] = true
			a.Levels = append(a.Levels, strings.Clone(level))
		}
	}
}

// dateFields translates the fields of Java's SimpleDateFormat.
var dateFields = map[string]string{
	"yyyy": "2006", "yy": "06", "MMMM": "January", "MMM": "Jan", "MM": "01", "M": "1", "dd": "02", "d": "2",
	"EEEE": "Monday", "EEE": "Mon", "HH": "15", "H": "15", "hh": "03", "h": "3", "mm": "04", "m": "4",
	"ss": "05", "s": "5", "SSS": "000", "a": "PM", "Z": "Z0700", "X": "Z07", "XX": "Z0700", "XXX": "Z07:00",
}

func dateLayout(l *lexer, pattern string) string {
	var layout strings.Builder
	for rest := pattern; rest != ""; {
		run := rest[:len(rest)-len(strings.TrimLeft(rest, rest[:1]))]
		switch lower := rest[0] | ' '; {
		case rest[0] == '\'':
			run, rest, _ = strings.Cut(rest[1:], "'")
		case lower < 'a' || lower > 'z':
			run, rest = rest[:1], rest[1:]
		case dateFields[run] == "":
			l.fail("has the date format %s, whose %s is not supported", quote(pattern), quote(run))
			return ""
		default:
			run, rest = dateFields[run], rest[len(run):]
		}
		layout.WriteString(run)
	}
	return layout.String()
}

// zero spells the number or date that a sparse row leaves out.
func (a *attribute) zero() string {
	if a.Kind == table.Date {
		return time.Unix(0, 0).UTC().Format(a.layout)
	}
	return "0"
}

// parse reads a number or a date exactly as declared.
func (a *attribute) parse(cell string) (float64, bool) {
	if a.Kind == table.Number {
		return table.Number.Parse(cell)
	}
	moment, err := time.ParseInLocation(a.layout, cell, time.UTC)
	return secondsOf(moment), err == nil
}

// declaredColumn types a column as its attribute says. A cell that does not fit is an error.
func (t typist) declaredColumn(raw *rawColumn) (*table.Column, error) {
	if raw.declared.Kind == table.Category {
		return t.declaredCategories(raw)
	}
	values := make([]float64, len(raw.cells))
	for row, at := range raw.cells {
		if err := t.advance(1); err != nil {
			return nil, err
		}
		cell := t.grid.cell(at)
		value, ok := raw.declared.parse(cell)
		if !ok && !isMissingMeasure(cell) {
			return nil, t.misfit(raw, row, "a "+string(raw.declared.Kind))
		}
		if values[row] = value; !ok {
			values[row] = math.NaN()
			t.countMissing(raw, cell)
		}
	}
	return &table.Column{Field: table.Field{Name: raw.name, Kind: raw.declared.Kind}, Numbers: values}, nil
}

func (t typist) declaredCategories(raw *rawColumn) (*table.Column, error) {
	declared := raw.declared
	column, err := t.encode(raw, slices.Clip(declared.Levels), func(cell string) bool { return cell == "" })
	if err != nil {
		return nil, err
	}
	if column.Declared = declared.nominal; column.Declared {
		for _, level := range column.Levels[len(declared.Levels):] {
			if level != arffMissing || !slices.Contains(t.options.Keep, level) {
				return nil, t.misfit(raw, t.grid.firstRow(raw, level), "one of its declared values")
			}
		}
	}
	t.matchLevels(column)
	return column, nil
}

func (t typist) misfit(raw *rawColumn, row int, expected string) error {
	return fail(ErrARFF, t.grid.lines[row], "has %s for %s, which is not %s", quote(t.grid.cell(raw.cells[row])), quote(raw.name), expected)
}
