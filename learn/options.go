package learn

import (
	"cmp"
	"errors"
	"fmt"
)

// Algorithm is a choice of criterion, split shape and missing-value rule.
type Algorithm string

// The algorithms.
const (
	ID3  Algorithm = "id3"
	C45  Algorithm = "c45"
	CART Algorithm = "cart"
)

// Title returns the name as textbooks print it.
func (a Algorithm) Title() string {
	return map[Algorithm]string{ID3: "ID3", C45: "C4.5", CART: "CART"}[a]
}

// Task says whether a tree predicts a class or a number.
type Task string

// The tasks.
const (
	Classification Task = "classification"
	Regression     Task = "regression"
)

// Criterion is a measure of impurity.
type Criterion string

// The criteria.
const (
	Gini         Criterion = "gini"
	Entropy      Criterion = "entropy"
	SquaredError Criterion = "squared-error"
)

// EmptyBranches says when a branch per value includes the values that no row of the node has.
// It changes the picture only: such a value gets the node's majority either way.
type EmptyBranches string

// The choices of empty branches.
const (
	FewEmptyBranches EmptyBranches = "few" // For columns of up to maxValuesWithEmptyBranches values.
	AllEmptyBranches EmptyBranches = "all"
	NoEmptyBranches  EmptyBranches = "none"
)

// Options choose the columns and the way a tree is grown.
// The zero value is unpruned CART that predicts the last column from the others.
type Options struct {
	// Target names the column to predict.
	Target string
	// Task is guessed from the target when empty.
	Task Task
	// Ignore names columns to leave out.
	Ignore []string
	// Use names identifiers to learn from all the same.
	Use []string
	// Identifiers are left out unless used. Nil means those that [FindIdentifiers] finds.
	Identifiers []string
	// Weight names a column of row weights.
	Weight string

	Algorithm Algorithm
	// Criterion defaults to entropy for ID3 and C4.5, and to Gini or squared error for CART.
	Criterion Criterion
	// AnyGain lets C4.5 choose a column of less than average gain.
	AnyGain       bool
	EmptyBranches EmptyBranches

	// MaxDepth limits the tests on a path. Zero is no limit.
	MaxDepth int
	// MinSplit is the fewest rows that a node needs to split; 2 when zero.
	// A fractional row counts as its fraction, here and in MinLeaf.
	MinSplit float64
	// MinLeaf is the fewest rows that a branch may take, unless it takes none.
	MinLeaf float64
}

// ErrOption is wrapped by every error that a change of options can mend.
var ErrOption = errors.New("option")

type optionError string

func (e optionError) Error() string { return string(e) }
func (e optionError) Unwrap() error { return ErrOption }

// resolve fills in the defaults and rejects what does not apply to the task.
func (o Options) resolve(task Task) (Options, error) {
	o.Task = task
	o.Algorithm = cmp.Or(o.Algorithm, CART)
	o.MinSplit = cmp.Or(o.MinSplit, 2)
	o.EmptyBranches = cmp.Or(o.EmptyBranches, FewEmptyBranches)
	o.Criterion = cmp.Or(o.Criterion, defaultCriterion(o.Algorithm, task))
	switch {
	case o.Algorithm.Title() == "":
		return o, optionError(fmt.Sprintf("there is no algorithm %q: use id3, c45 or cart", o.Algorithm))
	case task == Regression && o.Algorithm != CART:
		return o, optionError(o.Algorithm.Title() + " predicts classes, but the target is a number: use CART, or set the task to classification")
	case task == Regression && o.Criterion != SquaredError:
		return o, optionError(fmt.Sprintf("%s measures classes, but the target is a number: use squared-error, or set the task to classification", o.Criterion))
	case task == Classification && o.Criterion != Gini && o.Criterion != Entropy:
		return o, optionError(fmt.Sprintf("%s does not measure classes: use gini or entropy", o.Criterion))
	case o.MaxDepth < 0 || o.MinSplit < 0 || o.MinLeaf < 0:
		return o, optionError("a limit cannot be negative: use zero for none")
	}
	return o, nil
}

func defaultCriterion(algorithm Algorithm, task Task) Criterion {
	switch {
	case task == Regression:
		return SquaredError
	case algorithm == CART:
		return Gini
	default:
		return Entropy
	}
}
