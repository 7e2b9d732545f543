// Package table holds data as typed columns, and the edits that change it.
package table

import "slices"

// Table is a list of equally long columns with distinct names.
type Table struct {
	Columns []*Column
}

// Rows returns the number of rows.
func (t *Table) Rows() int {
	if len(t.Columns) == 0 {
		return 0
	}
	return t.Columns[0].Len()
}

// Index returns the position of the named column, or -1.
func (t *Table) Index(name string) int {
	return slices.IndexFunc(t.Columns, func(c *Column) bool { return c.Name == name })
}

// Names returns the column names in order.
func (t *Table) Names() []string {
	names := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		names[i] = column.Name
	}
	return names
}

// Schema describes the columns without their cells.
func (t *Table) Schema() []Field {
	fields := make([]Field, len(t.Columns))
	for i, column := range t.Columns {
		fields[i] = column.Field
	}
	return fields
}
