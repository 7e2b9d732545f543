package reference_test

import (
	"testing"

	"coppice/learn"
	"coppice/tests/fixture"
	"coppice/tests/reference"
	"coppice/tests/synthetic"
)

func TestTheWatermelonPruningExample(t *testing.T) {
	type result struct {
		Leaves int
		Right  int `json:"validation_correct"`
		Tree   *reference.TutorialNode
	}
	type results struct {
		Columns  []string `json:"feature_order_for_ties"`
		Unpruned result
		Pre      result `json:"pre_pruned"`
		Post     result `json:"post_pruned"`
		OnTies   result `json:"post_pruned_also_when_equal"`
	}
	example := fixture.Reference[struct {
		Train, Validation []int32
		Book              results `json:"book_order"`
		File              results `json:"file_order"`
	}](t, "tutorials/watermelon-pruning.json")
	for _, rows := range [][]int32{example.Train, example.Validation} {
		for i := range rows {
			rows[i]--
		}
	}
	for order, want := range map[string]results{"book": example.Book, "file": example.File} {
		data := withColumns(fixture.Sample(t, "watermelon"), append(want.Columns, "good"))
		for name, c := range map[string]struct {
			pruning learn.Pruning
			want    result
		}{
			"unpruned": {learn.Pruning{}, want.Unpruned},
			"pre":      {learn.Pruning{Method: learn.PrePruning, Rows: example.Validation}, want.Pre},
			"post":     {learn.Pruning{Method: learn.ReducedError, Rows: example.Validation}, want.Post},
			"on ties":  {learn.Pruning{Method: learn.ReducedError, Rows: example.Validation, OnTies: true}, want.OnTies},
		} {
			t.Run(order+" "+name, func(t *testing.T) {
				training := data
				if c.pruning.Rows == nil {
					training = synthetic.Rows(data, example.Train)
				}
				tree := fixture.Fit(t, training, learn.Options{Algorithm: learn.ID3, Pruning: c.pruning})
				reference.CheckTutorial(t, tree, c.want.Tree)
				checkLeaves(t, tree, c.want.Leaves)
				checkRight(t, tree, synthetic.Rows(data, example.Validation), c.want.Right)
			})
		}
	}
}
