package xlsx

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

const everyRow = math.MaxInt

// area is a range of cells. Rows and columns count from 1.
type area struct{ left, top, right, bottom int }

// parseArea reads "A1:C2". Anything else gives the zero area.
func parseArea(text string) area {
	from, to, _ := strings.Cut(text, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(from)
	right, bottom, lastErr := excelize.CellNameToCoordinates(to)
	if firstErr != nil || lastErr != nil || right < left || bottom < top {
		return area{}
	}
	return area{left, top, right, bottom}
}

type cell struct {
	text   string
	column int32
	// isText is false for numbers and dates.
	isText bool
}

type row struct {
	number int
	cells  []cell
}

// content is the cells of a sheet that hold something.
type content struct {
	rows []row
	// used is the range of those cells.
	used   area
	merges []area
	// uncalculated names the first formula that has no saved result.
	uncalculated string
}

// measure reads only the start of a long sheet, and the number of its last row, which may be empty.
func (w *Workbook) measure(part []byte) (rows, columns int, err error) {
	const enough = 500
	c, err := w.scan(part, enough)
	if err == nil && len(c.rows) == enough {
		if last := lastRowNumber(part); last >= c.used.bottom {
			c.used.bottom = last
		} else {
			c, err = w.scan(part, everyRow)
		}
	}
	if err != nil || len(c.rows) == 0 {
		return 0, 0, err
	}
	return c.used.bottom - c.used.top + 1, c.used.right - c.used.left + 1, nil
}

// lastRowNumber returns 0 if the rows do not state their numbers.
func lastRowNumber(part []byte) int {
	const tag = `row r="`
	_, rest, _ := bytes.Cut(part[max(0, bytes.LastIndex(part, []byte(tag))):], []byte(tag))
	digits, _, _ := bytes.Cut(rest, []byte(`"`))
	number, _ := strconv.Atoi(string(digits))
	return number
}

// scan reads a sheet until so many rows have held something.
func (w *Workbook) scan(part []byte, rows int) (*content, error) {
	c, t := &content{}, newTokens(part)
	number, column := 0, 0
	for element := range t.elements {
		switch element.Name.Local {
		case "mergeCell":
			c.merges = append(c.merges, parseArea(attribute(element, "ref")))
		case "row":
			if len(c.rows) == rows {
				return c, nil
			}
			stated, _ := strconv.Atoi(attribute(element, "r")) // Rows and cells need not state their places.
			number, column = cmp.Or(stated, number+1), 0
		case "c":
			column++
			if name := attribute(element, "r"); name != "" {
				column, number, t.err = excelize.CellNameToCoordinates(name)
			}
			if err := w.addCell(c, element, t.contents(), column, number); err != nil {
				return nil, damaged(cmp.Or(t.err, err))
			}
		}
	}
	if t.err != nil {
		return nil, damaged(t.err)
	}
	return c, nil
}

func (w *Workbook) addCell(c *content, element xml.StartElement, held contents, column, number int) error {
	kind := attribute(element, "t")
	if held.hasFormula && c.uncalculated == "" && (!held.hasValue || held.text == "" && kind != "str") {
		c.uncalculated, _ = excelize.CoordinatesToCellName(column, number) // A wrong place is refused below.
		held.text, kind = "#N/A", "e"
	}
	next := cell{text: held.text, column: int32(column), isText: true}
	switch {
	case held.text == "":
	case kind == "s":
		index, err := strconv.Atoi(held.text)
		if err != nil || index < 0 || index >= len(w.strings) {
			return fmt.Errorf("a text of row %d is missing", number)
		}
		next.text = w.strings[index]
	case kind == "b":
		next.text = strings.ToUpper(strconv.FormatBool(held.text == "1" || held.text == "true"))
	case kind == "" || kind == "n":
		next.text, next.isText = w.formats.write(held.text, attribute(element, "s"))
	}
	if next.text == "" {
		return nil
	}
	if number < max(1, c.used.bottom) || number > excelize.TotalRows || column < 1 || column > excelize.MaxColumns {
		return fmt.Errorf("a cell of row %d is out of place", number)
	}
	if number > c.used.bottom {
		c.rows = append(c.rows, row{number: number})
	}
	last := &c.rows[len(c.rows)-1]
	last.cells = append(last.cells, next)
	c.used = area{min(cmp.Or(c.used.left, column), column), c.rows[0].number, max(c.used.right, column), number}
	return nil
}
