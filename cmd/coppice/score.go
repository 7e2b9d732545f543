package main

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"coppice/learn"
	"coppice/learn/eval"
	"coppice/learn/study"
)

// scoreResult is the JSON that score writes: the headlines, and then the report.
type scoreResult struct {
	Rows   int        `json:"rows"`
	Leaves int        `json:"leaves"`
	Depth  int        `json:"depth"`
	Task   learn.Task `json:"task"`
	Train  float64    `json:"train"`
	Test   *float64   `json:"test"`
	// Tuned holds the options that tuning chose.
	Tuned study.Settings `json:"tuned,omitempty"`
	*eval.Report
	Grid *eval.Grid `json:"grid,omitempty"`
}

func score(ctx context.Context, arguments []string, std streams) error {
	line := newCommandLine("score FILE [options]")
	line.addOptions()
	format := line.addFormat("What to write.", "text", "json")
	testPath := line.String("test", "", "`FILE`Test on this file instead of cross-validating.")
	var axes []eval.Axis
	line.Func("grid", "`OPTION=A,B`Also cross-validate each of these values. Repeat it for more options.", func(text string) error {
		key, values, found := strings.Cut(text, "=")
		if !found {
			return errors.New("use the form max-depth=3,5,7")
		}
		axes = append(axes, eval.NewAxis(key, values))
		return nil
	})
	files, err := line.parse(arguments, 1, 1, std.out)
	if err != nil {
		return err
	}
	f, err := newFitting(ctx, line, files[0], *testPath, std)
	if err != nil {
		return err
	}
	ctx, finished := std.showProgress(ctx, "scoring")
	result, err := f.score(ctx, axes)
	if finished(); err != nil {
		return err
	}
	if *format == "json" {
		return json.NewEncoder(std.out).Encode(result)
	}
	return writeScores(std.out, result)
}

func (f *fitting) score(ctx context.Context, axes []eval.Axis) (result scoreResult, err error) {
	result = scoreResult{Rows: len(f.Training.Rows), Task: f.Training.Task, Tuned: f.model.Chosen}
	result.Leaves, result.Depth = f.model.Tree.Size()
	if axes != nil {
		if result.Grid, err = f.Search(ctx, f.model.Settings, axes, f.run); err != nil {
			return result, err
		}
	}
	if result.Report, err = f.Train(ctx, f.model); err != nil {
		return result, err
	}
	if err := f.Validate(ctx, f.model, result.Report, f.run); err != nil {
		return result, err
	}
	if result.Train = result.Training.Score; result.Testing != nil {
		result.Test = &result.Testing.Score
	}
	return result, nil
}
