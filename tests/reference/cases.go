package reference

import (
	"fmt"
	"strings"
	"testing"

	"coppice/learn/read"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

// Case is a small table on which one rule of a peer shows. Package peers checks that the peer agrees with each.
type Case struct {
	Name string
	// Rows and New have spaces between their rows. New has no header, and its targets are the peer's answers.
	Rows, New string
	Settings  study.Settings
	// Options say the same to the peer.
	Options string
	// Tree is the text of the peer's tree, with semicolons between its lines.
	Tree string
}

// Cases lists them all.
var Cases = []Case{
	{
		Name: "a cut at the value of a row with no class", Settings: study.Settings{"like": "j48"},
		Rows: "x,y 1,a 2,a 3,a 7,b 8,b 9,b 4.5,", New: "4,a 4.6,b", Tree: "x ≤ 4.5: a (3); x > 4.5: b (3)",
	},
	{
		Name: "values within the tolerance of a cut", Settings: study.Settings{"like": "j48"},
		Rows: "x,y 0.9999995,a 1,a 0,a 7,b 8,b 9,b", New: "1.0000004,a 1.0000006,b", Tree: "x ≤ 0.9999995: a (3); x > 0.9999995: b (3)",
	},
	{
		Name: "too few rows for a cut, however heavy", Settings: study.Settings{"like": "j48", "weight": "w"},
		Rows: "x,w,y 1,5,a 2,5,a 9,5,b", New: "9,1,a", Tree: "a (15/5)",
	},
	{
		Name: "a side of a cut needs 25 rows at most", Settings: study.Settings{"like": "j48", "min-leaf": "30"}, Options: "-M 30",
		Rows: "x,y" + strings.Repeat(" 1,a", 26) + strings.Repeat(" 2,b", 700), New: "1,a", Tree: "x ≤ 1: a (26); x > 1: b (700)",
	},
	{
		Name: "classes are balanced by rows", Settings: study.Settings{"like": "sklearn", "weight": "w", "class-weight": "balanced"}, Options: "class_weight='balanced'",
		Rows: "x,w,y 1,1,a 2,3,a 3,1,b", New: "2,1,a", Tree: "x ≤ 2.5: a (3); x > 2.5: b (1.5)",
	},
	{
		Name: "a later cut wins a tie if missing goes right", Settings: study.Settings{"like": "sklearn", "max-depth": "1"}, Options: "max_depth=1",
		Rows: "x,y 1,a 2,b 3,a ,a", New: ",a", Tree: "x ≤ 2.5: a (2/1); x > 2.5 or missing: a (2)",
	},
	{
		Name: "known against missing wins a tie with missing left", Settings: study.Settings{"like": "sklearn", "max-depth": "1"}, Options: "max_depth=1",
		Rows: "x,y 1,a 1,b 2,a 2,a ,b ,b", New: "1,a ,b", Tree: "x is known: a (4/1); x is missing: b (2)",
	},
	{
		Name: "with weights an empty row stays", Settings: study.Settings{"like": "rpart", "weight": "w", "min-split": "2"}, Options: "minsplit=2",
		Rows: "x,w,y 1,1,a 2,1,a 3,1,b ,1,a", New: "3,1,b ,1,a", Tree: "x < 2.5: a (3); x ≥ 2.5: b (1)",
	},
	{
		Name: "values of equal mean go in sorted order", Settings: study.Settings{"like": "rpart", "min-leaf": "2"}, Options: "minbucket=2",
		Rows: "c,y z,a z,b m,a m,b p,a q,b", New: "m,b z,a", Tree: "c in {m, q}: b (3/1); c in {p, z}: a (3/1)",
	},
	{
		Name: "a surrogate's undecided value goes to the higher mean", Settings: study.Settings{"like": "rpart", "min-split": "2"}, Options: "minsplit=2",
		Rows: "x,c,y 1,u,b 1,u,b 1,u,b 1,v,b 1,t,b 2,v,a 2,v,a 2,v,a 2,u,a 2,t,a", New: ",t,b ,v,a", Tree: "x < 1.5: b (5); x ≥ 1.5: a (5)",
	},
	{
		Name: "a declared class that no row has moves no mean", Settings: study.Settings{"like": "rpart", "min-split": "2", "max-depth": "1"}, Options: "minsplit=2 maxdepth=1",
		Rows: "@relation\tr @attribute\tx\treal @attribute\tc\t{u,v,t} @attribute\ty\t{a,b,c,d,e,f} @data " +
			"1,u,a 1,u,a 1,u,a 1,v,f 1,t,f 2,v,b 2,v,b 2,v,b 2,u,b 2,t,b",
		New: ",t,b ,u,a", Tree: "x < 1.5: a (5/2); x ≥ 1.5: b (5)",
	},
	{
		Name: "a cut between computed numbers is not rounded", Settings: study.Settings{"like": "rpart", "min-split": "2"}, Options: "minsplit=2",
		Rows: fmt.Sprintf("x,y %v,a 1,b", 1.0/3), New: fmt.Sprintf("%v,b", 2.0/3), Tree: "x < 0.6666666666666666: a (1); x ≥ 0.6666666666666666: b (1)",
	},
}

// Tables reads the rows to learn from, and the new ones.
func (c *Case) Tables(t testing.TB) (train, rows *table.Table) {
	t.Helper()
	train = fixture.Table(t, strings.ReplaceAll(c.Rows, " ", "\n"))
	text := strings.Join(train.Names(), ",") + "\n" + strings.ReplaceAll(c.New, " ", "\n")
	result, err := read.Table(t.Context(), []byte(text), read.Options{Like: train.Schema()})
	fixture.Must(t, err)
	return train, result.Table
}
