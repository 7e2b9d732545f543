package learn_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

// randomCase covers both counted and sorted columns, with and without ties, weights and missing values.
func randomCase(seed uint64) (*table.Table, learn.Options) {
	random := rand.New(rand.NewPCG(seed, 1))
	shape := synthetic.Shape{
		Rows: synthetic.Pick(random, 5, 20, 60, 90), Numbers: random.IntN(4), Categories: random.IntN(3), Values: 2 + random.IntN(5),
		Classes: synthetic.Pick(random, 0, 2, 2, 3, 5), Step: synthetic.Pick(random, 0, 0.05, 0.5), Missing: synthetic.Pick(random, 0, 0, 0.1, 0.4), Weighted: random.IntN(3) == 0,
	}
	options := learn.Options{Identifiers: []string{}, Task: learn.Regression, MinLeaf: synthetic.Pick(random, 0.0, 0, 0, 3)}
	if shape.Classes > 0 {
		options.Task = learn.Classification
		options.Algorithm, options.Criterion = synthetic.Pick(random, learn.ID3, learn.C45, learn.CART), synthetic.Pick(random, learn.Gini, learn.Entropy)
	}
	if shape.Weighted {
		options.Weight = "w"
	}
	return synthetic.Table(seed, shape), options
}

func TestEveryNodeAgreesWithTheNaiveSplitter(t *testing.T) {
	for seed := range uint64(400) {
		data, options := randomCase(seed)
		n := &naive{data, data.Columns[len(data.Columns)-1], options, fixture.Fit(t, data, options)}
		var rows []share
		for row := range data.Rows() {
			rows = append(rows, share{row, 1, 1})
			if options.Weight != "" {
				rows[row].weight = data.Columns[data.Index("w")].Numbers[row]
			}
		}
		if err := n.check(0, rows); err != nil {
			t.Fatalf("seed %d, %+v: %v", seed, options, err)
		}
	}
}

func (n *naive) check(index int32, rows []share) error {
	node := &n.tree.Nodes[index]
	if !fixture.Near(node.Weight, weightOf(rows)) || !fixture.Near(node.Rows, countOf(rows)) || !fixture.Near(node.Impurity, n.impurity(rows)) {
		return fmt.Errorf("node %d is %+v, but has %g rows of weight %g and impurity %g", index, node, countOf(rows), weightOf(rows), n.impurity(rows))
	}
	column, best := n.winner(rows)
	if node.IsLeaf() {
		if column >= 0 && n.impurity(rows) > 1e-12 && countOf(rows) >= 2-1e-9 {
			return fmt.Errorf("node %d stops (%v), but column %d splits it", index, node.Stop, column)
		}
		return nil
	}
	groups, unscored := n.apply(node.Split, rows)
	applied := n.score(slices.DeleteFunc(slices.Clone(groups), func(group []share) bool { return group == nil }), unscored)
	if node.Split.Column != column || !fixture.Near(node.Split.Gain, best.gain) || !fixture.Near(applied.gain, best.gain) {
		return fmt.Errorf("node %d splits by %+v, which gains %g, but column %d gains %g", index, node.Split, applied.gain, column, best.gain)
	}
	for branch, group := range groups {
		part := weightOf(group) / (weightOf(rows) - weightOf(unscored))
		for _, r := range unscored {
			if part > 0 {
				group = append(group, share{r.row, r.fraction * part, r.weight * part})
			}
		}
		if err := n.check(node.First+int32(branch), group); err != nil {
			return err
		}
	}
	return nil
}

// winner returns the column that the algorithm should choose, or -1.
func (n *naive) winner(rows []share) (winner int, best naiveScore) {
	scores := make([]naiveScore, len(n.data.Columns))
	sum, usable := 0.0, 0.0
	for i, column := range n.data.Columns {
		if scores[i].gain = math.Inf(-1); column != n.target && column.Name != n.options.Weight {
			scores[i] = n.best(column, rows)
		}
		if !math.IsInf(scores[i].gain, -1) {
			sum, usable = sum+scores[i].gain, usable+1
		}
	}
	winner, highest := -1, math.Inf(-1)
	for i, score := range scores {
		merit := score.gain
		if n.tree.Algorithm == learn.C45 {
			if merit /= score.splitInfo; score.gain < sum/usable-1e-12 {
				continue
			}
		}
		if merit > highest+1e-11 {
			winner, highest, best = i, merit, score
		}
	}
	return winner, best
}

func predictions(t *testing.T, tree *learn.Tree, data *table.Table) []string {
	t.Helper()
	predictor, err := tree.Bind(data)
	fixture.Must(t, err)
	answers := make([]string, data.Rows())
	for row := range answers {
		answers[row] = predictor.Text(row)
	}
	return answers
}

func TestTrainingRowsArriveWhereTheyWereCounted(t *testing.T) {
	for seed := range uint64(200) {
		data, options := randomCase(seed)
		if options.Weight != "" {
			options.Ignore, options.Weight = []string{"w"}, ""
		}
		tree := fixture.Fit(t, data, options)
		predictor, err := tree.Bind(data)
		fixture.Must(t, err)
		arrived := make([]float64, len(tree.Nodes))
		for row := range data.Rows() {
			for _, arrival := range predictor.Arrivals(row) {
				arrived[arrival.Node] += arrival.Share
			}
		}
		for visit := range tree.Walk() {
			if node := &tree.Nodes[visit.Node]; node.IsLeaf() && !fixture.Near(arrived[visit.Node], node.Rows) {
				t.Fatalf("seed %d: %g rows arrive at a leaf of %g", seed, arrived[visit.Node], node.Rows)
			}
		}
	}
}

func TestASavedModelIsTheSameTree(t *testing.T) {
	for seed := range uint64(100) {
		data, options := randomCase(seed)
		checkRoundTrip(t, fixture.Fit(t, data, options), data)
	}
}

func TestManyValuedSubsetsComeCloseToTheBest(t *testing.T) {
	for seed := range uint64(3) {
		data := synthetic.Table(seed, synthetic.Shape{Rows: 80, Categories: 1, Values: 13, Classes: 4})
		n := &naive{data, data.Columns[1], learn.Options{}, fixture.Fit(t, data, learn.Options{MaxDepth: 1})}
		var rows []share
		for row := range data.Rows() {
			rows = append(rows, share{row, 1, 1})
		}
		if got, best := n.tree.Nodes[0].Split.Gain, n.best(data.Columns[0], rows).gain; got < 0.98*best || got > best+1e-9 {
			t.Errorf("seed %d: the heuristic gains %g, and the best subset %g", seed, got, best)
		}
	}
}

func FuzzReadModel(f *testing.F) {
	data, options := randomCase(7)
	saved, err := json.Marshal(fixture.Fit(f, data, options))
	fixture.Must(f, err)
	f.Add(saved)
	f.Fuzz(func(t *testing.T, saved []byte) {
		tree, err := learn.ReadModel(saved)
		if err != nil {
			return
		}
		if _, err := tree.Bind(data); err == nil && len(predictions(t, tree, data)) != data.Rows() {
			t.Error("a row has no prediction")
		}
	})
}
