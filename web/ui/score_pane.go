//go:build js

package ui

import (
	"cmp"
	"fmt"
	"html"
	"slices"

	"github.com/vugu/vugu"

	"coppice/learn"
	"coppice/learn/draw"
	"coppice/learn/eval"
	"coppice/learn/study"
	"coppice/learn/words"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

const (
	// With more classes than this, the matrix gives way to a list of its largest mistakes.
	maxMatrixClasses = 12
	maxListed        = 12
	maxClassRows     = 100
)

var methods = []study.Choice{
	{Value: string(eval.CrossValidation), Label: "Cross-validation"},
	{Value: string(eval.HoldOut), Label: "A hold-out"},
	{Value: string(eval.PickedRows), Label: "Rows that I pick"},
	{Value: string(eval.TestFile), Label: "Another file"},
	{Value: string(eval.TrainingOnly), Label: "Nothing"},
}

// ScorePane says how good the tree is.
type ScorePane struct {
	Page *state.Page

	method   eval.Method
	set      eval.Set
	matrix   [][]matrixCell
	mistakes []matrixCell
}

type matrixCell struct {
	actual, predicted    int
	weight               float64
	amount, label, style string
}

// BeforeBuild lays out the confusion matrix when the scores have changed.
func (c *ScorePane) BeforeBuild() {
	var set eval.Set
	if c.method = c.Page.Scoring.Method(); c.Page.Scoring.Scores != nil {
		set, _ = c.Page.Scoring.Shown()
	}
	if set == c.set {
		return
	}
	if c.set, c.matrix, c.mistakes = set, nil, nil; set.Scores == nil {
		return
	}
	for actual, weights := range set.Confusion {
		var row []matrixCell
		for predicted, weight := range weights {
			if len(weights) <= maxMatrixClasses || weight > 0 && actual != predicted {
				row = append(row, c.cell(actual, predicted))
			}
		}
		c.matrix = append(c.matrix, row)
	}
	if len(c.matrix) > maxMatrixClasses {
		c.mistakes, c.matrix = slices.Concat(c.matrix...), nil
		slices.SortStableFunc(c.mistakes, func(a, b matrixCell) int { return cmp.Compare(b.weight, a.weight) })
		c.mistakes = c.mistakes[:min(len(c.mistakes), maxListed)]
	}
}

func (c *ScorePane) cell(actual, predicted int) matrixCell {
	weight, total := c.set.Confusion[actual][predicted], 0.0
	for _, other := range c.set.Confusion[actual] {
		total += other
	}
	return matrixCell{
		actual, predicted, weight, words.Amount(weight),
		fmt.Sprintf("%s predicted as %s: %s", c.set.Classes[actual].Name, c.set.Classes[predicted].Name, words.Amount(weight)),
		fmt.Sprintf("--heat:%.0f%%", 45*weight/max(total, 1e-300)),
	}
}

func (c *ScorePane) fields() (options []*study.Option) {
	for _, key := range map[eval.Method][]string{eval.CrossValidation: {"folds", "seed"}, eval.HoldOut: {"holdout", "seed"}, eval.PickedRows: {"test-rows"}}[c.method] {
		options = append(options, study.Find(key))
	}
	return options
}

func (c *ScorePane) notes() []string {
	if c.Page.Scoring.Scores == nil {
		return nil
	}
	return c.Page.Scoring.Scores.Notes
}

func (c *ScorePane) remarks() (remarks []string) {
	scores := c.Page.Scoring.Scores
	if scores.Pruning != nil {
		remarks = append(remarks, "The pruning rows shaped the tree, so their score flatters it.")
	}
	if c.Page.Tuned() && scores.Folds > 0 {
		remarks = append(remarks, "Each fold was tuned on its own training rows, so no scored row had a say.")
	}
	return remarks
}

func (c *ScorePane) measure() string {
	if c.Page.Table.Task == learn.Regression {
		return "R²"
	}
	return "Accuracy"
}

func (c *ScorePane) format(score float64) string {
	return eval.FormatScore(c.Page.Table.Task, score, 2)
}

func (c *ScorePane) errors() []protocol.Fact {
	const digits = 4
	return []protocol.Fact{
		{Name: "Root mean squared error", Value: words.Rounded(*c.set.RMSE, digits)},
		{Name: "Mean absolute error", Value: words.Rounded(*c.set.MAE, digits)},
	}
}

func (c *ScorePane) classTable() vugu.HTML {
	markup := `<table class="figures"><tr><th>Class<th>Precision<th>Recall<th>F1`
	for _, class := range c.set.Classes[:min(len(c.set.Classes), maxClassRows)] {
		markup += fmt.Sprintf(`<tr><th scope="row">%s<td>%s<td>%s<td>%s`, html.EscapeString(class.Name), words.Decimals(class.Precision), words.Decimals(class.Recall), words.Decimals(class.F1))
	}
	if more := len(c.set.Classes) - maxClassRows; more > 0 {
		markup += `<tr><td colspan="4">and ` + words.Count(more, "more class")
	}
	return vugu.HTML(markup + "</table>")
}

// roc draws each class against the rest. The two curves of two classes mirror each other.
func (c *ScorePane) roc() vugu.HTML {
	chart := draw.Chart{
		Title: "ROC curve of each class, in its colour", Height: 190,
		X: draw.Axis{Label: "false positive rate", High: 1}, Y: draw.Axis{Label: "true positive rate", High: 1},
		Lines: []draw.Line{{Colour: "#8a938f", Dashed: true, Points: [][2]float64{{0, 0}, {1, 1}}}},
	}
	colours := classColours(c.Page)
	for _, class := range c.set.Classes {
		chart.Lines = append(chart.Lines, draw.Line{Colour: cmp.Or(colours[class.Name], "#8a938f"), Points: class.ROC})
	}
	return vugu.HTML(chart.SVG())
}

func (c *ScorePane) importance() (bars []bar) {
	if scores := c.Page.Scoring.Scores; scores != nil {
		for _, column := range scores.Importance[:min(len(scores.Importance), maxListed)] {
			bars = append(bars, bar{name: column.Column, share: column.Share})
		}
	}
	return bars
}
