package read

import (
	"strings"

	"coppice/learn/read/formula"
)

// Cells splits a range that was copied from a spreadsheet, or a Markdown table, into rows of cells.
// It trims nothing from a range, and its rows may differ in length.
func Cells(text string) [][]string {
	if !strings.Contains(text, "\t") && !strings.HasPrefix(text, `"`) && !strings.Contains(text, "\n\"") {
		if found := findMarkdown(text); found != nil {
			return found.cells()
		}
	}
	var rows [][]string
	var row []string
	for text != "" || row != nil {
		var cell string
		if cell, text = cutCopiedCell(text); formula.IsGuarded(cell) {
			cell = cell[1:]
		}
		if row = append(row, cell); !strings.HasPrefix(text, "\t") {
			rows, row = append(rows, row), nil
		}
		text = text[lineEndSize(text):]
	}
	return rows
}

// cutCopiedCell takes the first cell off the text. Spreadsheets quote
// only the cells that need it, so any other quotes are the cell's own.
func cutCopiedCell(text string) (cell, rest string) {
	s := scanner{grid: &grid{text: text}, separator: '\t'}
	if strings.HasPrefix(text, `"`) {
		if closing, _ := closingQuote(text, 1); closing > 0 && s.cellEnd(closing+1) == closing+1 && needsQuotes(text[1:closing]) {
			return strings.ReplaceAll(text[1:closing], `""`, `"`), text[closing+1:]
		}
	}
	end := s.cellEnd(0)
	return text[:end], text[end:]
}

func needsQuotes(cell string) bool {
	return strings.ContainsAny(cell, "\t\r\n") || strings.HasPrefix(cell, `"`) || isRule(cell)
}

// Clipboard writes rows as a range that a spreadsheet can paste, with formulas guarded. Cells undoes it.
func Clipboard(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			if i > 0 {
				text.WriteByte('\t')
			}
			if cell = formula.Guard(cell); needsQuotes(cell) {
				cell = formula.Quote(cell)
			}
			text.WriteString(cell)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
