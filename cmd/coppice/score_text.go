package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"coppice/learn"
	"coppice/learn/eval"
	"coppice/learn/words"
)

// columns writes aligned lines of cells.
type columns struct{ *tabwriter.Writer }

func (c columns) line(cells ...string) {
	for i, cell := range cells {
		cells[i] = words.Printable(cell)
	}
	_, _ = fmt.Fprintln(c, strings.Join(cells, "\t")) // Flush reports the error.
}

func writeScores(w io.Writer, result scoreResult) error {
	out := columns{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	format := func(score float64) string { return eval.FormatScore(result.Task, score, 2) }
	out.line(words.Count(result.Rows, "row") + ", " + words.Count(result.Leaves, "leaf") + ", depth " + words.Amount(float64(result.Depth)))
	out.line()
	if result.Task == learn.Regression {
		out.line("", "rows", "R²", "baseline", "RMSE", "MAE")
	} else {
		out.line("", "rows", "accuracy", "baseline", "AUC")
	}
	for _, set := range result.Sets() {
		cells := []string{set.Name, words.Amount(float64(set.Rows)), format(set.Score), format(set.Baseline)}
		if result.Task == learn.Regression {
			out.line(append(cells, words.Rounded(*set.RMSE, 4), words.Rounded(*set.MAE, 4))...)
		} else {
			out.line(append(cells, words.Decimals(set.AUC))...)
		}
	}
	writeClasses(out, cmp.Or(result.Testing, result.Training))
	if len(result.Importance) > 0 {
		out.line()
		out.line("column", "importance")
	}
	for _, column := range result.Importance {
		out.line(column.Column, words.Percent(column.Share))
	}
	if result.Grid != nil {
		out.line()
		out.line("grid", "cross-validated", "leaves")
		for i, cell := range result.Grid.Cells {
			out.line(cmp.Or(cell.Settings.Flags(), "(defaults)"), format(cell.Score), words.Amount(cell.Leaves)+map[bool]string{true: "  best"}[i == result.Grid.Best])
		}
	}
	return out.Flush()
}

func writeClasses(out columns, scores *eval.Scores) {
	const mostClassesInMatrix = 30
	if scores.Classes == nil {
		return
	}
	withMatrix, header := len(scores.Classes) <= mostClassesInMatrix, []string{"class", "precision", "recall", "F1"}
	for _, class := range scores.Classes {
		if withMatrix {
			header = append(header, "as "+class.Name)
		}
	}
	out.line()
	out.line(header...)
	for i, class := range scores.Classes {
		cells := []string{class.Name, words.Decimals(class.Precision), words.Decimals(class.Recall), words.Decimals(class.F1)}
		for _, weight := range scores.Confusion[i] {
			cells = append(cells, words.Amount(weight))
		}
		out.line(cells[:len(header)]...)
	}
}
