package read

import (
	"slices"
	"strings"
)

// footnoteBytes is how near the end of a file footnotes are looked for.
const footnoteBytes = 4096

// skipFootnotes reports whether all that the scanner has yet to read is text below the table, and notes it.
// A row that lost cells must not pass for that, so the first line needs a mark of prose.
func (r *reader) skipFootnotes(s scanner, found layout, afterGap bool) bool {
	width := len(found.first.cells)
	if width == 1 || len(r.grid.lines) == 0 || len(r.grid.text)-s.at > footnoteBytes {
		return false
	}
	rest, err := takeSample(s)
	if err != nil || !all(rest, func(next record) bool { return next.filled() == 1 || len(next.cells) < width }) {
		return false
	}
	position, text := rest[0].firstText()
	isPhrase := rest[0].filled() == 1 && strings.Contains(text, " ") && shapeOf(text) == wordShape
	// Under a column of words, a phrase could be one more value.
	standsOut := usualShape(found.rows.values(position)) != wordShape && strings.Count(text, " ") > 1 ||
		afterGap && len(rest[0].cells) < width
	if !isLabelledNote(text) && (!isPhrase || !standsOut) {
		return false
	}
	for _, next := range rest {
		_, text := next.firstText()
		r.notes.add("Skipped text below the table: %s.", quoteAt(text, next.line))
	}
	return true
}

func (r record) firstText() (position int, text string) {
	position = slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
	return position, r.cells[position]
}

func isLabelledNote(text string) bool {
	label, _, hasColon := strings.Cut(fold(text), ":")
	return hasPrefix(text, "# ", "*", "†", "©") && strings.Contains(text, " ") ||
		hasColon && slices.Contains([]string{"source", "sources", "data source", "note", "notes", "quelle", "fuente", "fonte", "注", "来源", "数据来源"},
			strings.TrimSpace(label))
}
