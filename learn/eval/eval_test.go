package eval_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/eval"
	"coppice/learn/progress"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

type scored struct {
	*eval.Experiment
	model  *eval.Model
	report *eval.Report
}

func tryScoring(ctx context.Context, input eval.Input) (s scored, err error) {
	if s.Experiment, err = eval.New(ctx, input); err != nil {
		return s, err
	}
	if s.model, err = s.Fit(ctx, s.Serially()); err != nil {
		return s, err
	}
	if s.report, err = s.Train(ctx, s.model); err != nil {
		return s, err
	}
	return s, s.Validate(ctx, s.model, s.report, s.InParallel(3))
}

func scoreTable(t *testing.T, data *table.Table, settings study.Settings) scored {
	t.Helper()
	s, err := tryScoring(t.Context(), eval.Input{Table: data, Settings: settings})
	fixture.Must(t, err)
	return s
}

// rowsWhere copies some rows into a table of their own.
func rowsWhere(data *table.Table, keep func(row int) bool) *table.Table {
	copied := &table.Table{}
	for _, column := range data.Columns {
		var texts []string
		var numbers []float64
		for row := range data.Rows() {
			if keep(row) && column.Kind == table.Category {
				texts = append(texts, column.Text(row))
			} else if keep(row) {
				numbers = append(numbers, column.Numbers[row])
			}
		}
		if column.Kind == table.Category {
			copied.Columns = append(copied.Columns, table.NewCategories(column.Name, texts...))
		} else {
			copied.Columns = append(copied.Columns, table.NewNumbers(column.Name, numbers...))
		}
	}
	return copied
}

// outOfFold is each row's answer from a tree fitted on a fresh table of the other folds.
type outOfFold struct {
	text   string
	value  float64
	shares map[string]float64
}

func crossValidateByHand(t *testing.T, s scored) []outOfFold {
	t.Helper()
	config, err := s.Settings.Config()
	fixture.Must(t, err)
	foldOf, folds := s.Training.Folds(config.Folds, config.Learn.Seed)
	answers := make([]outOfFold, len(foldOf))
	for fold := range int32(folds) {
		tree := fixture.Fit(t, rowsWhere(s.Table, func(row int) bool { return foldOf[row] != fold }), config.Learn)
		predictor, err := tree.Bind(s.Table)
		fixture.Must(t, err)
		for row := range foldOf {
			if foldOf[row] == fold {
				answers[row] = outOfFold{predictor.Text(row), predictor.Predict(row).Value, map[string]float64{}}
				for class, share := range predictor.Predict(row).Shares {
					answers[row].shares[tree.Classes()[class]] = share
				}
			}
		}
	}
	return answers
}

func TestClassScoresAgreeWithCountingByHand(t *testing.T) {
	for seed, settings := range []study.Settings{
		{"min-leaf": "4"}, {"algorithm": "c45", "prune": "pessimistic", "seed": "3"}, {"algorithm": "id3", "prune": "reduced-error", "folds": "4"},
		{"prune": "cost-complexity", "folds": "3", "class-weight": "balanced"},
	} {
		data := synthetic.Table(uint64(seed), synthetic.Shape{Rows: 90, Numbers: 2, Categories: 1, Values: 4, Classes: 3, Missing: 0.1})
		s := scoreTable(t, data, settings)
		answers, target, got := crossValidateByHand(t, s), data.Columns[3], s.report.Testing
		right := 0.0
		for actual, class := range got.Classes {
			var hits, claimed, members, wins, pairs float64
			for row, answer := range answers {
				if answer.text == class.Name {
					claimed++
				}
				if target.Text(row) != class.Name {
					continue
				}
				if members++; answer.text == class.Name {
					hits++
				}
				predicted := slices.IndexFunc(got.Classes, func(c eval.ClassScores) bool { return c.Name == answer.text })
				if !slices.Contains(got.RowsOf(actual, predicted), int32(row)) {
					t.Fatalf("%v: row %d is not in its cell", settings, row)
				}
				for other := range answers {
					if lead := answer.shares[class.Name] - answers[other].shares[class.Name]; target.Text(other) != class.Name {
						pairs++
						wins += map[bool]float64{true: 0.5, false: max(math.Copysign(1, lead), 0)}[math.Abs(lead) < 1e-12]
					}
				}
			}
			right += hits
			if got.Confusion[actual][actual] != hits || *class.Recall != hits/members || claimed > 0 && *class.Precision != hits/claimed ||
				!fixture.Near(*class.F1, 2*hits/(members+claimed)) || !fixture.Near(*class.AUC, wins/pairs) {
				t.Errorf("%v, %s: %g of %g found, %g claimed, AUC %g; got AUC %g", settings, class.Name, hits, members, claimed, wins/pairs, *class.AUC)
			}
		}
		if got.Score != right/90 {
			t.Errorf("%v: accuracy %g, by hand %g", settings, got.Score, right/90)
		}
	}
}

func TestRegressionScoresAgreeWithTheFormulas(t *testing.T) {
	data := synthetic.Table(1, synthetic.Shape{Rows: 80, Numbers: 3})
	s, outcomes := scoreTable(t, data, study.Settings{"max-depth": "3"}), data.Columns[3].Numbers
	var mean, squares, distance, spread float64
	for _, y := range outcomes {
		mean += y / 80
	}
	for row, answer := range crossValidateByHand(t, s) {
		miss := outcomes[row] - answer.value
		squares, distance, spread = squares+miss*miss, distance+math.Abs(miss), spread+(outcomes[row]-mean)*(outcomes[row]-mean)
	}
	got := s.report.Testing
	if !fixture.Near(got.Score, 1-squares/spread) || !fixture.Near(*got.RMSE, math.Sqrt(squares/80)) || !fixture.Near(*got.MAE, distance/80) || got.Baseline > 0 {
		t.Errorf("got %+v", got)
	}
	if largest := s.report.Curve[0]; !fixture.Near(largest.Train, s.report.Training.Score) || !fixture.Near(*largest.Test, got.Score) {
		t.Errorf("the curve starts at %+v", largest)
	}
}

func saved(t *testing.T, tree *learn.Tree) string {
	t.Helper()
	text, err := json.Marshal(tree)
	fixture.Must(t, err)
	return string(text)
}

func TestTheTreeIsThatOfATableWithoutTheTestRows(t *testing.T) {
	data := synthetic.Table(2, synthetic.Shape{Rows: 70, Numbers: 2, Categories: 1, Values: 25, Classes: 4, Missing: 0.1})
	for _, testing := range []study.Settings{{"holdout": "0.4"}, {"test-rows": "1-20,33"}} {
		for _, settings := range []study.Settings{
			{"algorithm": "id3"}, {"like": "j48"}, {"like": "rpart"}, {"prune": "cost-complexity"}, {"prune": "pre", "class-weight": "balanced"},
		} {
			s := scoreTable(t, data, settings.Merged(testing))
			rest := rowsWhere(data, func(row int) bool { return !slices.Contains(s.TestRows(), int32(row)) })
			if saved(t, s.model.Tree) != saved(t, scoreTable(t, rest, settings).model.Tree) || s.report.Testing.Rows+rest.Rows() != 70 {
				t.Errorf("%v with %v: the test rows changed the tree", settings, testing)
			}
		}
	}
}

func TestTestRowsDoNotMoveTheCutsOfBins(t *testing.T) {
	for _, testing := range []study.Settings{{"holdout": "0.3"}, {"test-rows": "2,9"}} {
		data, settings := synthetic.Table(1, synthetic.Shape{Rows: 40, Numbers: 1, Classes: 2}), testing.With("bin", "x0,width,4")
		before := scoreTable(t, data, settings)
		data.Columns[0].Numbers[before.TestRows()[0]] = 1000
		if saved(t, scoreTable(t, data, settings).model.Tree) != saved(t, before.model.Tree) {
			t.Errorf("%v: a test row changed the tree", testing)
		}
	}
}

func TestTinyTablesAndRareClasses(t *testing.T) {
	for rows, want := range map[string]int{"1,a": 0, "1,a 2,b": 2, "1,a 2,a 3,a 4,rare": 4} {
		for _, prune := range []string{"none", "pre", "pessimistic", "cost-complexity"} {
			data := fixture.Table(t, "x,y\n"+strings.ReplaceAll(rows, " ", "\n"))
			report := scoreTable(t, data, study.Settings{"prune": prune}).report
			if _, err := json.Marshal(report); err != nil || report.Folds != want {
				t.Errorf("%s, %s: %d folds, %v", rows, prune, report.Folds, err)
			}
		}
	}
}

func TestATestFileMayHaveOtherClassesAndAnotherOrder(t *testing.T) {
	s, err := tryScoring(t.Context(), eval.Input{Table: fixture.Table(t, "x,y\n1,a\n2,b\n3,b\n"), Test: fixture.Table(t, "y,x\nnew,1\nb,9\nb,0\n")})
	fixture.Must(t, err)
	if got := s.report.Testing; got.Score != 1.0/3 || got.Baseline != 2.0/3 || !slices.Equal(got.RowsOf(2, 0), []int32{0}) {
		t.Errorf("got %+v", got)
	}
}

func TestTestingThatCannotWorkSaysWhy(t *testing.T) {
	data := fixture.Sample(t, "weather")
	for want, input := range map[string]eval.Input{
		"use one":               {Settings: study.Settings{"holdout": "0.3", "test-rows": "1"}},
		"rows from 1 to 14":     {Settings: study.Settings{"test-rows": "15"}},
		"but not all":           {Settings: study.Settings{"test-rows": "1-14"}},
		"must not see":          {Settings: study.Settings{"test-rows": "1-3", "prune": "pre", "prune-rows": "3-5"}},
		`no column "play"`:      {Test: fixture.Table(t, "outlook,x\nsunny,1\n")},
		"no class of the test ": {Test: fixture.Table(t, "outlook,play\nsunny,1\n")},
	} {
		input.Table = data
		if _, err := tryScoring(t.Context(), input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEachCellOfAGridIsThatOfItsOwnCrossValidation(t *testing.T) {
	data := synthetic.Table(3, synthetic.Shape{Rows: 120, Numbers: 3, Classes: 2, Missing: 0.05})
	s := scoreTable(t, data, study.Settings{"folds": "5"})
	axes := []eval.Axis{eval.NewAxis("algorithm", "c45,cart"), eval.NewAxis("max-depth", "1, 3, default"), eval.NewAxis("prune", "none,reduced-error")}
	grid, err := s.Search(t.Context(), s.Settings, axes, s.InParallel(2))
	fixture.Must(t, err)
	for _, cell := range grid.Cells {
		if want := scoreTable(t, data, s.Settings.Merged(cell.Settings)).report.Testing.Score; cell.Score != want || want > grid.Cells[grid.Best].Score {
			t.Errorf("%v scores %g, and alone %g", cell.Settings, cell.Score, want)
		}
	}
	if len(grid.Cells) != 12 {
		t.Errorf("%d cells", len(grid.Cells))
	}
	for want, axis := range map[string]eval.Axis{
		"set prune to pessimistic": eval.NewAxis("confidence", "0.1"), "from 1 up": eval.NewAxis("max-depth", "0"),
		"cannot vary": eval.NewAxis("target", "x0"), "no values": eval.NewAxis("max-depth", ""),
	} {
		if _, err := s.Search(t.Context(), s.Settings, []eval.Axis{axis}, s.Serially()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASearchStopsWhenCancelled(t *testing.T) {
	s := scoreTable(t, fixture.Sample(t, "people"), nil)
	for _, run := range []eval.Runner{s.Serially(), s.InParallel(2)} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := s.Search(progress.Listen(ctx, func(float64) { cancel() }), nil, []eval.Axis{eval.NewAxis("max-depth", "1,2")}, run)
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
