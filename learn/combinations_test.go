package learn_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"coppice/learn"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

// anyOptions adds a draw of every other option and rule to a random case.
func anyOptions(random *rand.Rand, o learn.Options) learn.Options {
	rarely := func() bool { return random.IntN(4) == 0 }
	rules := reflect.ValueOf(&o.Rules).Elem()
	for i := range rules.NumField() {
		if rule := rules.Field(i); rule.Kind() == reflect.Bool {
			rule.SetBool(rarely())
		} else {
			rule.SetFloat(synthetic.Pick(random, 0, 0, 1e-6, 0.01))
		}
	}
	o = anyDepthAndPruning(random, o)
	o.MaxLeaves, o.MinSplit, o.MinGain = synthetic.Pick(random, 0, 0, 0, 1, 6), synthetic.Pick(random, 0, 0, 6.5), synthetic.Pick(random, 0, 0, 0.02)
	o.EmptyBranches = synthetic.Pick(random, "", learn.AllEmptyBranches, learn.NoEmptyBranches)
	o.RandomOrder, o.AnyGain, o.Seed = rarely(), rarely(), random.IntN(3)
	if o.Task == learn.Regression {
		o.Algorithm, o.MinVariation, o.Rules.Collapse = learn.CART, synthetic.Pick(random, 0, 0.3), false
	} else {
		o.Algorithm, o.ClassWeight = synthetic.Pick(random, learn.CLS, learn.ID3, learn.C45, learn.CART), synthetic.Pick(random, "", "", learn.Balanced)
	}
	cart := o.Algorithm == learn.CART
	o.Surrogates, o.GroupValues = cart && random.IntN(2) == 0, o.Algorithm == learn.C45 && random.IntN(2) == 0
	o.Rules.NumberCategories, o.Rules.OnePass = o.Rules.NumberCategories && cart, o.Rules.OnePass && cart
	o.Rules.MDL = o.Rules.MDL && o.Criterion == learn.Entropy
	return o
}

func anyDepthAndPruning(random *rand.Rand, o learn.Options) learn.Options {
	methods := []learn.PruningMethod{learn.NoPruning, learn.PrePruning, learn.ReducedError, learn.CostComplexity, learn.Pessimistic}
	if o.Task == learn.Regression {
		methods = methods[:len(methods)-1]
	}
	o.MaxDepth = synthetic.Pick(random, 0, 0, 1, 3, 5)
	o.Pruning = learn.Pruning{
		Method: synthetic.Pick(random, methods...), Share: synthetic.Pick(random, 0, 0, 0.01, 0.9), OnTies: random.IntN(2) == 0,
		Confidence: synthetic.Pick(random, 0, 0.01, 0.5), NoRaising: random.IntN(4) == 0,
		Cost: synthetic.Pick(random, learn.ImpurityCost, learn.ErrorCost), Alpha: synthetic.Pick(random, 0, 0.01), Folds: 3,
		Choice: synthetic.Pick(random, learn.GivenAlpha, learn.BestAlpha, learn.OneStandardError),
	}
	return o
}

func anyCase(seed uint64) (*rand.Rand, *table.Table, learn.Options) {
	random := rand.New(rand.NewPCG(seed, 4))
	data, options := randomCase(seed)
	return random, data, anyOptions(random, options)
}

func saved(t *testing.T, tree *learn.Tree) string {
	t.Helper()
	model, err := json.Marshal(tree)
	fixture.Must(t, err)
	return string(model)
}

func checkRoundTrip(t *testing.T, tree *learn.Tree, data *table.Table) {
	t.Helper()
	model := saved(t, tree)
	loaded, err := learn.ReadModel([]byte(model))
	fixture.Must(t, err)
	if again := saved(t, loaded); again != model || !slices.Equal(predictions(t, loaded, data), predictions(t, tree, data)) {
		t.Fatalf("saved\n%s\nand read back\n%s", model, again)
	}
}

func TestAnyOptionsGiveATreeThatCanBeSaved(t *testing.T) {
	for seed := range uint64(1500) {
		random, data, options := anyCase(seed)
		training := data
		if random.IntN(5) == 0 {
			training = synthetic.Rows(data, []int32{0, 1, 2}[:1+random.IntN(3)])
		}
		tree, err := learn.Fit(t.Context(), training, options)
		if err != nil {
			t.Fatalf("seed %d, %+v: %v", seed, options, err)
		}
		if leaves, depth := tree.Size(); options.MaxLeaves > 0 && leaves > options.MaxLeaves || options.MaxDepth > 0 && depth > options.MaxDepth {
			t.Fatalf("seed %d, %+v: %d leaves, and a depth of %d", seed, options, leaves, depth)
		}
		checkRoundTrip(t, tree, data)
	}
}

func TestASubsetGivesTheTreeOfAFreshTable(t *testing.T) {
	for seed := range uint64(500) {
		random, data, options := anyCase(seed)
		d := dataset(t, data, options)
		kept := learn.Divide(len(d.Rows), func(example int) bool { return example > 0 && random.IntN(3) == 0 }).Kept
		got, err := d.Subset(kept).Fit(t.Context(), options)
		fixture.Must(t, err)
		want := fixture.Fit(t, synthetic.Rows(data, d.Pick(kept).Rows), options)
		if saved(t, got) != saved(t, want) {
			t.Fatalf("seed %d, %+v:\n%s, want\n%s", seed, options, saved(t, got), saved(t, want))
		}
	}
}

func TestFitEachGivesTheTreesOfSeparateFits(t *testing.T) {
	for seed := range uint64(150) {
		random, data, options := anyCase(seed)
		d, variants := dataset(t, data, options), []learn.Options{options, anyOptions(random, options)}
		for range 6 {
			variants = append(variants, anyDepthAndPruning(random, options))
		}
		trees := make([]*learn.Tree, len(variants))
		fixture.Must(t, d.FitEach(t.Context(), variants, func(index int, tree *learn.Tree) error {
			if trees[index] != nil {
				return errors.New("a tree came twice")
			}
			trees[index] = tree
			return nil
		}))
		for i, variant := range variants {
			want, err := d.Fit(t.Context(), variant)
			fixture.Must(t, err)
			if saved(t, trees[i]) != saved(t, want) {
				t.Fatalf("seed %d, %+v:\n%s, want\n%s", seed, variant, saved(t, trees[i]), saved(t, want))
			}
		}
	}
}
