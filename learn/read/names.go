package read

import (
	"slices"
	"strconv"
	"strings"

	"coppice/learn/words"
)

// nameColumns gives each column a name of its own, and drops those with neither a name nor a cell.
func (r *reader) nameColumns(found layout) error {
	g := &r.grid
	var names []string
	if found.hasHeader && (len(r.options.Names) == 0 || r.repeatsNames(found.first.cells)) {
		names = found.first.cells
	} else {
		var err error
		if names, err = r.suppliedNames(found); err != nil {
			return err
		}
	}
	for i, name := range names {
		g.columns[i].name = strings.Clone(name)
	}
	g.columns = slices.DeleteFunc(g.columns, func(c *rawColumn) bool { return c.name == "" && c.isEmpty() })
	r.makeNamesDistinct(names != nil)
	return nil
}

// suppliedNames returns the options' names for the first columns, or nil if they have none that fit.
func (r *reader) suppliedNames(found layout) ([]string, error) {
	columns := r.grid.columns
	names := r.options.namesByPosition(len(columns))
	for names == nil && len(columns) > 1 && columns[len(columns)-1].isEmpty() {
		columns = columns[:len(columns)-1]
		names = r.options.namesByPosition(len(columns))
	}
	first, expected := found.first.line, len(r.options.expectedNames())
	switch {
	case names == nil && len(r.options.Names) > 0:
		return nil, fail(ErrOption, first, "has %s, but names lists %d", words.Count(len(columns), "cell"), expected)
	case names == nil && expected > 0:
		return nil, fail(ErrRagged, first, "is no header and has %s, but the training table has %s; add a header",
			words.Count(len(columns), "cell"), words.Count(expected, "column"))
	case found.hasHeader:
		r.notes.add("Replaced the header on %s with the given names; if it is data, set header to no.", lineName(first))
	case len(r.options.Names) > 0 || r.options.Header == NoHeader:
	case names != nil:
		r.notes.add("Found no header on %s, so matched the columns to the training table by position.", lineName(first))
	default:
		r.notes.add("Found no header on %s, so numbered the columns; set names to name them, or header to yes.", lineName(first))
	}
	return names, nil
}

// makeNamesDistinct numbers the columns that have no name, and those that repeat one.
func (r *reader) makeNamesDistinct(withNote bool) {
	written, used := map[string]bool{}, map[string]bool{}
	for _, column := range r.grid.columns {
		written[column.name] = true
	}
	for i, column := range r.grid.columns {
		if column.name == "" || used[column.name] {
			stem, number := column.name, 2
			if stem == "" {
				stem, number = "column", i+1
			}
			for ; written[column.name]; number++ {
				column.name = stem + " " + strconv.Itoa(number)
			}
			written[column.name] = true
			if withNote {
				r.notes.add("Renamed columns whose names were blank or repeated: %s.", quote(column.name))
			}
		}
		used[column.name] = true
	}
}

// matchNames respells names that differ from the training table's only by case or Unicode form.
func (r *reader) matchNames() {
	absent := map[string]string{}
	for _, field := range r.options.Like {
		if r.grid.column(field.Name) == nil {
			absent[fold(field.Name)] = field.Name
		}
	}
	for _, column := range r.grid.columns {
		key := fold(column.name)
		if name, found := absent[key]; found && r.options.like(column.name) == nil {
			r.notes.add("Matched column names to the training table's: %s.", quote(column.name)+" to "+quote(name))
			column.name = name
			delete(absent, key)
		}
	}
}
