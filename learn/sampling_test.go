package learn_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"coppice/learn"
	"coppice/tests/synthetic"
)

// sampledExamples run from one row to many, with classes down to one row.
func sampledExamples(t *testing.T, seed uint64) *learn.Examples {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 3))
	shape := synthetic.Shape{Rows: synthetic.Pick(random, 1, 2, 3, 7, 30, 101), Numbers: 1, Classes: synthetic.Pick(random, 0, 1, 2, 5, 20)}
	return &dataset(t, synthetic.Table(seed, shape), learn.Options{}).Examples
}

// checkShare fails unless the held-out examples are the given share of each class, to within a row.
func checkShare(t *testing.T, seed uint64, e *learn.Examples, division learn.Division, share float64) {
	t.Helper()
	all := slices.Sorted(slices.Values(slices.Concat(division.Kept, division.HeldOut)))
	if len(slices.Compact(all)) != len(e.Rows) || len(all) != len(e.Rows) || !slices.IsSorted(division.Kept) || !slices.IsSorted(division.HeldOut) {
		t.Fatalf("seed %d: %+v is no division of %d examples", seed, division, len(e.Rows))
	}
	excess := make([]float64, len(e.Classes))
	for example, class := range e.Class {
		if excess[class] -= share; slices.Contains(division.HeldOut, int32(example)) {
			excess[class]++
		}
	}
	if slices.ContainsFunc(excess, func(rows float64) bool { return math.Abs(rows) > 1+1e-9 }) {
		t.Fatalf("seed %d: the classes are off their share by %v", seed, excess)
	}
}

func TestFoldsAreEvenAndStratified(t *testing.T) {
	for seed := range uint64(200) {
		e, k := sampledExamples(t, seed), 2+int(seed%9)
		foldOf, folds := e.Folds(k, int(seed%3))
		if again, _ := e.Folds(k, int(seed%3)); folds != min(k, len(e.Rows)) || !slices.Equal(again, foldOf) {
			t.Fatalf("seed %d: %d folds of %d rows: %v, then %v", seed, folds, len(e.Rows), foldOf, again)
		}
		if other, _ := e.Folds(k, 7); len(e.Rows) > 100 && slices.Equal(other, foldOf) {
			t.Fatalf("seed %d: another seed gives the same folds", seed)
		}
		for fold := range folds {
			division := learn.Fold(foldOf, fold)
			if extra := len(division.HeldOut) - len(e.Rows)/folds; extra != 0 && extra != 1 {
				t.Fatalf("seed %d: one of %d folds has %d of %d rows", seed, folds, len(division.HeldOut), len(e.Rows))
			}
			checkShare(t, seed, e, division, 1/float64(folds))
		}
	}
}

func TestAHoldOutIsStratifiedAndLeavesARowOnEachSide(t *testing.T) {
	for seed := range uint64(200) {
		e, share := sampledExamples(t, seed), []float64{0.01, 0.2, 0.5, 0.99}[seed%4]
		division, rows := e.HoldOut(share, int(seed)), float64(len(e.Rows))
		out := float64(len(division.HeldOut))
		if len(division.Kept) == 0 || out == 0 && rows > 1 || math.Abs(out-share*rows) > 1 {
			t.Fatalf("seed %d: a share of %g holds out %g of %g rows", seed, share, out, rows)
		}
		checkShare(t, seed, e, division, out/rows)
	}
}
