package reference_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

func TestSklearnsTrees(t *testing.T) {
	files, err := filepath.Glob("sklearn/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no trees: %v", err)
	}
	for _, file := range files {
		want := fixture.Reference[reference.SklearnTree](t, file)
		fit := fixture.Reference[struct {
			Features  []string
			Target    string
			Criterion string
			Depth     int `json:"max_depth"`
			Nodes     []struct{ Ties []struct{} }
		}](t, file)
		name, _, _ := strings.Cut(filepath.Base(file), "-")
		settings := study.Settings{"like": "sklearn", "criterion": strings.ReplaceAll(fit.Criterion, "_", "-"), "max-depth": strconv.Itoa(fit.Depth)}
		onSet(t, filepath.Base(file), name, settings, func(t *testing.T, data *table.Table, settings study.Settings) {
			data = withColumns(data, append(fit.Features, fit.Target))
			tree := reference.Fit(t, data, settings)
			c := reference.CompareSklearn(tree, data, &want)
			if want.Path != nil {
				c.Path(tree.Path(reference.Config(t, settings).Learn, 0).Steps, want.Steps())
			}
			listed := slices.DeleteFunc(fit.Nodes, func(node struct{ Ties []struct{} }) bool { return node.Ties == nil })
			checkWhole(t, c, len(listed))
		})
	}
}

func TestSklearnOnAdult(t *testing.T) {
	const file = "tutorials/adult-depth4.json"
	want := fixture.Reference[reference.SklearnTree](t, file)
	score := fixture.Reference[struct {
		Accuracy float64 `json:"test_accuracy_shared_encoding"`
	}](t, file)
	settings := study.Settings{"like": "sklearn", "criterion": "entropy", "max-depth": "4", "ignore": "fnlwgt"}
	onSet(t, "depth 4", "adult", settings, func(t *testing.T, data *table.Table, settings study.Settings) {
		tree, test := reference.Fit(t, data, settings), adultTest(t, data, settings)
		checkWhole(t, reference.CompareSklearn(tree, data, &want), 0)
		examples, err := learn.NewExamples(test, test.Columns[tree.Target], nil, tree.Task)
		fixture.Must(t, err)
		loss, err := tree.Loss(t.Context(), &examples)
		fixture.Must(t, err)
		if got := (loss.Weight - loss.Sum) / loss.Weight; got != score.Accuracy {
			t.Errorf("the accuracy is %v, want %v", got, score.Accuracy)
		}
	})
}

func withColumns(data *table.Table, names []string) *table.Table {
	picked := &table.Table{}
	for _, name := range names {
		picked.Columns = append(picked.Columns, data.Columns[data.Index(name)])
	}
	return picked
}
