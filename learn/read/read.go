// Package read turns delimited text (CSV, TSV), Markdown tables and ARFF into a typed table.
//
// It works out the separator, the header and each column's kind. Whatever it
// guesses or changes goes in a note, and an option overrules it.
package read

import (
	"context"

	"coppice/learn/progress"
	"coppice/learn/table"
)

// Result is a table and what its user should know about how it was read.
type Result struct {
	Table *table.Table
	// Notes hold a sentence for each kind of guess or change. A clean, plain file has none.
	Notes []string
	// Text holds the cells as written, by row, if Options.Text asked for them.
	Text [][]string
	// Guessed holds the Separator, Header, Decimal and Dates that were used, whether guessed or given.
	// One that nothing depended on is empty. Where columns differ, it is the first one's.
	Guessed Options
	// Questions are the guesses that the file gave no ground for, at most one an option. Each has a note too.
	Questions []Question
}

// Usual returns how a file that goes with this one should be read where it leaves doubt.
func (r *Result) Usual() Usual { return Usual{r.Guessed.Decimal, r.Guessed.Dates} }

// Question asks for the value of an option.
type Question struct {
	// Option is "decimal" or "dates".
	Option string
	// Prompt names a cell that can be read in two ways.
	Prompt string
	// Answers start with the one that was assumed.
	Answers []Answer
}

// Answer is a value of an option, and what it makes of the cell in question.
type Answer struct{ Value, Label string }

// Table reads a file's bytes, and tells ARFF from delimited text by content.
// The result shares no memory with data.
func Table(ctx context.Context, data []byte, options Options) (*Result, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	r := &reader{ctx: ctx, options: options, grid: grid{text: text}}
	if isARFF(text) {
		err = r.loadARFF()
	} else {
		err = r.loadDelimited()
	}
	if err != nil {
		return nil, err
	}
	result := &Result{}
	r.matchNames()
	if options.Text {
		result.Text = r.grid.rows()
	}
	if result.Table, err = r.typeColumns(); err != nil {
		return nil, err
	}
	r.noteMissing()
	result.Notes, result.Guessed, result.Questions = r.notes.sentences(), r.guessed, r.questions
	return result, nil
}

// reader is the state of one call of Table. It loads a grid of cells, then types each column.
type reader struct {
	ctx       context.Context
	options   Options
	grid      grid
	guessed   Options
	questions []Question
	notes     notes
	missing   tally
	done      float64 // The share of the work that is behind us.
	unheard   int     // Cells handled since the last report.
}

const (
	loadingShare   = 0.3
	cellsPerReport = 1 << 14
)

// advance counts cells as handled, and reports progress when enough have been.
func (r *reader) advance(cells int) error {
	if r.unheard += cells; r.unheard < cellsPerReport {
		return nil
	}
	return r.report()
}

func (r *reader) report() error {
	r.unheard = 0
	return progress.Report(r.ctx, r.done)
}
