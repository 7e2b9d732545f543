package reference_test

import (
	"strconv"
	"testing"

	"coppice/learn"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
	"coppice/tests/synthetic"
)

// scikit-learn's folds are left out: its full trees rest on ties that it breaks by chance.
func TestEachFoldOfJ48AndRpart(t *testing.T) {
	type result struct {
		Leaves     int
		Right      []int `json:"correct_per_fold"`
		FoldLeaves []int `json:"leaves_per_fold"`
	}
	for name, results := range fixture.Reference[map[string]struct{ J48, Rpart result }](t, "accuracy.json") {
		for like, want := range map[string]result{"j48": results.J48, "rpart": results.Rpart} {
			if want.Right == nil {
				continue
			}
			onSet(t, name+" "+like, name, study.Settings{"like": like}, func(t *testing.T, data *table.Table, settings study.Settings) {
				for _, column := range data.Columns {
					column.Declared = true // The peers knew every value of the file in each fold.
				}
				tree := reference.Fit(t, data, settings)
				checkLeaves(t, tree, want.Leaves)
				examples, err := learn.NewExamples(data, data.Columns[tree.Target], nil, tree.Task)
				fixture.Must(t, err)
				foldOf, folds := examples.Folds(10, 0)
				for fold := range folds {
					t.Run(strconv.Itoa(fold), func(t *testing.T) {
						division := learn.Fold(foldOf, fold)
						tree := reference.Fit(t, synthetic.Rows(data, division.Kept), settings)
						checkLeaves(t, tree, want.FoldLeaves[fold])
						checkRight(t, tree, synthetic.Rows(data, division.HeldOut), want.Right[fold])
					})
				}
			})
		}
	}
}
