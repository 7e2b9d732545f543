package learn

import (
	"math"

	"coppice/learn/table"
)

const (
	minRowsToCountUp      = 10
	minRowsToBeDistinct   = 30
	distinctShareOfLabels = 0.7
)

// FindIdentifiers names the columns that only tell rows apart: whole numbers
// that count up by one, and text that is mostly distinct. The result is never nil.
func FindIdentifiers(t *table.Table) []string {
	names := []string{}
	for _, column := range t.Columns {
		if column.Kind == table.Number && countsUp(column.Numbers) || column.Kind == table.Category && mostlyDistinct(column) {
			names = append(names, column.Name)
		}
	}
	return names
}

func countsUp(values []float64) bool {
	if len(values) < minRowsToCountUp {
		return false
	}
	first := math.Trunc(values[0])
	for row, value := range values {
		if value != first+float64(row) {
			return false
		}
	}
	return true
}

func mostlyDistinct(column *table.Column) bool {
	if column.Len() < minRowsToBeDistinct {
		return false
	}
	seen := make([]bool, len(column.Levels))
	known, distinct := 0, 0
	for _, code := range column.Codes {
		if code == table.Missing {
			continue
		}
		known++
		if !seen[code] {
			seen[code] = true
			distinct++
		}
	}
	return float64(distinct) > distinctShareOfLabels*float64(known)
}
