// Package formula keeps a spreadsheet from taking a cell of text for a formula.
//
// The guard is a leading apostrophe: =A1 is written '=A1. Text that already
// looks guarded gets one more, so that removing one always restores it.
package formula

import (
	"strings"

	"coppice/learn/table"
)

// Guard returns the cell as it should be written. Numbers such as -5 need no guard.
func Guard(cell string) string {
	if !isRisky(cell) {
		return cell
	}
	if _, isNumber := table.Number.Parse(cell); isNumber {
		return cell
	}
	return "'" + cell
}

// IsGuarded reports whether the cell's first byte is a guard, and no part of its text.
func IsGuarded(cell string) bool {
	return strings.HasPrefix(cell, "'") && isRisky(cell)
}

func isRisky(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	return cell != "" && strings.IndexByte("=+-@\t\r", cell[0]) >= 0
}

// Quote puts a cell in quotes, as delimited text has them.
func Quote(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
