package synthetic

import (
	"math/rand/v2"

	"coppice/learn/table"
)

// Rows returns the table that a file with only the given rows would make. Declared values stay.
func Rows(data *table.Table, rows []int32) *table.Table {
	picked := &table.Table{}
	for _, column := range data.Columns {
		part, texts := &table.Column{Field: column.Field, Declared: column.Declared}, []string{}
		for _, row := range rows {
			if column.Kind == table.Category {
				part.Codes, texts = append(part.Codes, column.Codes[row]), append(texts, column.Text(int(row)))
			} else {
				part.Numbers = append(part.Numbers, column.Numbers[row])
			}
		}
		if column.Kind == table.Category && !column.Declared {
			part = table.NewCategories(column.Name, texts...)
		}
		picked.Columns = append(picked.Columns, part)
	}
	return picked
}

// Pick draws one of the choices.
func Pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
