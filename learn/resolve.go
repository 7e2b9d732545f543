package learn

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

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

	p := &o.Pruning
	p.Method, p.Share, p.Confidence = cmp.Or(p.Method, NoPruning), cmp.Or(p.Share, 1.0/3), cmp.Or(p.Confidence, 0.25)
	p.Cost, p.Folds = cmp.Or(p.Cost, ImpurityCost), cmp.Or(p.Folds, 10)
	if p.Alpha > 0 {
		p.Choice = cmp.Or(p.Choice, GivenAlpha)
	}
	p.Choice = cmp.Or(p.Choice, BestAlpha)
	return o, o.check()
}

func (o *Options) check() error {
	const orClassify = ", or set the task to classification"
	regression, p := o.Task == Regression, o.Pruning
	for _, rule := range []struct {
		broken  bool
		message string
	}{
		{o.Algorithm.Title() == "", fmt.Sprintf("there is no algorithm %q: use cls, id3, c45 or cart", o.Algorithm)},
		{regression && o.Algorithm != CART, o.Algorithm.Title() + " predicts classes, but the target is a number: use CART" + orClassify},
		{regression && o.Criterion != SquaredError, string(o.Criterion) + " measures classes, but the target is a number: use squared-error" + orClassify},
		{regression && o.ClassWeight == Balanced, "class weights need classes, but the target is a number: use a weight column" + orClassify},
		{regression && p.Method == Pessimistic, "pessimistic pruning counts wrong classes, but the target is a number: use cost-complexity" + orClassify},
		{regression && o.Rules.Collapse, "collapse counts wrong classes, but the target is a number: use cost-complexity pruning" + orClassify},
		{!regression && o.Criterion != Gini && o.Criterion != Entropy, string(o.Criterion) + " does not measure classes: use gini or entropy"},
		{!regression && o.MinVariation > 0, "min-variation is for regression, but the target is a class: use min-gain"},
		{o.Algorithm != CART && (o.Surrogates || o.Rules.NumberCategories || o.Rules.OnePass), "surrogates, number-categories and one-pass are for two-way splits: use CART"},
		{o.Rules.MDL && o.Criterion != Entropy, "mdl is a charge in bits: use the entropy criterion"},
		{o.Algorithm != C45 && o.GroupValues, "values are grouped by gain ratio: use C4.5"},
		{min(float64(o.MaxDepth), float64(o.MaxLeaves), o.MinSplit, o.MinLeaf, o.MinGain, o.MinVariation, p.Alpha) < 0, "a limit cannot be negative: use zero for none"},
		{!slices.Contains([]PruningMethod{NoPruning, PrePruning, ReducedError, Pessimistic, CostComplexity}, p.Method),
			fmt.Sprintf("there is no pruning %q: use none, pre, reduced-error, pessimistic or cost-complexity", p.Method)},
		{p.Share < 0 || p.Share >= 1, "the share of rows to prune on must lie between 0 and 1"},
		{p.Confidence < 0 || p.Confidence > 0.5, "confidence must be above 0 and at most 0.5"},
		{p.Folds < 2, "alpha must be chosen by 2 folds or more"},
	} {
		if rule.broken {
			return optionError(rule.message)
		}
	}
	return nil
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
