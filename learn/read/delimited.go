package read

import (
	"strings"

	"coppice/learn/words"
)

// layout says where the data of a delimited file is.
type layout struct {
	// first is the header, or else the first row. It sets the number of columns.
	first     record
	hasHeader bool
	// rows are the first rows of data.
	rows sample
}

// loadDelimited fills the grid from delimited text.
func (r *reader) loadDelimited() error {
	if err := r.unwrapMarkdown(); err != nil {
		return err
	}
	r.grid.text = withoutClosingFence(r.grid.text)
	s := r.startScanner()
	found, err := r.findLayout(s)
	if err != nil {
		return err
	}
	if err := r.reserve(found); err != nil {
		return err
	}
	s.at, s.line = found.rows[0].start, found.rows[0].line
	if err := r.loadRows(s, found); err != nil {
		return err
	}
	r.dropTotals()
	if len(found.first.cells) == 1 && r.options.Separator == "" && len(r.options.Like) == 0 {
		r.notes.add("Read a single column: no %s separates the cells.", "comma, semicolon, tab or bar")
	}
	return r.nameColumns(found)
}

func (r *reader) findLayout(s scanner) (layout, error) {
	records, err := takeSample(s)
	if err != nil {
		return layout{}, err
	}
	if len(records) == 0 {
		return layout{}, fail(ErrEmpty, 0, "the file is empty")
	}
	titles := r.titleCount(records)
	for _, title := range records[:titles] {
		r.notes.add("Skipped text above the table: %s.", quoteAt(title.cells[0], title.line))
	}
	records = records[titles:]
	found := layout{first: records[0], rows: records}
	if err := checkColumns(len(found.first.cells), found.first.line); err != nil {
		return layout{}, err
	}
	if found.hasHeader = r.hasHeader(records); !found.hasHeader {
		r.guessed.Header = NoHeader
		return found, nil
	}
	r.guessed.Header = HasHeader
	if found.rows = records[1:]; len(found.rows) == 0 {
		return layout{}, fail(ErrEmpty, found.first.line, "is a header with no rows below it")
	}
	if found.rows.isSubheader() {
		r.notes.add("Skipped %s, which holds units or a rule under the header.", lineName(found.rows[0].line))
		found.rows = found.rows[1:]
	}
	return found, nil
}

// reserve makes the columns, with room for as many rows as the sample suggests.
func (r *reader) reserve(found layout) error {
	width, sampled := len(found.first.cells), len(found.rows)
	body := r.grid.text[found.rows[0].start:]
	rows := sampled
	if sampled > sampledRecords/2 {
		const slack = 1.05
		rowSize := float64(found.rows[sampled-1].start-found.rows[0].start) / float64(sampled-1)
		rows = int(slack * float64(len(body)) / rowSize)
	}
	// Without quotes, the separators give the number of rows, so a refusal need not wait for them all.
	if checkCells(rows, width) != nil && width > 1 && !strings.Contains(body, `"`) {
		separatorsPerRow := max(width, found.rowWidth()) - 1
		if err := checkCells(strings.Count(body, string(rune(r.guessed.Separator.char())))/separatorsPerRow, width); err != nil {
			return err
		}
	}
	rows = min(rows, maxCells/width+1)
	r.grid.lines = make([]int, 0, rows)
	for range width {
		r.grid.columns = append(r.grid.columns, &rawColumn{cells: make([]span, 0, rows)})
	}
	return nil
}

// rowWidth returns the number of cells that the rows have. It differs from the header's
// only when the header alone, or every row alone, ends in separators.
func (l layout) rowWidth() int {
	header, row := len(l.first.cells), len(l.rows[0].cells)
	shared := min(header, row)
	if l.first.isEmptyFrom(shared) && all(l.rows, func(next record) bool {
		return len(next.cells) == row && next.isEmptyFrom(shared)
	}) {
		return row
	}
	return header
}

func (r *reader) loadRows(s scanner, found layout) error {
	width, rowWidth := len(found.first.cells), found.rowWidth()
	empty, emptyBetweenRows := 0, 0
	for s.more() {
		before, line := s, s.line
		cells, err := s.record()
		if err != nil {
			return err
		}
		if allEmpty(cells) {
			empty++
			if err := r.advance(len(cells)); err != nil {
				return err
			}
			continue
		}
		mayBeText := len(cells) < width || cells[0].isEmpty() || cells[width-1].isEmpty()
		if mayBeText && r.skipFootnotes(before, found, empty > emptyBetweenRows) {
			break
		}
		if len(cells) != width && (len(cells) != rowWidth || !allEmpty(cells[min(width, rowWidth):])) {
			return found.ragged(len(cells), line)
		}
		for len(cells) < width {
			cells = append(cells, span{})
		}
		emptyBetweenRows = empty
		if err := r.addRow(cells, line, s.at); err != nil {
			return err
		}
	}
	if emptyBetweenRows > 0 {
		r.notes.add("Skipped %s.", words.Count(emptyBetweenRows, "empty row"))
	}
	return nil
}

func (l layout) ragged(cells, line int) error {
	if err := checkColumns(cells, line); err != nil {
		return err
	}
	model := "the header"
	if !l.hasHeader {
		model = lineName(l.first.line)
	}
	return fail(ErrRagged, line, "has %s, but %s has %d", words.Count(cells, "cell"), model, len(l.first.cells))
}
