package read

import (
	"cmp"
	"math"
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
	if r.guessed.Separator = cmp.Or(r.options.Separator, named); r.guessed.Separator == "" {
		r.guessed.Separator = r.guessSeparator(s)
	}
	s.separator = r.guessed.Separator.char()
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
// In a tie it takes the one that makes sense of more quotes.
func (r *reader) guessSeparator(s scanner) Separator {
	var best, rival Separator
	bestFit, bestQuoted := 0.0, 0
	for _, separator := range separators {
		s.separator = separator.char()
		records, err := takeSample(s)
		fit, quoted := records.fit(err != nil), 0
		for _, next := range records {
			quoted += next.quoted
		}
		switch order := cmp.Or(cmp.Compare(fit, bestFit), cmp.Compare(quoted, bestQuoted)); {
		case fit == 0:
		case order > 0:
			best, rival, bestFit, bestQuoted = separator, "", fit, quoted
		case order == 0:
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

// fit returns the share of records that have the usual width, or 0 if the splits look like chance.
// A broken quote, which ended the sample, counts as one more record.
func (s sample) fit(broken bool) float64 {
	_, alike := s.usualWidth()
	if alike == 0 && broken || len(s) == 0 {
		return math.SmallestNonzeroFloat64 // Unless another fits, the file is broken or has only separators.
	}
	fit := float64(alike) / float64(len(s))
	if broken {
		fit = float64(alike) / float64(len(s)+1)
	}
	endsInTable := alike > 1 && all(s[len(s)-2:], isSplit)
	if isSplit(s[0]) || fit > 0.5 || endsInTable {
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
