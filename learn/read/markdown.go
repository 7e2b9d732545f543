package read

import (
	"cmp"
	"strings"

	"coppice/learn/read/formula"
)

// markdown is a Markdown table and the text around it.
type markdown struct {
	before, header, body, after string
}

// findMarkdown returns the table that starts in the first lines of the text, or nil.
func findMarkdown(text string) *markdown {
	rest := text
	for lines := 0; !startsMarkdown(rest); lines++ {
		var line string
		// A rule further down a file with bars is a row of dashes.
		if line, rest = cutLine(rest); lines == sampledRecords || rest == "" || hasBar(line) && hasBar(firstLine(rest)) {
			return nil
		}
	}
	found := &markdown{before: text[:len(text)-len(rest)]}
	found.header, rest = cutLine(rest)
	_, rest = cutLine(rest)
	found.after = rest
	for afterGap := false; found.after != ""; {
		line, next := cutLine(found.after)
		isGap := strings.TrimSpace(line) == ""
		if !isGap && (!hasBar(line) || afterGap && startsMarkdown(found.after)) {
			break
		}
		found.after, afterGap = next, isGap
	}
	found.body = rest[:len(rest)-len(found.after)]
	return found
}

func hasBar(line string) bool { return strings.Contains(line, "|") }

func firstLine(text string) string {
	line, _ := cutLine(text)
	return line
}

func startsMarkdown(text string) bool {
	header, rest := cutLine(text)
	return hasBar(header) && isRule(firstLine(rest))
}

// isRule recognises the line under a header, such as |---|:-:|. A bare -|- is two missing values.
func isRule(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Trim(line, "|-: \t") == "" && hasBar(line) && strings.Contains(line, "-") &&
		(line[0] == '|' || strings.Contains(line, "--") || strings.Contains(line, ":"))
}

// markdownCells splits a row at the bars that are not escaped, and takes bold and code marks off each cell.
func markdownCells(line string) []string {
	const escapedBar = "\n" // No line holds one.
	line = strings.ReplaceAll(strings.TrimSpace(line), `\|`, escapedBar)
	cells := strings.SplitN(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|", maxColumns+1)
	for i, cell := range cells {
		cell = strings.TrimSpace(strings.ReplaceAll(cell, escapedBar, "|"))
		for _, mark := range []string{"**", "`"} {
			if len(cell) > 2*len(mark) && strings.HasPrefix(cell, mark) && strings.Index(cell[len(mark):], mark) == len(cell)-2*len(mark) {
				cell = cell[len(mark) : len(cell)-len(mark)]
			}
		}
		cells[i] = cell
	}
	return cells
}

// cells returns the header and the rows.
func (m *markdown) cells() [][]string {
	rows := [][]string{markdownCells(m.header)}
	for line, rest := cutLine(m.body); line != "" || rest != ""; line, rest = cutLine(rest) {
		if hasBar(line) {
			rows = append(rows, markdownCells(line))
		}
	}
	return rows
}

// unwrapMarkdown turns a Markdown table, if the text holds one, into delimited text with the same line numbers.
func (r *reader) unwrapMarkdown() error {
	m := findMarkdown(r.grid.text)
	if m == nil || cmp.Or(r.options.Separator, Bar) != Bar {
		return nil
	}
	above := lineBreaks(m.before)
	r.noteProse(m.before, 1)
	r.noteProse(m.after, above+3+lineBreaks(m.body))
	var text strings.Builder
	text.WriteString(strings.Repeat("\n", above))
	for line, rest := m.header, "\n"+m.body; line != "" || rest != ""; line, rest = cutLine(rest) {
		cells := markdownCells(line)
		for i, cell := range cells {
			if strings.ContainsAny(cell, `|"`) {
				cells[i] = formula.Quote(cell)
			}
		}
		text.WriteString(strings.Join(cells, "|") + "\n")
		if err := r.advance(len(cells)); err != nil {
			return err
		}
	}
	r.grid.text, r.options.Separator = text.String(), Bar
	if strings.Trim(m.header, "| \t") != "" {
		r.options.Header = cmp.Or(r.options.Header, HasHeader)
	}
	return nil
}

// noteProse names the first line of text beside a Markdown table. The fence of a code block is none.
func (r *reader) noteProse(text string, number int) {
	for ; text != ""; number++ {
		var line string
		if line, text = cutLine(text); strings.TrimSpace(line) != "" && !strings.HasPrefix(line, fence) {
			r.notes.add("Skipped the text around the table, from %s.", quoteAt(line, number))
			return
		}
	}
}
