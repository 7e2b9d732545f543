package read

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// fold returns what texts have in common that differ only by letter case or Unicode form.
func fold(text string) string {
	return strings.ToLower(strings.Map(narrow, norm.NFC.String(text)))
}

// narrow turns the full-width forms of East Asian keyboards, and the no-break space, into ASCII.
func narrow(char rune) rune {
	switch {
	case char >= '！' && char <= '～':
		return char - '！' + '!'
	case char == '\u00a0':
		return ' '
	}
	return char
}

// speller finds the training level that a value stands for.
type speller struct {
	exact    map[string]bool
	near     map[string]string
	keepCase bool
}

func newSpeller(levels []string, keepCase bool) speller {
	s := speller{exact: map[string]bool{}, near: map[string]string{}, keepCase: keepCase}
	for _, level := range slices.Backward(levels) {
		s.exact[level], s.near[s.key(level)] = true, level
	}
	return s
}

// key ignores a last dot, with which the rows of C4.5's data files end.
func (s speller) key(value string) string {
	if value = strings.TrimSuffix(value, "."); s.keepCase {
		return value
	}
	return fold(value)
}

// respell returns the level for a value, or else the value itself.
func (s speller) respell(value string) (spelling string, known bool) {
	if s.exact[value] {
		return value, true
	}
	if level, found := s.near[s.key(value)]; found {
		return level, true
	}
	return value, false
}
