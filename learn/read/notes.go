package read

import (
	"slices"
	"strconv"
	"strings"

	"coppice/learn/words"
)

// notes gather findings by kind, so that a wide table gets one sentence and not one a column.
type notes struct {
	kinds []string
	items map[string][]string
}

// add files an item under a sentence, in which %s stands for the list of items.
func (n *notes) add(sentence, item string) {
	if n.items == nil {
		n.items = map[string][]string{}
	}
	if n.items[sentence] == nil {
		n.kinds = append(n.kinds, sentence)
	}
	n.items[sentence] = append(n.items[sentence], item)
}

func (n *notes) sentences() []string {
	var sentences []string
	for _, kind := range n.kinds {
		sentences = append(sentences, strings.Replace(kind, "%s", shortList(n.items[kind]), 1))
	}
	return sentences
}

// shortList names the first few items and counts the rest.
func shortList(items []string) string {
	const shown = 3
	if len(items) > shown+1 {
		items = append(slices.Clone(items[:shown]), words.Amount(float64(len(items)-shown))+" more")
	}
	return words.Join(items, "and")
}

// quote shows a user's text on one line, cut short if need be.
func quote(text string) string {
	const longest = 40
	length := 0
	for at := range text {
		if length++; length > longest {
			return strconv.Quote(text[:at] + "…")
		}
	}
	return strconv.Quote(text)
}

func lineName(line int) string { return "line " + strconv.Itoa(line) }

func quoteAt(text string, line int) string { return quote(text) + " on " + lineName(line) }

// cite points to a cell, as in `"age" ("ten" on line 7)`.
func (g *grid) cite(column *rawColumn, row int) string {
	return quote(column.name) + " (" + quoteAt(g.cell(column.cells[row]), g.lines[row]) + ")"
}
