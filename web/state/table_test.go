package state_test

import (
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/eval"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/inprocess"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

func expectCSV(t *testing.T, p inprocess.Page, want string) {
	t.Helper()
	if p.Settle(); csv(p) != strings.ReplaceAll(want, " | ", "\n")+"\n" {
		t.Fatalf("the grid shows\n%swant %s (%s%s)", csv(p), want, p.Grid.Fault, p.Alert.Message)
	}
}

func text(t *testing.T, file protocol.File) string {
	t.Helper()
	data, err := file.Bytes()
	fixture.Must(t, err)
	return string(data)
}

func TestPastingGrowsTheTableAsOneStep(t *testing.T) {
	p := begin(t)
	open(p, "x,y\n1,a\n2,b\n")
	p.Grid.Activate(1, 0)
	p.Grid.Paste("3,50\t\"two\nlines\"\t45%\r\nNA\tc\t7%\r\n")
	expectCSV(t, p, "x,y,column 3 | 1,a, | 3.5,two\nlines,45 | ,c,7")
	if p.Target() != "y" || p.Columns()[2].Kind != table.Number {
		t.Errorf("the target is %s, and the new column a %s", p.Target(), p.Columns()[2].Kind)
	}
	p.Undo()
	expectCSV(t, p, "x,y | 1,a | 2,b")
}

func TestEditsInASortedViewReachTheRightRows(t *testing.T) {
	p := begin(t)
	open(p, "x,y\n2,b\n3,c\n1,a\n")
	p.Set("test-rows", "2")
	p.Grid.Sort(0, true)
	expectCSV(t, p, "x,y | 3,c | 2,b | 1,a")
	p.Grid.Activate(1, 1)
	p.Grid.Paste("B\nA\nnew")
	expectCSV(t, p, "x,y | 3,c | 2,B | 1,A | ,new")
	p.Grid.SelectRows(1, 1)
	p.Grid.ChangeRows(table.DuplicateRows)
	expectCSV(t, p, "x,y | 3,c | 2,B | 2,B | 1,A | ,new")
	p.Grid.SelectRows(2, 3)
	if copied, _ := p.Grid.Copy(false); strings.TrimSpace(strings.ReplaceAll(copied, "\r", "")) != "2\tB\n1\tA" {
		t.Errorf("copied %q", copied)
	}
	p.Grid.ChangeRows(table.DeleteRows)
	p.Grid.ChangeRows(table.InsertRows)
	p.Grid.ShowAll()
	expectCSV(t, p, "x,y | 2,B | 3,c | , | ,new")
	if p.Grid.Use(1) != "test" {
		t.Errorf("the test rows are now %s", p.Study.Settings["test-rows"])
	}
}

func TestARangeBeyondTheViewIsCutByTheWorker(t *testing.T) {
	p := begin(t)
	open(p, "x,y\n"+strings.Repeat("1,=a\n", 999)+"2,b\n")
	p.Grid.SelectAll()
	if _, loaded := p.Grid.Copy(true); loaded {
		t.Fatal("a thousand rows are loaded")
	}
	if p.Settle(); strings.Count(text(t, p.Files["clipboard"]), "1\t'=a") != 999 || p.Columns()[0].Missing != 1000 {
		t.Errorf("copied %.40q", text(t, p.Files["clipboard"]))
	}
}

func TestABlankTableLearnsAsItIsTyped(t *testing.T) {
	p := begin(t)
	p.OpenBlank()
	if p.Settle(); !p.TargetIsEmpty() {
		t.Fatal("the new table is not empty")
	}
	for row, cells := range [][2]string{{"2", "cat"}, {"14", "dog"}} {
		setCell(p, row, 0, cells[0])
		setCell(p, row, 2, cells[1])
	}
	if p.Picture == nil || !strings.Contains(p.Picture.SVG, "A ≤ 8: cat") {
		t.Errorf("problem %q", p.Problem)
	}
	p.OpenBlank()
	p.Settle()
	p.Grid.Paste("| kg | pet |\n|---|---|\n| 2 | cat |\n| 14 | dog |\n")
	expectCSV(t, p, "kg,pet | 2,cat | 14,dog")
}

func TestAWordAmongNumbersIsPointedOutAndSurvivesRetyping(t *testing.T) {
	p := begin(t)
	open(p, "x,y\n1,a\n2,b\n")
	if setCell(p, 0, 0, "many"); !p.Grid.Cell(0, 0).Stray || !strings.Contains(p.Table.Notes[0], "“many” in row 1") {
		t.Errorf("notes %q", p.Table.Notes)
	}
	p.Grid.SetType(0, string(table.Category))
	if expectCSV(t, p, "x,y | many,a | 2,b"); p.Grid.Cell(0, 0).Stray || p.Tree.Leaves != 2 {
		t.Errorf("as a category, the cell is %+v", p.Grid.Cell(0, 0))
	}
}

// studyWithEverything has edits of each kind, rules, and a test file whose columns have the names that the table had.
func studyWithEverything(t *testing.T, p inprocess.Page) {
	t.Helper()
	open(p, "size,note,grade\nsmall,=1+1,3\nlarge,b,18\nmedium,c,12\nsmall,d,0\n")
	p.Scoring.OpenTestFile("new.csv", inprocess.File("grade;size\n19;large\n2;small\n1;large\n"))
	fixture.Must(t, p.Bin(study.BinRule{Column: "grade", Method: study.EqualWidth, Argument: "2", Labels: []string{"bad", "good"}}))
	p.Settle()
	p.Grid.SetType(0, state.OrderedType)
	p.SetRole("note", learn.Ignored)
	p.Settle()
	fixture.Must(t, p.Grid.Rename(2, "mark"))
	fixture.Must(t, p.Grid.Rename(0, "how big"))
	setCell(p, 1, 2, "100") // It must not move the cut.
	expectEverything(t, p)
}

func expectEverything(t *testing.T, p inprocess.Page) {
	t.Helper()
	expectCSV(t, p, "how big,note,mark | small,=1+1,3 | large,b,100 | medium,c,12 | small,d,0")
	if p.Picture == nil || !strings.Contains(p.Picture.SVG, "how big in {large, medium}: good") || p.Grid.Cell(2, 2).Label != "good" || p.Columns()[1].Role != learn.Ignored {
		t.Fatalf("problem %q, settings %v", p.Problem, p.Study.Settings)
	}
	if testing := p.Scoring.Scores.Testing; testing == nil || testing.Score != 2.0/3 {
		t.Fatalf("the test file gives %+v, %q", testing, p.Scoring.Problem)
	}
}

func TestAStudyAndItsTableSurviveBeingDownloaded(t *testing.T) {
	p := begin(t)
	studyWithEverything(t, p)
	for _, format := range []protocol.Format{protocol.StudyFile, protocol.CSV} {
		p.Page.Download(format)
		p.Settle()
	}
	other := begin(t)
	other.OpenFile("own.coppice", p.Files["own.coppice"])
	expectEverything(t, other)
	other.OpenFile("own.csv", p.Files["own.csv"])
	if other.Settle(); csv(other) != csv(p) || !strings.Contains(text(t, p.Files["own.csv"]), "'=1+1") {
		t.Errorf("the CSV is %q", text(t, p.Files["own.csv"]))
	}
}

func TestAmbiguousDatesAreAskedAbout(t *testing.T) {
	p := begin(t)
	if open(p, "day,y\n01/02/2024,a\n03/04/2024,b\n"); len(p.Table.Questions) != 1 || p.Table.Questions[0].Option != "dates" {
		t.Fatalf("questions %+v", p.Table.Questions)
	}
	p.Set("dates", "month-first")
	if expectCSV(t, p, "day,y | 2024-01-02,a | 2024-03-04,b"); len(p.Table.Questions) > 0 {
		t.Errorf("still asked: %+v", p.Table.Questions)
	}
}

func TestMatchingAToolKeepsEditsMadeToMergedSpellings(t *testing.T) {
	p := begin(t)
	open(p, "x,y\nRed,a\nred,b\nred,b\n")
	setCell(p, 2, 1, "c")
	expectCSV(t, p, "x,y | red,a | red,b | red,c")
	p.Set("keep-case", "true")
	expectCSV(t, p, "x,y | Red,a | red,b | red,c")
}

func TestATestFileInAnotherEncodingIsAskedAbout(t *testing.T) {
	p := begin(t)
	open(p, "x,y\ncafé,a\nthé,b\n")
	p.Scoring.OpenTestFile("old.csv", inprocess.File("x,y\nth\xe9,b\n"))
	if p.Settle(); p.Dialog.Kind != state.EncodingDialog || !strings.Contains(p.Dialog.Preview, "thé") {
		t.Fatalf("dialog %+v", p.Dialog)
	}
	p.Page.Convert(protocol.Conversion{Encoding: p.Dialog.Encoding})
	if p.Settle(); p.Dialog.Kind != state.NoDialog || p.Scoring.Scores.Testing.Score != 1 {
		t.Errorf("dialog %+v, problem %q", p.Dialog, p.Scoring.Problem)
	}
}

func TestReadingAgainDropsASortedView(t *testing.T) {
	p := begin(t)
	open(p, "x,y\n3,p\n1,q\n")
	p.Grid.Sort(0, false)
	p.Settle()
	p.Set("header", "no")
	expectCSV(t, p, "column 1,column 2 | x,y | 3,p | 1,q")
}

func TestADuplicatedColumnIsFoundInTheTestFile(t *testing.T) {
	p := begin(t)
	open(p, "x,y\n1,a\n2,b\n")
	p.Scoring.OpenTestFile("test.csv", inprocess.File("y,x\nb,2\n"))
	p.Grid.DuplicateColumn(0)
	p.Settle()
	p.Grid.SetType(1, string(table.Category))
	p.SetRole("x", learn.Ignored)
	if p.Settle(); p.Scoring.Problem != "" || p.Scoring.Scores.Testing.Score != 1 {
		t.Errorf("problem %q", p.Scoring.Problem)
	}
}

func TestASavedStudyKeepsItsDecimalComma(t *testing.T) {
	p := begin(t)
	open(p, "Preis;Kauf\n3,50;ja\n12,25;nein\n")
	p.Page.Download(protocol.StudyFile)
	p.Settle()
	p.OpenFile("own.coppice", p.Files["own.coppice"])
	p.Settle()
	setCell(p, 0, 0, "1,250")
	expectCSV(t, p, "Preis,Kauf | 1.25,ja | 12.25,nein")
}

func TestTheWayOfTestingAndPickedRowsFollowTheSettings(t *testing.T) {
	p := begin(t)
	p.Scoring.Pick(1, 1)
	if p.Settle(); !p.Grid.Filtered {
		t.Fatal("no rows are picked")
	}
	p.Scoring.SetMethod(eval.HoldOut)
	if p.Type(study.Find("holdout"), ""); p.Grid.Filtered || p.Scoring.Method() != eval.HoldOut {
		t.Errorf("the rows are %q, and the method %s", p.Grid.Caption, p.Scoring.Method())
	}
	p.OpenSample("people")
	if p.Settle(); p.Scoring.Method() != eval.CrossValidation {
		t.Errorf("the method is %s", p.Scoring.Method())
	}
}
