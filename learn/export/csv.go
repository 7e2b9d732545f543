package export

import (
	"bufio"
	"io"
	"iter"
	"strings"

	"coppice/learn/read/formula"
)

// CSV writes a header and rows. Text that a spreadsheet would run as a formula
// gets a leading apostrophe, which read.Table takes off again.
func CSV(w io.Writer, header []string, rows iter.Seq[[]string]) error {
	out := bufio.NewWriter(w)
	if err := writeCSVRow(out, header); err != nil {
		return err
	}
	for row := range rows {
		if err := writeCSVRow(out, row); err != nil {
			return err
		}
	}
	return out.Flush()
}

// writeCSVRow quotes every separator that a reader might guess. encoding/csv quotes only
// its own, and a spreadsheet that splits at semicolons would find a formula in "a;=1+1".
func writeCSVRow(out *bufio.Writer, cells []string) error {
	line := out.AvailableBuffer()
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		if cell = formula.Guard(cell); strings.ContainsAny(cell, ",;|\t\"\r\n") {
			cell = formula.Quote(cell)
		}
		line = append(line, cell...)
	}
	_, err := out.Write(append(line, '\n'))
	return err
}
