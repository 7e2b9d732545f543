package learn_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/export"
	"coppice/learn/progress"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

func text(t *testing.T, tree *learn.Tree) string {
	t.Helper()
	var out strings.Builder
	fixture.Must(t, export.Text(&out, tree))
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\n", "; ")
}

// lines reads a table written on one line, with spaces between its rows.
func lines(t *testing.T, rows string) *table.Table {
	t.Helper()
	return fixture.Table(t, strings.ReplaceAll(rows, " ", "\n"))
}

func TestSmallTrees(t *testing.T) {
	id3 := learn.Options{Algorithm: learn.ID3}
	for _, c := range []struct {
		name, rows, want string
		options          learn.Options
	}{
		{name: "pure children", rows: "kg,y 2,cat 3,cat 11,dog 14,dog", want: "kg ≤ 7: cat (2); kg > 7: dog (2)"},
		{name: "small values", rows: "dose,y 0.00000002,safe 0.00000006,toxic", want: "dose ≤ 4e-8: safe (1); dose > 4e-8: toxic (1)"},
		{name: "noise in a cut", rows: "width,y 1.1,narrow 2.2,wide", want: "width ≤ 1.65: narrow (1); width > 1.65: wide (1)"},
		{name: "noise near zero", rows: "x,y -0.3,a 0.30001,b", want: "x ≤ 0.000005: a (1); x > 0.000005: b (1)"},
		{name: "adjacent floats", rows: "x,y 1,a 1.0000000000000002,b", want: "x ≤ 1: a (1); x > 1: b (1)"},
		{name: "huge values", rows: "x,y 1e308,a 1.7e308,b", want: "x ≤ 1.35e308: a (1); x > 1.35e308: b (1)"},
		{name: "dates", rows: "day,y 2024-01-01,a 2024-01-04,b", want: "day ≤ 2024-01-02: a (1); day > 2024-01-02: b (1)"},
		{name: "the better side", rows: "depth,y 12,reed 15,reed ,reed 70,kelp 85,kelp", want: "depth ≤ 42.5 or missing: reed (3); depth > 42.5: kelp (2)"},
		{name: "known against missing", rows: "x,y 1,a 2,a ,b", want: "x is known: a (2); x is missing: b (1)"},
		{name: "one class", rows: "x,y 1,a 2,a", want: "a (2)"},
		{name: "the class seen first", rows: "x,y 1,b 1,a", want: "b (2/1)"},
		{name: "the lower cut", rows: "x,y 1,a 2,b 3,a", options: learn.Options{MaxDepth: 1}, want: "x ≤ 1.5: a (1); x > 1.5: a (2/1)"},
		{name: "a tiny target", rows: "x,y 1,1e-12 2,1e-12 3,5e-12", want: "x ≤ 2.5: 1e-12 (2); x > 2.5: 5e-12 (1)"},
		{name: "a distant target", rows: "x,y 1,1000000000.1 2,1000000000.1 3,1000000000.2", want: "x ≤ 2.5: 1000000000.1 (2); x > 2.5: 1000000000.2 (1)"},
		{name: "small weights", rows: "x,w,y 1,0.01,a 2,0.02,b", options: learn.Options{Weight: "w"}, want: "x ≤ 1.5: a (0.01); x > 1.5: b (0.02)"},
		{name: "XOR", rows: "p,q,y f,f,no f,t,yes t,f,yes t,t,no", options: id3,
			want: "p = f; |   q = f: no (1); |   q = t: yes (1); p = t; |   q = f: yes (1); |   q = t: no (1)"},
	} {
		if got := text(t, fixture.Fit(t, lines(t, c.rows), c.options)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestPredictionsAtTheEdges(t *testing.T) {
	for _, c := range []struct {
		name, rows, query, want string
		algorithm               learn.Algorithm
	}{
		{"on the printed cut", "ratio,y 0.1,low 0.7,high", "ratio,z 0.4,a", "low", learn.CART},
		{"an unseen value", "soil,y sand,pine clay,oak clay,oak", "soil,z peat,a", "oak", learn.ID3},
		{"an unseen value in a subset", "soil,y sand,pine clay,oak clay,oak", "soil,z peat,a", "oak", learn.CART},
		{"missing for the first time", "x,y 1,a 2,b 3,b", "x,z ,a 1,a", "b", learn.CART},
		{"columns in another order", "p,q,y 1,5,a 2,5,b", "q,p 1,2", "b", learn.C45},
	} {
		tree := fixture.Fit(t, lines(t, c.rows), learn.Options{Algorithm: c.algorithm})
		if got := predictions(t, tree, lines(t, c.query))[0]; got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestADeclaredOrderDecidesBranchesAndTies(t *testing.T) {
	data := fixture.Table(t, "@relation r\n@attribute size {small,medium,large}\n@attribute y {b,a}\n@data\nlarge,a\nsmall,a\nsmall,b\n")
	want := "size = small: b (2/1); size = medium: a (0); size = large: a (1)"
	if got := text(t, fixture.Fit(t, data, learn.Options{Algorithm: learn.ID3})); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOptionsThatCannotWorkSayWhatToUse(t *testing.T) {
	data := lines(t, "x,empty,c,y 1,?,a,0.5 2,?,b,1.5")
	for want, options := range map[string]learn.Options{
		"use CART":                       {Algorithm: learn.ID3},
		"use squared-error":              {Criterion: learn.Gini},
		"use gini or entropy":            {Target: "c", Criterion: learn.SquaredError},
		"use classification":             {Target: "c", Task: learn.Regression},
		`"empty" has no values`:          {Target: "empty"},
		"columns are x, empty, c and y":  {Ignore: []string{"z"}},
		"weights must be numbers":        {Weight: "c"},
		"both the target and the weight": {Target: "x", Weight: "x"},
	} {
		if _, err := learn.Fit(t.Context(), data, options); !errors.Is(err, learn.ErrOption) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestIdentifiersStartIgnored(t *testing.T) {
	rows := "id,name,x,y"
	for row := range 30 {
		rows += fmt.Sprintf(" %d,n%d,%d,k%d", row+5, row, row%3, row%2)
	}
	data := lines(t, rows)
	for _, c := range []struct {
		options learn.Options
		want    []learn.Role
	}{
		{learn.Options{}, []learn.Role{learn.Identifier, learn.Identifier, learn.Feature, learn.Target}},
		{learn.Options{Use: []string{"id"}}, []learn.Role{learn.Feature, learn.Identifier, learn.Feature, learn.Target}},
		{learn.Options{Target: "name"}, []learn.Role{learn.Identifier, learn.Target, learn.Feature, learn.Feature}},
		{learn.Options{Ignore: []string{"name", "x"}}, []learn.Role{learn.Feature, learn.Ignored, learn.Ignored, learn.Target}},
	} {
		if roles, err := learn.AssignRoles(data, c.options); err != nil || !slices.Equal(roles.Columns, c.want) {
			t.Errorf("%+v: got %v, %v, want %v", c.options, roles.Columns, err, c.want)
		}
	}
}

func TestTitanic(t *testing.T) {
	data := fixture.Data(t, "titanic-train.csv")
	roles, err := learn.AssignRoles(data, learn.Options{Target: "Survived"})
	fixture.Must(t, err)
	if roles.Task != learn.Classification || !strings.HasPrefix(roles.Notes[0], "PassengerId, Name, Ticket and Cabin are ignored") {
		t.Errorf("got %+v", roles)
	}
	for _, algorithm := range []learn.Algorithm{learn.ID3, learn.C45, learn.CART} {
		for _, node := range fixture.Fit(t, data, learn.Options{Target: "Survived", Algorithm: algorithm}).Nodes {
			if !node.IsLeaf() && node.Weight < 2-1e-9 {
				t.Fatalf("%s splits a node of weight %g", algorithm, node.Weight)
			}
		}
	}
}

func TestAnEditedTableGivesTheTreeOfAFreshOne(t *testing.T) {
	edited := lines(t, "c,y gone,b p,a q,b q,a")
	for _, edit := range []table.Edit{
		{Action: table.DeleteRows, Rows: table.Spans{{0, 1}}},
		{Action: table.InsertRows, Rows: table.Spans{{0, 1}}},
		table.SetCell(0, 0, "new"),
		table.SetCell(0, 1, "a"),
	} {
		_, err := edited.Apply(edit)
		fixture.Must(t, err)
	}
	options := learn.Options{Algorithm: learn.ID3}
	if got, want := text(t, fixture.Fit(t, edited, options)), text(t, fixture.Fit(t, lines(t, "c,y new,a p,a q,b q,a"), options)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFitStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0.0
	ctx = progress.Listen(ctx, func(done float64) {
		if last = done; done > 0.2 {
			cancel()
		}
	})
	_, err := learn.Fit(ctx, synthetic.Table(1, synthetic.Shape{Rows: 30_000, Numbers: 10, Classes: 2}), learn.Options{})
	if !errors.Is(err, context.Canceled) || last > 0.8 {
		t.Errorf("got %v at %g", err, last)
	}
}
