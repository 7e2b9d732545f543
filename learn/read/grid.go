package read

import (
	"slices"
	"strings"
)

// span locates a cell's text in a grid. It holds no pointer, so the collector skips it.
type span struct{ start, end uint32 }

func spanOf(start, end int) span {
	return span{uint32(start), uint32(end)} //nolint:gosec // The limit on size keeps offsets small.
}

func (s span) isEmpty() bool { return s.start == s.end }

// grid holds a file's cells by column, before they have types.
type grid struct {
	text string
	// unescaped holds cells that the text does not spell out. Its offsets follow the text's.
	unescaped strings.Builder
	columns   []*rawColumn
	lines     []int // The line on which each row starts.
}

// rawColumn is a column of text.
type rawColumn struct {
	name  string
	cells []span
	// declared is what an ARFF file says of the column. Delimited text leaves it nil.
	declared *attribute
}

func (c *rawColumn) isEmpty() bool { return allEmpty(c.cells) }

func allEmpty(cells []span) bool {
	return !slices.ContainsFunc(cells, func(cell span) bool { return !cell.isEmpty() })
}

func (g *grid) cell(s span) string {
	if size := len(g.text); int(s.end) > size {
		return g.unescaped.String()[int(s.start)-size : int(s.end)-size]
	}
	return g.text[s.start:s.end]
}

// column returns the column of that name, or nil.
func (g *grid) column(name string) *rawColumn {
	for _, column := range g.columns {
		if column.name == name {
			return column
		}
	}
	return nil
}

// firstRow returns the first row of a column that holds the text.
func (g *grid) firstRow(column *rawColumn, text string) int {
	return slices.IndexFunc(column.cells, func(at span) bool { return g.cell(at) == text })
}

// end returns the offset that the next byte written to unescaped will have.
func (g *grid) end() int { return len(g.text) + g.unescaped.Len() }

// store returns a span for text that is not in the file.
func (g *grid) store(text string) span {
	start := g.end()
	g.unescaped.WriteString(text)
	return spanOf(start, g.end())
}

// addRow takes a cell for each column from a record that ends at offset.
func (r *reader) addRow(cells []span, line, offset int) error {
	g := &r.grid
	for i, column := range g.columns {
		column.cells = append(column.cells, cells[i])
	}
	g.lines = append(g.lines, line)
	r.done = loadingShare * float64(offset) / float64(len(g.text))
	if err := checkCells(len(g.lines), len(g.columns)); err != nil {
		return err
	}
	return r.advance(len(g.columns))
}

// rows returns a copy of every cell.
func (g *grid) rows() [][]string {
	own := &grid{text: strings.Clone(g.text)}
	own.store(g.unescaped.String())
	width := len(g.columns)
	cells := make([]string, len(g.lines)*width)
	rows := make([][]string, len(g.lines))
	for row := range rows {
		rows[row] = cells[row*width : (row+1)*width : (row+1)*width]
		for i, column := range g.columns {
			rows[row][i] = own.cell(column.cells[row])
			if column.declared != nil && rows[row][i] == "" {
				rows[row][i] = arffMissing
			}
		}
	}
	return rows
}
