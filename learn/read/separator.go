package read

import (
	"cmp"
	"strings"
)

// separators are in order of preference: a comma is likelier inside a cell than a semicolon is.
var separators = []Separator{Tab, Semicolon, Comma, Bar}

// char returns the separator's byte. With no separator it is one that UTF-8 never holds.
func (s Separator) char() byte {
	switch s {
	case Comma:
		return ','
	case Semicolon:
		return ';'
	case Tab:
		return '\t'
	case Bar:
		return '|'
	default:
		return 0xff
	}
}

// startScanner settles the separator, and returns a scanner that is past any line that names it.
func (r *reader) startScanner() scanner {
	s := scanner{grid: &r.grid, line: 1}
	named, size := separatorLine(r.grid.text)
	if named != "" {
		s.at, s.line = size, 2
	}
	if r.separator = cmp.Or(r.options.Separator, named); r.separator == "" {
		r.separator = r.guessSeparator(s)
	}
	s.separator = r.separator.char()
	return s
}

// separatorLine reads Excel's opening line, such as "sep=;".
func separatorLine(text string) (named Separator, size int) {
	line, rest := cutLine(text)
	for _, separator := range separators {
		if strings.EqualFold(strings.Trim(line, `" `), "sep="+string(rune(separator.char()))) {
			return separator, len(text) - len(rest)
		}
	}
	return "", 0
}

func cutLine(text string) (line, rest string) {
	end := (&scanner{grid: &grid{text: text}, separator: '\n'}).cellEnd(0)
	return text[:end], text[end+lineEndSize(text[end:]):]
}

// guessSeparator returns the one that splits the most records alike, or none for a single column.
func (r *reader) guessSeparator(s scanner) Separator {
	var best, rival Separator
	bestFit := 0.0
	for _, separator := range separators {
		s.separator = separator.char()
		switch fit := separatorFit(s); {
		case fit > bestFit:
			best, rival, bestFit = separator, "", fit
		case fit == bestFit && fit > 0:
			rival = separator
		}
	}
	if best == Comma && r.isColumnOfDecimalCommas(s) {
		return ""
	}
	if rival != "" {
		r.notes.add("Split cells at each %s; if the "+string(rival)+" is meant, set separator.", string(best))
	}
	return best
}

// separatorFit returns the share of records that have the usual width, or 0 if splits look like chance.
func separatorFit(s scanner) float64 {
	records, err := takeSample(s)
	_, alike := records.usualWidth()
	if alike == 0 {
		return 0
	}
	fit := float64(alike) / float64(len(records))
	if err != nil {
		fit = float64(alike) / float64(len(records)+1)
	}
	endsInTable := alike > 1 && all(records[len(records)-2:], isSplit)
	if isSplit(records[0]) || fit > 0.5 || endsInTable {
		return fit
	}
	return 0
}

func isSplit(r record) bool { return len(r.cells) > 1 }

// isColumnOfDecimalCommas tells "price / 3,50 / 12,25" from two columns under a title.
func (r *reader) isColumnOfDecimalCommas(s scanner) bool {
	s.separator = Separator("").char()
	lines, err := takeSample(s)
	if err != nil || len(lines) == 0 || r.options.Decimal == DecimalPoint || len(r.options.expectedNames()) > 2 {
		return false
	}
	name, parser := lines[0].cells[0], numberParser{decimal: DecimalComma}
	return !strings.Contains(name, ",") && shapeOf(name) == wordShape &&
		all(lines[1:].values(0), func(cell string) bool {
			_, ok := parser.parse(cell)
			return ok
		})
}
