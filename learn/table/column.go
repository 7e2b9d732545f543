package table

import "math"

// Kind says what a column's cells are.
type Kind string

// The kinds of column. A date is a number of seconds since 1970-01-01 00:00 UTC.
const (
	Number   Kind = "number"
	Category Kind = "category"
	Date     Kind = "date"
)

// Missing is the code of a category cell with no value.
const Missing int32 = -1

// Field is a column's name and type.
type Field struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Levels are a category's values. Edits may leave some unused.
	Levels []string `json:"levels,omitempty"`
	// Ordered says that the levels rise, so that a tree may cut them as it cuts numbers.
	Ordered bool `json:"ordered,omitempty"`
	// Bins is the rule that made the category, if it was made from numbers.
	Bins *Bins `json:"bins,omitempty"`
}

// Column is a field with its cells: Codes for a category, otherwise Numbers.
type Column struct {
	Field
	// Numbers are finite, or NaN where missing.
	Numbers []float64
	// Codes index Levels, or are Missing.
	Codes []int32
	// Declared says that the file listed the levels, so their order counts and unused ones stay.
	Declared bool
	// Strays holds, by row, text that was found among numbers or dates. Those cells count as missing.
	Strays map[int]string

	// kindChosen says that the user has set the kind.
	kindChosen bool
}

// NewNumbers returns a numeric column. NaN is missing.
func NewNumbers(name string, values ...float64) *Column {
	return &Column{Field: Field{Name: name, Kind: Number}, Numbers: values}
}

// NewCategories returns a category column with levels in order of appearance. "" is missing.
func NewCategories(name string, values ...string) *Column {
	column := &Column{Field: Field{Name: name, Kind: Category}, Codes: make([]int32, len(values))}
	codes := map[string]int32{"": Missing}
	for row, value := range values {
		code, seen := codes[value]
		if !seen {
			code = int32(len(column.Levels))
			codes[value] = code
			column.Levels = append(column.Levels, value)
		}
		column.Codes[row] = code
	}
	return column
}

// Len returns the number of cells.
func (c *Column) Len() int {
	if c.Kind == Category {
		return len(c.Codes)
	}
	return len(c.Numbers)
}

// IsMissing reports whether the cell has no value.
func (c *Column) IsMissing(row int) bool {
	if c.Kind == Category {
		return c.Codes[row] == Missing
	}
	return math.IsNaN(c.Numbers[row])
}

// Text returns the cell as it is shown and edited. A missing cell is "", or its stray text.
func (c *Column) Text(row int) string {
	switch {
	case c.IsMissing(row):
		return c.Strays[row]
	case c.Kind == Category:
		return c.Levels[c.Codes[row]]
	default:
		return c.Kind.Format(c.Numbers[row])
	}
}
