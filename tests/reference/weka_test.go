package reference_test

import (
	"testing"

	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

func TestWekasTrees(t *testing.T) {
	for _, want := range fixture.Reference[[]struct {
		Data, Learner, Options string
		Leaves                 int
		Training               int `json:"training_correct"`
		Test                   int `json:"test_correct"`
	}](t, "weka/summary.json") {
		file, settings := want.Data+".j48", study.Settings{"like": "j48"}
		if want.Learner == "Id3" {
			file, settings = want.Data+".id3", study.Settings{"algorithm": "id3"}
		} else if want.Options == "-U" {
			file, settings = file+"-unpruned", settings.With("prune", "none")
		}
		onSet(t, file, want.Data, settings, func(t *testing.T, data *table.Table, settings study.Settings) {
			tree := reference.Fit(t, data, settings)
			checkLeaves(t, tree, want.Leaves)
			checkRight(t, tree, data, want.Training)
			if want.Data == "adult" {
				checkRight(t, tree, adultTest(t, data, settings), want.Test)
			}
			if file != "adult.j48-unpruned" { // Its 7,976 nodes are not stored.
				checkWhole(t, reference.CompareWeka(tree, string(fixture.Bytes(t, "weka/"+file+".txt"))), 0)
			}
		})
	}
}
