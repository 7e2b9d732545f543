package read

import (
	"coppice/learn/table"
	"coppice/learn/words"
)

const (
	maxBytes   = 256 << 20
	maxCells   = table.MaxCells
	maxColumns = table.MaxColumns
)

// CheckSize refuses a file that is too large, so that a caller need not load it first.
func CheckSize(bytes int64) error {
	if bytes > maxBytes {
		return fail(ErrLimit, 0, "the file is over the limit of %d MB", maxBytes>>20)
	}
	return nil
}

// CheckShape refuses a table that is too large, so that a caller need not write it as text first.
func CheckShape(rows, columns int) error {
	if err := checkColumns(columns, 0); err != nil {
		return fail(ErrLimit, 0, "the table %v", err)
	}
	return checkCells(rows, columns)
}

func checkColumns(columns, line int) error {
	if columns > maxColumns {
		return fail(ErrLimit, line, "goes over the limit of %s", words.Count(maxColumns, "column"))
	}
	return nil
}

func checkCells(rows, columns int) error {
	if rows > maxCells/columns {
		return fail(ErrLimit, 0, "the table is over the limit of %d million cells", maxCells/1_000_000)
	}
	return nil
}
