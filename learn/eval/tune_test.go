package eval

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/read"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

// tuning prepares an experiment that tunes around the fixed settings, which need not be complete.
func tuning(t *testing.T, data *table.Table, fixed study.Settings) *Experiment {
	t.Helper()
	e, err := New(t.Context(), Input{Table: data, Settings: fixed.Only(study.Model, study.Columns, study.Scoring).With("tune", "true"), Identifiers: []string{}})
	fixture.Must(t, err)
	e.Settings = e.Settings.Merged(fixed)
	return e
}

func tunedModel(t *testing.T, e *Experiment, run Runner) *Model {
	t.Helper()
	model, err := e.Fit(t.Context(), run)
	fixture.Must(t, err)
	return model
}

func tunedScore(t *testing.T, e *Experiment, run Runner) (*Model, *Scores) {
	t.Helper()
	model := tunedModel(t, e, run)
	report, err := e.Train(t.Context(), model)
	fixture.Must(t, err)
	fixture.Must(t, e.Validate(t.Context(), model, report, run))
	return model, report.Testing
}

func tunedText(t *testing.T, model *Model) string {
	t.Helper()
	saved, err := json.Marshal(model.Tree)
	fixture.Must(t, err)
	return model.Settings.Flags() + "\n" + string(saved)
}

func tableToTune(seed uint64, classes int) *table.Table {
	return synthetic.Table(seed, synthetic.Shape{Rows: 60, Numbers: 2, Categories: 1, Values: 4, Classes: classes, Missing: 0.1, Weighted: true})
}

func TestTheTunedScoreOfNoiseIsNotOptimistic(t *testing.T) {
	const tables, rows = 20, 40
	mean := 0.0
	for seed := range uint64(tables) {
		data := synthetic.Table(seed, synthetic.Shape{Rows: rows, Numbers: 4, Classes: 2})
		labels := slices.Repeat([]string{"a", "b"}, rows/2) // The rows are drawn independently, so this is noise.
		data.Columns[data.Index("y")] = table.NewCategories("y", labels...)
		e := tuning(t, data, study.Settings{"folds": "2"})
		_, scores := tunedScore(t, e, e.Serially())
		mean += scores.Score / tables
	}
	// Chance is a half, and two standard errors of 800 guesses are 0.035.
	if mean > 0.535 {
		t.Errorf("the mean score is %g", mean)
	}
}

func TestAFoldIsScoredByATreeTunedWithoutIt(t *testing.T) {
	for seed := range uint64(4) {
		e := tuning(t, tableToTune(seed, 3), nil)
		outcome, err := e.Do(t.Context(), Task{Fold: 1, Folds: 2})
		fixture.Must(t, err)

		foldOf, _ := e.Training.Folds(2, 0)
		apart := tuning(t, e.Table, nil)
		fixture.Must(t, apart.setApart(learn.Fold(foldOf, 1)))
		want, err := predict(t.Context(), tunedModel(t, apart, apart.Serially()).Tree, &apart.Training.Examples, apart.test, nil)
		fixture.Must(t, err)
		same := func(a, b Answer) bool { return slices.Equal(a.Shares, b.Shares) }
		if got := outcome.Predictions; !slices.Equal(got.Picks, want.Picks) || !slices.EqualFunc(got.Answers, want.Answers, same) {
			t.Errorf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestTuningDealsItsOwnFolds(t *testing.T) {
	data := tuning(t, tableToTune(1, 2), nil).Training
	for seed := range 3 {
		tasks, repeats := tuningTasks(data, seed, nil)
		seeds := map[int]bool{}
		for _, task := range tasks {
			seeds[task.Seed] = true
		}
		if seeds[seed] || len(seeds) != repeats {
			t.Errorf("seed %d: %d repeats have the seeds %v", seed, repeats, seeds)
		}
	}
}

func TestTestRowsNeverChangeTheTunedTree(t *testing.T) {
	for seed, classes := range []int{0, 2, 4} {
		data, random := tableToTune(uint64(seed), classes), rand.New(rand.NewPCG(uint64(seed), 2))
		fit := func() string {
			e := tuning(t, data, study.Settings{"test-rows": "1-15", "weight": "w"})
			return tunedText(t, tunedModel(t, e, e.Serially()))
		}
		before := fit()
		for row := range 15 {
			for i, column := range data.Columns {
				_, err := data.Apply(table.SetCell(row, i, column.Text(random.IntN(data.Rows()))))
				fixture.Must(t, err)
			}
		}
		if after := fit(); after != before {
			t.Errorf("%d classes: the tree was\n%s\nand is\n%s", classes, before, after)
		}
	}
}

func TestTuningKeepsWhatIsSet(t *testing.T) {
	for _, fixed := range []study.Settings{
		{}, {"algorithm": "id3"}, {"algorithm": "cls"}, {"algorithm": "cart"}, {"algorithm": "c45", "criterion": "gini"},
		{"max-depth": "2"}, {"max-leaves": "4"}, {"min-leaf": "7"}, {"class-weight": "balanced", "weight": "w"},
		{"prune": "none"}, {"prune": "pre"}, {"prune": "cost-complexity"}, {"like": "j48"}, {"like": "sklearn"}, {"like": "rpart"},
		{"confidence": "0.4"}, {"alpha": "0.02"}, {"choose-alpha": "1se", "folds": "2"}, {"cost": "impurity", "folds": "2"},
		{"prune-ties": "true"}, {"prune-rows": "1-9"}, {"surrogates": "true"}, {"random-order": "true"}, {"group-values": "false"},
	} {
		e := tuning(t, tableToTune(1, 3), fixed)
		model := tunedModel(t, e, e.Serially())
		if model.Chosen == nil || !maps.Equal(model.Settings, model.Chosen.Merged(fixed)) {
			t.Errorf("%v: chose %v, and ended with %v", fixed, model.Chosen, model.Settings)
		}
		for key, value := range fixed.FromTool().Merged(fixed) {
			if model.Chosen[key] != "" || model.Settings.Value(key) != value {
				t.Errorf("%v: %v changes %s", fixed, model.Chosen, key)
			}
		}
		if fixed["like"] != "" && model.Chosen["algorithm"] != "" || fixed["alpha"] != "" && model.Chosen["cost"] != "" {
			t.Errorf("%v: %v changes what that means", fixed, model.Chosen)
		}
		plain, err := New(t.Context(), Input{Table: e.Table, Settings: model.Settings, Identifiers: []string{}})
		fixture.Must(t, err)
		if again := tunedModel(t, plain, nil); again.Chosen != nil || tunedText(t, again) != tunedText(t, model) {
			t.Errorf("%v: %v gives another tree without tuning", fixed, model.Settings)
		}
	}
}

func TestTuningSaysWhyNothingSuits(t *testing.T) {
	for want, fixed := range map[string]study.Settings{"use CART": {"algorithm": "id3"}, "use cost-complexity": {"prune": "pessimistic"}} {
		e := tuning(t, tableToTune(1, 0), fixed)
		if _, err := e.Fit(t.Context(), e.Serially()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", fixed, err, want)
		}
	}
}

func TestATieGoesToTheSmallerTree(t *testing.T) {
	// With 200 of 1,000 rows wrong the standard error is 12.6 rows, so 3 more tie and 4 do not.
	for _, repeats := range []int{1, 3} {
		total := Outcome{Leaves: []int{40, 50, 20, 5}}
		for _, wrong := range []int{201, 200, 203, 204} {
			sum := float64(wrong * repeats)
			total.Losses = append(total.Losses, learn.Loss{Sum: sum, Squares: sum, Weight: float64(1000 * repeats), Rows: 1000 * repeats})
		}
		if got := smallestOfTied(total, repeats); got != 2 {
			t.Errorf("%d repeats: chose candidate %d", repeats, got)
		}
	}
	// A branch for each of the four values is as right as two branches.
	e := tuning(t, fixture.Table(t, "c,y\n"+strings.Repeat("p,a\nq,a\nr,b\ns,b\n", 10)), nil)
	if leaves, _ := tunedModel(t, e, e.Serially()).Tree.Size(); leaves != 2 {
		t.Errorf("got %d leaves", leaves)
	}
}

func TestTuningTinyTables(t *testing.T) {
	for _, rows := range []string{"1,a 2,b", "1,a 2,a", "1,0.5 2,1.5", "1,0.5 2,0.5 3,0.5", "1,a ?,b 3,c", "1,a 2,a 3,a 4,b 5,b 6,rare"} {
		for _, fixed := range []study.Settings{nil, {"prune": "reduced-error"}} {
			e := tuning(t, fixture.Table(t, "x,y\n"+strings.ReplaceAll(rows, " ", "\n")), fixed)
			if model, scores := tunedScore(t, e, e.Serially()); len(model.Chosen) == 0 || scores.Rows != e.Table.Rows() {
				t.Errorf("%s: chose %v, and scored %d rows", rows, model.Chosen, scores.Rows)
			}
		}
	}
}

func TestTuningIsTheSameWithAnyWorkers(t *testing.T) {
	for _, classes := range []int{0, 3} {
		e := tuning(t, tableToTune(2, classes), study.Settings{"folds": "3", "weight": "w"})
		model, scores := tunedScore(t, e, e.Serially())
		other, otherScores := tunedScore(t, e, e.InParallel(4))
		if tunedText(t, model) != tunedText(t, other) || scores.Score != otherScores.Score {
			t.Errorf("one worker: %v, %g; four: %v, %g", model.Chosen, scores.Score, other.Chosen, otherScores.Score)
		}
	}
}

func TestTuningReportsRisingProgress(t *testing.T) {
	e, last := tuning(t, tableToTune(1, 2), nil), 0.0
	_, err := e.Fit(progress.Listen(t.Context(), func(done float64) {
		if done < last-1e-9 || done > 1+1e-9 {
			t.Fatalf("progress goes from %g to %g", last, done)
		}
		last = done
	}), e.Serially())
	if err != nil || last < 0.9 {
		t.Errorf("got %v at %g", err, last)
	}
}

func TestTuningAdult(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("too slow for a browser's test run")
	}
	data := fixture.Data(t, "adult.data")
	test, err := read.Table(t.Context(), fixture.Bytes(t, fixture.DataPath(t, "adult.test")), read.Options{Like: data.Schema()})
	fixture.Must(t, err)
	e, err := New(t.Context(), Input{Table: data, Test: test.Table, Settings: study.Settings{"tune": "true"}})
	fixture.Must(t, err)
	model, scores := tunedScore(t, e, e.InParallel(2))
	if leaves, _ := model.Tree.Size(); scores.Score < 0.863 || leaves > 150 {
		t.Errorf("%s scores %g with %d leaves", model.Chosen.Flags(), scores.Score, leaves)
	}
}
