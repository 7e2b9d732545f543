package read

import (
	"slices"
	"strings"

	"coppice/learn/table"
	"coppice/learn/words"
)

// arffMissing, unquoted, is ARFF's one spelling of missing. The grid holds it as an empty cell.
const arffMissing = "?"

func isARFF(text string) bool {
	l := lexer{grid: &grid{text: text}, line: 1}
	first := l.firstToken()
	return first.kind == word && (strings.EqualFold(l.text(first), "@relation") || strings.EqualFold(l.text(first), "@attribute"))
}

// loadARFF fills the grid from Weka's format.
func (r *reader) loadARFF() error {
	l := &lexer{grid: &r.grid, line: 1}
	if r.readDeclarations(l); l.err != nil {
		return l.err
	}
	r.makeNamesDistinct(true)
	rows := r.newRowReader(l)
	dataLine := l.line
	for first := l.firstToken(); first.kind != lineEnd; first = l.firstToken() {
		cells := rows.read(first)
		if l.err != nil {
			break
		}
		if err := r.addRow(cells, l.line, l.at); err != nil {
			return err
		}
	}
	if l.err == nil && len(r.grid.lines) == 0 {
		return fail(ErrEmpty, dataLine, "ends the header, but no rows follow it")
	}
	return l.err
}

// readDeclarations reads up to @data, and makes a column for each attribute.
func (r *reader) readDeclarations(l *lexer) {
	for l.err == nil {
		first := l.firstToken()
		switch keyword := strings.ToLower(l.text(first)); {
		case first.kind == lineEnd:
			l.fail("ends the file before @data")
		case keyword == "@relation":
			l.skipLine()
		case keyword == "@attribute":
			declared := readAttribute(l)
			r.grid.columns = append(r.grid.columns, &rawColumn{name: declared.Name, declared: declared})
			if l.err == nil {
				l.err = checkColumns(len(r.grid.columns), l.line)
			}
		case keyword == "@data" && len(r.grid.columns) > 0:
			return
		default:
			l.fail("starts with %s, where @attribute should be", quote(l.text(first)))
		}
	}
}

func (l *lexer) skipLine() {
	rest, _ := cutLine(l.grid.text[l.at:])
	l.at += len(rest)
}

// rowReader reads the rows of an ARFF file, dense or sparse.
type rowReader struct {
	*lexer
	// unknown holds, for each column, the cell that "?" becomes, and omitted the cell that a sparse row leaves out.
	unknown, omitted []span
	cells            []span
}

func (r *reader) newRowReader(l *lexer) *rowReader {
	rows := &rowReader{lexer: l}
	for _, column := range r.grid.columns {
		var unknown, omitted span
		switch declared := column.declared; {
		case declared.Kind != table.Category:
			omitted = r.grid.store(declared.zero())
		case len(declared.Levels) > 0:
			omitted = r.grid.store(declared.Levels[0])
		}
		if column.declared.Kind == table.Category && slices.Contains(r.options.Keep, arffMissing) {
			unknown = r.grid.store(arffMissing)
		}
		rows.unknown, rows.omitted = append(rows.unknown, unknown), append(rows.omitted, omitted)
	}
	return rows
}

// read returns the row that starts with the token. The cells hold until the next call.
func (r *rowReader) read(next token) []span {
	width := len(r.omitted)
	if next.kind == openBrace {
		r.readSparse()
		next = r.next()
	} else {
		r.cells = r.cells[:0]
		values := 0
		for ; next.isText(); next = r.next() {
			if values++; values <= width {
				r.cells = append(r.cells, r.cell(next, len(r.cells)))
			}
		}
		if values != width && next.kind == lineEnd && r.err == nil {
			r.err = fail(ErrRagged, r.line, "has %s, but the header declares %d", words.Count(values, "value"), width)
		}
	}
	if next.kind != lineEnd {
		r.fail("has %s after its values; row weights are not supported", quote(r.text(next)))
	}
	return r.cells
}

// readSparse reads pairs of a position and a value, up to the closing brace.
func (r *rowReader) readSparse() {
	r.cells = append(r.cells[:0], r.omitted...)
	previous := -1
	for next := r.next(); next.kind != closeBrace; next = r.next() {
		position, value := smallNumber(r.text(next), len("2000")), r.next()
		if position <= previous || position >= len(r.cells) || !value.isText() {
			r.fail("is not a sparse row: it needs positions rising from 0 to %d, each with a value, and then }", len(r.cells)-1)
			return
		}
		r.cells[position], previous = r.cell(value, position), position
	}
}

func (r *rowReader) cell(value token, position int) span {
	if value.kind == word && r.text(value) == arffMissing {
		return r.unknown[position]
	}
	return value.span
}
