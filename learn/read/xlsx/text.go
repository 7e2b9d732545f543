package xlsx

import (
	"slices"
	"strings"

	"coppice/learn/read"
	"coppice/learn/read/formula"
)

// text writes the used range as CSV, with an empty line for each empty row.
func (c *content) text() ([]byte, error) {
	width := c.used.right - c.used.left + 1
	if err := read.CheckShape(len(c.rows), width); err != nil {
		return nil, err
	}
	var text []byte
	merges, line, lines := newMerger(c), make([]cell, width), 0
	upperHeader := c.upperHeader()
	var groups []cell
	for i, row := range c.rows {
		clear(line)
		for _, cell := range row.cells {
			line[int(cell.column)-c.used.left] = cell
		}
		if err := merges.fill(line, row); err != nil {
			return nil, err
		}
		written := line
		if i == upperHeader {
			groups, written = slices.Clone(line), row.title()
		} else if groups != nil {
			completeNames(line, groups)
			groups = nil
		}
		for ; lines < row.number-1; lines++ {
			text = append(text, '\n')
		}
		text, lines = appendLine(text, written), lines+1
		if err := read.CheckSize(int64(len(text))); err != nil {
			return nil, fail(read.ErrLimit, "as text, %v", err)
		}
	}
	return text, nil
}

// appendLine quotes whatever read.Table could take for a separator, or for the start of another format.
func appendLine(text []byte, line []cell) []byte {
	for _, cell := range line {
		if cell.isText {
			if cell.text = formula.Guard(cell.text); strings.ContainsAny(cell.text, ",;|\"<{[`") {
				cell.text = formula.Quote(cell.text)
			}
		}
		text = append(append(text, cell.text...), ',')
	}
	text[len(text)-1] = '\n'
	return text
}
