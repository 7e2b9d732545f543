package state_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/draw"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/inprocess"
	"coppice/web/state"
)

func begin(t *testing.T) inprocess.Page {
	t.Helper()
	return beginIn(t, inprocess.Tab{Storage: &inprocess.Storage{}})
}

func beginIn(t *testing.T, tab inprocess.Tab) inprocess.Page {
	t.Helper()
	p := inprocess.NewIn(t, tab)
	p.Begin()
	p.Grid.Scrolled(0, 0, 2000, 5000)
	p.Settle()
	return p
}

func open(p inprocess.Page, text string) {
	p.OpenFile("own.csv", inprocess.File(text))
	p.Settle()
}

func setCell(p inprocess.Page, row, column int, text string) {
	p.Grid.Activate(row, column)
	p.Grid.Commit(text)
	p.Settle()
}

// csv writes out what the grid shows.
func csv(p inprocess.Page) string {
	lines := make([][]string, p.Grid.Rows+1)
	for i, column := range p.Columns() {
		lines[0] = append(lines[0], column.Name)
		for row := range p.Grid.Rows {
			lines[row+1] = append(lines[row+1], p.Grid.Cell(row, i).Text)
		}
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.Join(line, ",") + "\n")
	}
	return text.String()
}

func TestRandomActionsGiveTheTreeOfAFreshFitAndUndoToTheStart(t *testing.T) {
	for seed := range uint64(5) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := begin(t)
		start, picture := csv(p), p.Picture.SVG
		for range 60 {
			switch random.IntN(12) {
			case 0:
				p.Grid.AddRow()
			case 1:
				p.Grid.ChangeRows(table.DeleteRows)
			case 2:
				p.Undo()
			case 3:
				p.Redo()
			case 4:
				p.Set("algorithm", []string{"id3", "c45", "cart"}[random.IntN(3)])
			case 5:
				p.Crash(errors.New("killed"))
				p.Settle()
			case 6:
				p.Grid.Extend(random.IntN(14), random.IntN(5))
				p.Grid.ChangeRows([]table.Action{table.InsertRows, table.DuplicateRows}[random.IntN(2)])
			case 7:
				p.Grid.Sort(random.IntN(5), random.IntN(2) == 0)
			default:
				setCell(p, random.IntN(14), random.IntN(5), []string{"yes", "no", "hot", ""}[random.IntN(4)])
			}
		}
		p.Settle()
		p.Grid.ShowAll()
		p.Grid.Scrolled(0, 0, 2000, 50000)
		p.Settle()
		if p.Picture == nil {
			t.Fatalf("seed %d: %s", seed, p.Problem)
		}
		tree := fixture.Fit(t, fixture.Table(t, csv(p)), learn.Options{Algorithm: learn.Algorithm(p.Study.Settings["algorithm"])})
		if want := draw.Tree(tree, draw.View{Fold: true}).SVG; p.Picture.SVG != want {
			t.Fatalf("seed %d: the page shows another tree than a fresh fit of\n%s", seed, csv(p))
		}
		for p.CanUndo() {
			p.Undo()
		}
		if p.Settle(); csv(p) != start || p.Picture.SVG != picture {
			t.Fatalf("seed %d: undone to\n%s", seed, csv(p))
		}
	}
}

func TestABadFileLeavesTheTableAndItsEdits(t *testing.T) {
	p := begin(t)
	setCell(p, 0, 0, "foggy")
	before := csv(p)
	open(p, "a,b\n1,2\n3\n4,5\n")
	if !strings.Contains(p.Alert.Message, "own.csv was not opened: line 3 has 1 cell") || csv(p) != before || p.Picture == nil || p.CanRedo() {
		t.Errorf("alert %q, table\n%s", p.Alert.Message, csv(p))
	}
}

func TestAnEmptyLastColumnOffersAnotherTarget(t *testing.T) {
	p := begin(t)
	if open(p, "x,y,notes\n1,a,\n2,b,\n"); p.Study.Source.Sample != "weather" || p.Alert.Offer != "Predict y instead" {
		t.Fatalf("got %+v", p.Alert)
	}
	p.Alert.Accept()
	if p.Settle(); p.Target() != "y" || p.Tree.Leaves != 2 {
		t.Errorf("the target is %s", p.Target())
	}
}

func TestOpeningAFileCanBeUndone(t *testing.T) {
	p := begin(t)
	setCell(p, 0, 0, "foggy")
	before := csv(p)
	if open(p, "a,b\n1,x\n2,y\n"); csv(p) != "a,b\n1,x\n2,y\n" {
		t.Fatalf("opened\n%s", csv(p))
	}
	p.Undo()
	if p.Settle(); csv(p) != before {
		t.Errorf("undone to\n%s", csv(p))
	}
}

func TestAQuantityOpensWithAnAlgorithmThatCanPredictIt(t *testing.T) {
	p := begin(t)
	open(p, "size,price\n1,0.5\n2,1.5\n")
	if p.Picture == nil || p.Study.Settings.Value("algorithm") != "cart" {
		t.Fatalf("%v gives the problem %q", p.Study.Settings, p.Problem)
	}
	p.Set("algorithm", "id3")
	if p.Settle(); p.Picture != nil || !p.NeedsCART() || !strings.Contains(p.Problem, "use CART") {
		t.Errorf("ID3 gives the problem %q", p.Problem)
	}
}

func TestReadingAgainNeverMovesCellsAwayFromEdits(t *testing.T) {
	p := begin(t)
	setCell(p, 0, 0, "foggy")
	before := csv(p)
	p.Set("header", "no")
	if p.Settle(); csv(p) != before || !strings.Contains(p.Alert.Message, "undo them first") {
		t.Errorf("alert %q, table\n%s", p.Alert.Message, csv(p))
	}
}

func TestSettingsForgetColumnsThatAreGone(t *testing.T) {
	p := begin(t)
	p.SetRole("windy", learn.Ignored)
	p.Set("header", "no")
	if p.Settle(); p.Problem != "" || p.Target() != "column 5" {
		t.Errorf("problem %q, target %q", p.Problem, p.Target())
	}
}

func TestAnEditDoesNotTurnAnIdentifierIntoAFeature(t *testing.T) {
	p := begin(t)
	open(p, "id,x,y\n1,a,p\n2,a,q\n3,b,p\n4,a,p\n5,a,p\n6,b,q\n7,a,p\n8,a,p\n9,b,p\n10,a,q\n")
	p.Grid.Activate(4, 0)
	p.Grid.ChangeRows(table.DeleteRows)
	if p.Settle(); p.Columns()[0].Role != learn.Identifier {
		t.Errorf("id is now a %s", p.Columns()[0].Role)
	}
	p.SetRole("id", learn.Feature)
	if p.Settle(); p.Columns()[0].Role != learn.Feature {
		t.Errorf("id, switched on, is %s", p.Columns()[0].Role)
	}
}

func TestADraftIsTakenBackWhenItTurnsInvalid(t *testing.T) {
	p := begin(t)
	p.Type(study.Find("max-depth"), "1")
	if p.Settle(); p.Tree.Depth != 1 {
		t.Fatalf("depth %d", p.Tree.Depth)
	}
	p.Type(study.Find("max-depth"), "1x")
	if p.Settle(); p.Tree.Depth != 2 || p.Drafts["max-depth"] != "1x" {
		t.Errorf("depth %d, drafts %v", p.Tree.Depth, p.Drafts)
	}
}

func TestAWorkerThatKeepsDyingIsReported(t *testing.T) {
	p := begin(t)
	setCell(p, 0, 0, "foggy")
	p.Crash(errors.New("out of memory"))
	p.Crash(errors.New("out of memory"))
	if !strings.Contains(p.Problem, "out of memory") || p.Busy {
		t.Fatalf("problem %q", p.Problem)
	}
	p.Set("algorithm", "cart")
	if p.Settle(); p.Picture == nil || p.Grid.Cell(0, 0).Text != "foggy" {
		t.Errorf("problem %q, first cell %+v", p.Problem, p.Grid.Cell(0, 0))
	}
}

func TestTheLastOfAMillionRowsComesIntoView(t *testing.T) {
	p := begin(t)
	p.Grid.Rows = 1_000_000
	p.Grid.Scrolled(0, 0, 400, 600)
	p.Grid.Activate(999_999, 0)
	view, bottom := p.Grid.InView(), p.Grid.RowTop(1_000_000)+state.HeaderHeight
	if view.Row+view.Rows != 1_000_000 || view.Rows > 40 || bottom < 599 || bottom > 601 {
		t.Errorf("view %+v ends at %g", view, bottom)
	}
}
