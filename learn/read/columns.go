package read

import (
	"slices"

	"coppice/learn/table"
)

// typist gives the grid's columns their kinds.
type typist struct {
	*reader
	decimals *convention[Decimal]
	orders   *convention[DateOrder]
}

func (r *reader) typeColumns() (*table.Table, error) {
	for _, name := range r.options.Categories {
		if r.grid.column(name) == nil && len(r.options.Like) == 0 {
			return nil, fail(ErrOption, 0, "categories lists %s, but no column has that name", quote(name))
		}
	}
	t := typist{r, r.decimalConvention(), r.dateConvention()}
	typed := &table.Table{}
	for i, raw := range r.grid.columns {
		r.done = loadingShare + (1-loadingShare)*float64(i)/float64(len(r.grid.columns))
		column, err := t.column(raw)
		if err != nil {
			return nil, err
		}
		typed.Columns = append(typed.Columns, column)
	}
	r.guessed.Decimal, r.guessed.Dates = t.decimals.used, t.orders.used
	r.done = 1
	return typed, r.report()
}

// wantedKind returns the kind that the options ask of a column, or "".
func (o Options) wantedKind(name string) table.Kind {
	if field := o.like(name); field != nil {
		return field.Kind
	}
	if slices.Contains(o.Categories, name) {
		return table.Category
	}
	return ""
}

func (t typist) column(raw *rawColumn) (*table.Column, error) {
	wanted := t.options.wantedKind(raw.name)
	if raw.declared != nil && (wanted == "" || wanted == raw.declared.Kind) {
		return t.declaredColumn(raw)
	}
	switch wanted {
	case table.Number:
		return t.numbers(raw, true)
	case table.Date:
		return t.dates(raw, true)
	case table.Category:
		return t.categories(raw)
	}
	for _, try := range []func(*rawColumn, bool) (*table.Column, error){t.numbers, t.dates} {
		if column, err := try(raw, false); column != nil || err != nil {
			return column, err
		}
	}
	return t.categories(raw)
}
