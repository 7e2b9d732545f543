package read

import (
	"slices"

	"coppice/learn/table"
	"coppice/learn/words"
)

// Separator is what stands between the cells of a row.
type Separator string

// The separators. The zero value is a guess among them.
const (
	Comma     Separator = "comma"
	Semicolon Separator = "semicolon"
	Tab       Separator = "tab"
	Bar       Separator = "bar"
)

// Header says whether the first row names the columns.
type Header string

// The answers. The zero value is a guess.
const (
	HasHeader Header = "yes"
	NoHeader  Header = "no"
)

// Decimal is the mark before a fraction. The other mark may separate thousands.
type Decimal string

// The marks. The zero value is a guess for each column.
const (
	DecimalPoint Decimal = "point"
	DecimalComma Decimal = "comma"
)

// DateOrder says how to read a date such as 01/02/2024.
type DateOrder string

// The orders. The zero value is a guess for each column.
const (
	DayFirst   DateOrder = "day-first"
	MonthFirst DateOrder = "month-first"
)

// Usual is how to read the cells that a file leaves in doubt, such as the way its training file was read.
type Usual struct {
	Decimal Decimal   `json:"decimal,omitempty"`
	Dates   DateOrder `json:"dates,omitempty"`
}

// Options overrule the reader's guesses. The zero value works everything out.
type Options struct {
	Separator Separator `json:"separator,omitempty"`
	Header    Header    `json:"header,omitempty"`
	// Names name the columns of a file with no header. A first row that repeats them is a header.
	Names   []string  `json:"names,omitempty"`
	Decimal Decimal   `json:"decimal,omitempty"`
	Dates   DateOrder `json:"dates,omitempty"`
	// Usual yields to what the file shows, as Decimal and Dates do not.
	Usual Usual `json:"usual,omitzero"`
	// Keep lists spellings of missing, such as "NA", that are values in a category column.
	Keep []string `json:"keep,omitempty"`
	// KeepCase keeps apart values that differ only by letter case or Unicode form.
	KeepCase bool `json:"keepCase,omitempty"`
	// Categories names columns to read as categories, whatever they look like.
	Categories []string `json:"categories,omitempty"`
	// Like holds the training table's columns when this is a test or prediction file.
	// A column that matches one takes its name, its kind and its spelling of values. The file may lack some.
	Like []table.Field `json:"like,omitempty"`
	// Target names the column of Like or Names that a file with no header may lack.
	Target string `json:"target,omitempty"`
	// Text asks for Result.Text.
	Text bool `json:"text,omitempty"`
}

func (o Options) check() error {
	for _, err := range []error{
		checkChoice("separator", o.Separator, Comma, Semicolon, Tab, Bar),
		checkChoice("header", o.Header, HasHeader, NoHeader),
		checkChoice("decimal", o.Decimal, DecimalPoint, DecimalComma),
		checkChoice("dates", o.Dates, DayFirst, MonthFirst),
		checkChoice("decimal", o.Usual.Decimal, DecimalPoint, DecimalComma),
		checkChoice("dates", o.Usual.Dates, DayFirst, MonthFirst),
	} {
		if err != nil {
			return err
		}
	}
	return nil
}

func checkChoice[Choice ~string](option string, given Choice, choices ...Choice) error {
	if given == "" || slices.Contains(choices, given) {
		return nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return fail(ErrOption, 0, "%s must be %s, not %s", option, words.Join(names, "or"), quote(string(given)))
}

// like returns the training column of that name, or nil.
func (o Options) like(name string) *table.Field {
	for i := range o.Like {
		if o.Like[i].Name == name {
			return &o.Like[i]
		}
	}
	return nil
}

// expectedNames returns the names that the columns should have, if any are known.
func (o Options) expectedNames() []string {
	if len(o.Names) > 0 {
		return o.Names
	}
	names := make([]string, len(o.Like))
	for i, field := range o.Like {
		names[i] = field.Name
	}
	return names
}

// namesByPosition returns the expected names for so many columns, or nil if they do not fit.
func (o Options) namesByPosition(width int) []string {
	names := slices.Clone(o.expectedNames())
	if target := slices.Index(names, o.Target); target >= 0 && len(names) == width+1 {
		names = slices.Delete(names, target, target+1)
	}
	if len(names) != width {
		return nil
	}
	return names
}
