package read

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// affixes are the text before and after a number's digits, and what it means.
type affixes struct {
	before, after string
	invalid       bool
	negative      bool
	// accounting says that the sign is a pair of brackets, or a minus after the digits.
	accounting bool
	unit       string
}

func readAffixes(before, after string) affixes {
	a := affixes{before: before, after: after}
	isJoined := len(after) == 1 && unicode.IsLetter(rune(after[0])) // 1990s and 4g are no measures.
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	if before, a.negative = cutEnd(before, "("); a.negative {
		if after, a.accounting = cutEnd(after, ")"); !a.accounting {
			a.invalid = true
			return a
		}
	} else if before, a.negative = cutEnd(before, "-", "−", "–"); !a.negative {
		after, a.accounting = cutEnd(after, "-")
		before, a.negative = strings.TrimPrefix(before, "+"), a.accounting
	}
	if before != "" {
		a.unit, a.invalid = before, after != "" || !isCurrency(before)
	} else if after != "" {
		a.unit, a.invalid = after, isJoined || !isUnit(after)
	}
	return a
}

// cutEnd takes one of the signs off either end of the text.
func cutEnd(text string, signs ...string) (rest string, found bool) {
	for _, sign := range signs {
		if rest, found = strings.CutPrefix(text, sign); !found {
			rest, found = strings.CutSuffix(text, sign)
		}
		if found {
			break
		}
	}
	return strings.TrimSpace(rest), found
}

func isCurrency(text string) bool {
	switch text {
	case "USD", "EUR", "GBP", "CHF", "JPY", "CNY", "INR", "US$", "R$", "kr", "zł", "Kč", "元", "円":
		return true
	}
	char, size := utf8.DecodeRuneInString(text)
	return size == len(text) && unicode.Is(unicode.Sc, char)
}

// isUnit knows only common units, since "1 low" and "2 high" are categories.
func isUnit(text string) bool {
	switch text {
	case "%", "‰", "°", "°C", "°F", "℃", "mg", "g", "kg", "t", "lb", "lbs", "oz", "mm", "cm", "m", "km", "in", "ft", "mi",
		"m²", "ml", "mL", "l", "L", "ms", "s", "min", "h", "days", "years", "km/h", "mph", "W", "kW", "kWh", "MB", "GB":
		return true
	}
	return isCurrency(text)
}
