package learn_test

import (
	"testing"

	"coppice/learn"
	"coppice/tests/synthetic"
)

func BenchmarkFit(b *testing.B) {
	large := synthetic.Shape{Rows: 100_000, Numbers: 20, Classes: 2}
	for _, c := range []struct {
		name    string
		shape   synthetic.Shape
		options learn.Options
	}{
		{"gini", large, learn.Options{}},
		{"entropy", large, learn.Options{Criterion: learn.Entropy}},
		{"c45", synthetic.Shape{Rows: 20_000, Numbers: 20, Classes: 2}, learn.Options{Algorithm: learn.C45}},
		{"regression", synthetic.Shape{Rows: 100_000, Numbers: 20}, learn.Options{}},
		{"10-classes", synthetic.Shape{Rows: 100_000, Numbers: 20, Classes: 10}, learn.Options{}},
		{"missing", synthetic.Shape{Rows: 100_000, Numbers: 20, Classes: 2, Missing: 0.2}, learn.Options{}},
		{"id3-missing", synthetic.Shape{Rows: 2_000, Numbers: 20, Classes: 2, Missing: 0.2}, learn.Options{Algorithm: learn.ID3}},
		{"c45-missing", synthetic.Shape{Rows: 2_000, Numbers: 20, Classes: 2, Missing: 0.2}, learn.Options{Algorithm: learn.C45}},
		{"balanced", large, learn.Options{ClassWeight: learn.Balanced, Criterion: learn.Entropy}},
		{"wide", synthetic.Shape{Rows: 2_000, Numbers: 500, Classes: 2}, learn.Options{}},
		{"categories", synthetic.Shape{Rows: 30_000, Numbers: 3, Categories: 10, Values: 8, Classes: 2}, learn.Options{}},
		{"1000-values", synthetic.Shape{Rows: 30_000, Numbers: 3, Categories: 1, Values: 1000, Classes: 5}, learn.Options{}},
	} {
		b.Run(c.name, func(b *testing.B) {
			data := synthetic.Table(1, c.shape)
			for b.Loop() {
				tree, err := learn.Fit(b.Context(), data, c.options)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(tree.Nodes)), "nodes")
			}
		})
	}
}
