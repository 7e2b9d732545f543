package reference_test

import (
	"strings"
	"testing"

	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

func TestRpartsTrees(t *testing.T) {
	for name, settings := range map[string]study.Settings{
		"titanic": {"categories": "Pclass"}, "adult": {}, "vote": {}, "vote-cp0": {"alpha": "0", "min-split": "10", "min-leaf": "3"},
	} {
		set, _, _ := strings.Cut(name, "-")
		onSet(t, name, set, settings.With("like", "rpart"), func(t *testing.T, data *table.Table, settings study.Settings) {
			file := "rpart/" + name + ".json"
			want := fixture.Reference[reference.RpartTree](t, file)
			for _, column := range data.Columns {
				column.Name = strings.ReplaceAll(column.Name, "-", "_")
			}
			tree := reference.Fit(t, data, settings)
			c := reference.CompareRpart(tree, &want)
			c.Path(tree.Path(reference.Config(t, settings).Learn, tree.Alpha).Steps, want.Steps(tree.Alpha))
			checkWhole(t, c, 0)
			checkRight(t, tree, data, fixture.Reference[struct {
				Right int `json:"training_correct"`
			}](t, file).Right)
		})
	}
}
