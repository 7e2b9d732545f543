package table

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Bins is the rule by which a column of numbers or dates became an ordered category.
type Bins struct {
	From Kind `json:"from"`
	// Cuts ascend. A value up to the first is in the first bin, and one above the last in the last.
	Cuts   []float64 `json:"cuts"`
	Labels []string  `json:"labels"`
}

// Binned returns the column as an ordered category. Without labels, the bins are named by their ranges.
func (c *Column) Binned(cuts []float64, labels []string) (*Column, error) {
	if c.Kind == Category {
		return nil, fmt.Errorf("%q is a category, and only numbers and dates can be binned", c.Name)
	}
	if len(cuts) == 0 {
		return nil, fmt.Errorf("%q has too few different values to bin", c.Name)
	}
	if labels == nil {
		labels = rangeLabels(c.Kind, cuts)
	}
	if err := CheckBins(cuts, labels); err != nil {
		return nil, fmt.Errorf("%q cannot be binned: %w", c.Name, err)
	}
	binned := &Column{Field: Field{Name: c.Name, Kind: Category, Levels: labels, Ordered: true, Bins: &Bins{c.Kind, cuts, labels}}, Codes: make([]int32, c.Len()), Declared: true}
	for row, value := range c.Numbers {
		bin, _ := slices.BinarySearch(cuts, value)
		if binned.Codes[row] = int32(bin); math.IsNaN(value) {
			binned.Codes[row] = Missing
		}
	}
	return binned, nil
}

// CheckBins reports what is wrong with cuts and, if there are any, their labels.
func CheckBins(cuts []float64, labels []string) error {
	for i := 1; i < len(cuts); i++ {
		if cuts[i] <= cuts[i-1] {
			return errors.New("list the cuts in ascending order")
		}
	}
	switch distinct := slices.Compact(slices.Sorted(slices.Values(labels))); {
	case labels == nil:
		return nil
	case len(labels) != len(cuts)+1:
		return fmt.Errorf("there are %d bins but %d labels", len(cuts)+1, len(labels))
	case len(distinct) < len(labels) || distinct[0] == "":
		return errors.New("give each bin a label of its own")
	default:
		return nil
	}
}

func rangeLabels(kind Kind, cuts []float64) []string {
	labels := []string{"up to " + kind.Format(cuts[0])}
	for i := 1; i < len(cuts); i++ {
		labels = append(labels, "("+kind.Format(cuts[i-1])+", "+kind.Format(cuts[i])+"]")
	}
	return append(labels, "over "+kind.Format(cuts[len(cuts)-1]))
}

// EqualWidthCuts divides the column's range evenly, to a thousandth of a bin.
func (c *Column) EqualWidthCuts(bins int) (cuts []float64) {
	low, high := c.Range()
	for i := 1; i < bins && low < high; i++ {
		share := float64(i) / float64(bins)
		cut := float64(low*(1-share)) + float64(high*share)
		if c.Kind == Date {
			cut = math.Floor(cut)
		} else {
			cut = roundedWithin(cut, (high/2-low/2)/float64(bins)/500)
		}
		cuts = append(cuts, cut)
	}
	return slices.Compact(cuts)
}

// roundedWithin returns the number with the fewest digits that is no further from value than slack.
func roundedWithin(value, slack float64) float64 {
	if math.Abs(value) <= slack {
		return 0
	}
	for digits := 0; ; digits++ {
		if rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', digits, 64), 64); math.Abs(rounded-value) <= slack {
			return rounded
		}
	}
}

// EqualCountCuts puts about as many rows in each bin. Equal values stay together, so there may be fewer bins.
func (c *Column) EqualCountCuts(bins int) (cuts []float64) {
	values := slices.DeleteFunc(slices.Clone(c.Numbers), math.IsNaN)
	slices.Sort(values)
	for i := 1; i < bins && len(values) > 0; i++ {
		at := (i*len(values)+bins-1)/bins - 1
		if top, _ := slices.BinarySearch(values, values[len(values)-1]); top > 0 {
			cuts = append(cuts, values[min(at, top-1)])
		}
	}
	return slices.Compact(cuts)
}

// Range returns the least and the greatest known value; +∞ and −∞ if there is none.
func (c *Column) Range() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, value := range c.Numbers {
		if value < low {
			low = value
		}
		if value > high {
			high = value
		}
	}
	return low, high
}

// InOrder returns the category as an ordered one. Values that the order lacks come after it, and are returned.
// With no order given, it is the natural one.
func (c *Column) InOrder(order []string) (ordered *Column, unlisted []string, err error) {
	if c.Kind != Category {
		return nil, nil, fmt.Errorf("%q is a %s, which has an order already", c.Name, c.Kind)
	}
	ordered = &Column{Field: Field{Name: c.Name, Kind: Category, Ordered: true}, Codes: make([]int32, c.Len()), Declared: true}
	typist := ordered.typist()
	for _, level := range order {
		typist.add(level)
	}
	if len(order) == 0 {
		for _, code := range c.naturalOrder() {
			typist.add(c.Levels[code])
		}
	}
	listed, codes := len(ordered.Levels), slices.Repeat([]int32{Missing}, len(c.Levels))
	for row, code := range c.Codes {
		if ordered.Codes[row] = Missing; code != Missing {
			if codes[code] == Missing {
				codes[code] = typist.add(c.Levels[code])
			}
			ordered.Codes[row] = codes[code]
		}
	}
	return ordered, ordered.Levels[listed:], nil
}

// Unbinned returns the fields as a file has them, before any bins are applied.
func Unbinned(fields []Field) []Field {
	fields = slices.Clone(fields)
	for i, field := range fields {
		if field.Bins != nil {
			fields[i] = Field{Name: field.Name, Kind: field.Bins.From}
		}
	}
	return fields
}

// BinnedLike returns the table with the bins of the fields of the same names applied.
func (t *Table) BinnedLike(fields []Field) (*Table, error) {
	like := &Table{Columns: slices.Clone(t.Columns)}
	for _, field := range fields {
		if i := t.Index(field.Name); i >= 0 && field.Bins != nil && t.Columns[i].Kind != Category {
			var err error
			if like.Columns[i], err = t.Columns[i].Binned(field.Bins.Cuts, field.Bins.Labels); err != nil {
				return nil, err
			}
		}
	}
	return like, nil
}
