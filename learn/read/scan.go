package read

import (
	"strings"
	"unicode"

	"coppice/learn/read/formula"
)

// scanner splits delimited text into records.
//
// encoding/csv will not do: it ends no line at a lone CR, allows no space after a closing
// quote, allocates for each record, and takes bare quotes only by also hiding unclosed ones.
type scanner struct {
	grid      *grid
	separator byte
	at        int // The offset of the next byte,
	line      int // and its line.
	cells     []span
	quoted    int // How many cells of the last record were in quotes.
}

func (s *scanner) more() bool { return s.at < len(s.grid.text) }

// record returns the next record's cells, trimmed and unquoted, which hold until the next call.
// It keeps at most one cell more than the limit allows.
func (s *scanner) record() ([]span, error) {
	text := s.grid.text
	s.cells, s.quoted = s.cells[:0], 0
	for {
		start, end := s.at, s.cellEnd(s.at)
		cell := spanOf(start, end)
		s.at = end
		if start < end && (mayNeedCleaning(text[start]) || mayNeedCleaning(text[end-1])) {
			var err error
			if cell, err = s.clean(cell); err != nil {
				return nil, err
			}
		}
		if len(s.cells) <= maxColumns {
			s.cells = append(s.cells, cell)
		}
		if s.at == len(text) || text[s.at] != s.separator {
			break
		}
		s.at++
	}
	s.at += lineEndSize(text[s.at:])
	s.line++
	return s.cells, nil
}

// mayNeedCleaning is true of quotes, spaces and all that is not ASCII, and of little else.
func mayNeedCleaning(char byte) bool { return char <= '\'' || char > unicode.MaxASCII }

// lineEndSize returns how many bytes of rest, which starts at the end of a line, are the line break.
func lineEndSize(rest string) int {
	if strings.HasPrefix(rest, "\r\n") {
		return 2
	}
	return min(1, len(rest))
}

// cellEnd returns the offset of the next separator or line end.
func (s *scanner) cellEnd(at int) int {
	text, separator := s.grid.text, s.separator
	for ; at < len(text); at++ {
		if char := text[at]; char == separator || char <= '\r' && (char == '\n' || char == '\r') {
			break
		}
	}
	return at
}

// clean takes the spaces, the quotes and the formula guard off a cell.
func (s *scanner) clean(cell span) (span, error) {
	cell = s.trim(cell)
	if strings.HasPrefix(s.grid.cell(cell), `"`) {
		var err error
		if cell, err = s.unquote(cell); err != nil {
			return span{}, err
		}
	}
	if formula.IsGuarded(s.grid.cell(cell)) {
		cell.start++
	}
	return cell, nil
}

func (s *scanner) trim(cell span) span {
	text := s.grid.cell(cell)
	if text == "" || isVisible(text[0]) && isVisible(text[len(text)-1]) {
		return cell
	}
	rest := strings.TrimLeftFunc(text, isPadding)
	start := int(cell.end) - len(rest)
	return spanOf(start, start+len(strings.TrimRightFunc(rest, isPadding)))
}

func isVisible(char byte) bool { return char > ' ' && char <= unicode.MaxASCII }

func isPadding(char rune) bool {
	return char == 0 || char == '\ufeff' || char == '\u200b' || unicode.IsSpace(char)
}

// unquote reads the quoted cell that begins with opening, and may run on past it.
func (s *scanner) unquote(opening span) (span, error) {
	text, start := s.grid.text, int(opening.start)+1
	closing, doubled := closingQuote(text, start)
	if closing < 0 {
		return span{}, s.unclosed()
	}
	end := s.cellEnd(closing + 1)
	if !s.trim(spanOf(closing+1, end)).isEmpty() {
		if closing < s.at {
			return opening, nil // As in `"Big" Joe`: the quotes are part of the text.
		}
		return span{}, s.unclosed()
	}
	if closing > s.at {
		s.line += lineBreaks(text[s.at:closing])
	}
	s.at = end
	s.quoted++
	if !doubled {
		return s.trim(spanOf(start, closing)), nil
	}
	first := s.grid.end()
	for part := range strings.SplitAfterSeq(text[start:closing], `""`) {
		s.grid.store(strings.TrimSuffix(part, `"`))
	}
	return s.trim(spanOf(first, s.grid.end())), nil
}

func (s *scanner) unclosed() error {
	return fail(ErrQuote, s.line, `opens a quote that does not close at the end of a cell; write a quote inside quotes as ""`)
}

// closingQuote returns the offset of the first quote from at that is not doubled, or -1.
func closingQuote(text string, at int) (closing int, passedDoubled bool) {
	for {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return -1, false
		}
		if at += next; !strings.HasPrefix(text[at:], `""`) {
			return at, passedDoubled
		}
		at, passedDoubled = at+2, true
	}
}
