package study

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"coppice/learn/table"
	"coppice/learn/words"
)

// BinMethod says where the cuts of bins come from.
type BinMethod string

// The methods. The first two take a number of bins, and the last the cuts, with spaces between them.
const (
	EqualWidth BinMethod = "width"
	EqualCount BinMethod = "count"
	TypedCuts  BinMethod = "cuts"
)

const maxBins = 100

// BinRule is one record of the option "bin": the column, the method, its argument, and any labels.
type BinRule struct {
	Column   string
	Method   BinMethod
	Argument string
	Labels   []string
}

// ParseBinRule reads a record, and checks all that can be checked without the table.
func ParseBinRule(record []string) (BinRule, error) {
	if len(record) < 3 {
		return BinRule{}, errors.New("write it like age,width,4 or age,count,4 or grade,cuts,4 9,low,middle,high")
	}
	rule := BinRule{Column: record[0], Method: BinMethod(record[1]), Argument: record[2]}
	if len(record) > 3 {
		rule.Labels = record[3:]
	}
	cuts, err := rule.cuts(nil)
	if err != nil {
		return rule, err
	}
	return rule, table.CheckBins(cuts, rule.Labels)
}

// Record is the reverse of ParseBinRule.
func (r BinRule) Record() []string {
	return append([]string{r.Column, string(r.Method), r.Argument}, r.Labels...)
}

// Fixed returns the rule with the cuts that it gave, so that later edits cannot move them.
func (r BinRule) Fixed(bins *table.Bins) BinRule {
	texts := make([]string, len(bins.Cuts))
	for i, cut := range bins.Cuts {
		texts[i] = strings.Replace(bins.From.Format(cut), " ", "T", 1)
	}
	r.Method, r.Argument = TypedCuts, strings.Join(texts, " ")
	return r
}

// cuts returns the column's cuts or, without a column, as many as it should get.
func (r BinRule) cuts(column *table.Column) (cuts []float64, err error) {
	if r.Method == TypedCuts {
		return parseCuts(r.Argument)
	}
	switch bins, err := strconv.Atoi(r.Argument); {
	case r.Method != EqualWidth && r.Method != EqualCount:
		return nil, errors.New("use width, count or cuts after the column's name")
	case err != nil || bins < 2 || bins > maxBins:
		return nil, fmt.Errorf("use from 2 to %d bins", maxBins)
	case column == nil:
		return table.NewNumbers("", 0, 1).EqualWidthCuts(bins), nil
	case r.Method == EqualWidth:
		return column.EqualWidthCuts(bins), nil
	default:
		return column.EqualCountCuts(bins), nil
	}
}

func parseCuts(text string) (cuts []float64, err error) {
	for word := range strings.FieldsSeq(text) {
		cut, ok := table.Number.Parse(strings.TrimRight(word, ",;"))
		if !ok {
			cut, ok = table.Date.Parse(strings.Replace(strings.TrimRight(word, ",;"), "T", " ", 1))
		}
		if cuts = append(cuts, cut); !ok {
			return nil, fmt.Errorf("“%s” is not a cut: write numbers like 4.5, or dates like 2024-03-31, with spaces between", word)
		}
	}
	if len(cuts) == 0 || len(cuts) >= maxBins {
		return nil, fmt.Errorf("use from 1 to %d cuts", maxBins-1)
	}
	return cuts, nil
}

// Shape returns the table with its columns binned and ordered as the settings say. The given one is not changed.
// Cuts by width or count take no notice of the held-out rows.
func (c Config) Shape(t *table.Table, heldOut ...int32) (shaped *table.Table, notes []string, err error) {
	shaped = &table.Table{Columns: slices.Clone(t.Columns)}
	for _, record := range slices.Concat(c.Bins, c.Orders) {
		if t.Index(record[0]) < 0 {
			return t, nil, fmt.Errorf("there is no column %q: the columns are %s", record[0], words.List(t.Names()))
		}
	}
	for _, record := range c.Bins {
		rule, _ := ParseBinRule(record) // Config has checked it.
		i := t.Index(rule.Column)
		cuts, _ := rule.cuts(withoutRows(t.Columns[i], heldOut))
		if shaped.Columns[i], err = t.Columns[i].Binned(cuts, rule.Labels); err != nil {
			return t, nil, err
		}
		if rule.Method != TypedCuts {
			notes = append(notes, fmt.Sprintf("%s is binned at %s.", rule.Column, rule.Fixed(shaped.Columns[i].Bins).Argument))
		}
	}
	for _, record := range c.Orders {
		i := t.Index(record[0])
		var unlisted []string
		if shaped.Columns[i], unlisted, err = t.Columns[i].InOrder(record[1:]); err != nil {
			return t, nil, err
		}
		if len(unlisted) > 0 {
			notes = append(notes, fmt.Sprintf("The order of %s does not list %s, so they come last.", record[0], words.List(unlisted)))
		}
	}
	return shaped, notes, nil
}

// LearnsBins reports whether some cuts depend on the table's values.
func (c Config) LearnsBins() bool {
	return slices.ContainsFunc(c.Bins, func(record []string) bool { return BinMethod(record[1]) != TypedCuts })
}

func withoutRows(column *table.Column, rows []int32) *table.Column {
	if len(rows) == 0 || column.Kind == table.Category {
		return column
	}
	blanked := &table.Column{Field: column.Field, Numbers: slices.Clone(column.Numbers)}
	for _, row := range rows {
		blanked.Numbers[row] = math.NaN()
	}
	return blanked
}
