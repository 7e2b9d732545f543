package state_test

import (
	"errors"
	"flag"
	"maps"
	"os"
	"strconv"
	"strings"
	"testing"

	"coppice/tests/fixture"
	"coppice/tests/inprocess"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

func reload(t *testing.T, p inprocess.Page) inprocess.Page {
	t.Helper()
	p.Close()
	return beginIn(t, p.Tab)
}

func newTab(t *testing.T, beside inprocess.Page) inprocess.Page {
	t.Helper()
	return beginIn(t, inprocess.Tab{Storage: beside.Storage, Number: beside.Number + 1})
}

func TestWorkSurvivesAReloadAndACrash(t *testing.T) {
	p := begin(t)
	studyWithEverything(t, p)
	p = reload(t, p)
	expectEverything(t, p)
	p.Close()
	p = newTab(t, p)
	expectEverything(t, p)
	p.Undo()
	if p.Settle(); p.Grid.Cell(1, 2).Text != "18" || len(p.Studies) != 1 {
		t.Errorf("undone to %+v, with %d studies stored", p.Grid.Cell(1, 2), len(p.Studies))
	}
}

func TestASampleOrASecondTabOverwritesNothing(t *testing.T) {
	first := begin(t)
	setCell(first, 0, 0, "first")
	second := newTab(t, first)
	if second.Grid.Cell(0, 0).Text != "sunny" || len(second.Others()) != 1 {
		t.Fatalf("the second tab shows %+v, and lists %v", second.Grid.Cell(0, 0), second.Others())
	}
	second.OpenRecent(second.Others()[0].Key)
	second.Settle()
	setCell(second, 1, 0, "second")
	first.OpenSample("people")
	first.Settle()
	if first = reload(t, first); first.Study.Source.Sample != "people" || len(first.Others()) != 2 {
		t.Fatalf("reloaded to %s, with %v", first.Study.Source.Name, first.Others())
	}
	first.OpenRecent(first.Others()[1].Key)
	first.Settle()
	for _, c := range []struct {
		page inprocess.Page
		want string
	}{{first, "sunny"}, {reload(t, second), "second"}} {
		if c.page.Grid.Cell(0, 0).Text != "first" || c.page.Grid.Cell(1, 0).Text != c.want {
			t.Errorf("want first and %s in\n%s", c.want, csv(c.page))
		}
	}
}

func TestTheListStaysShort(t *testing.T) {
	p := begin(t)
	for i := range 15 {
		open(p, "x,y\n"+strconv.Itoa(i)+",a\n")
	}
	if len(p.Studies) != 12 {
		t.Errorf("%d studies are stored", len(p.Studies))
	}
	p.AskToForget()
	p.Alert.Accept()
	if p.Settle(); len(p.Studies) != 1 {
		t.Errorf("%d studies are left", len(p.Studies))
	}
	expectCSV(t, reload(t, p), "x,y | 14,a")
}

func TestFullStorageIsReportedAndWorkGoesOn(t *testing.T) {
	p := begin(t)
	p.Fault = errors.New("its storage is full")
	if setCell(p, 0, 0, "foggy"); !strings.Contains(p.Unsaved, "full") || !strings.Contains(p.Picture.SVG, "foggy") {
		t.Fatalf("the page says %q", p.Unsaved)
	}
	p.Fault = nil
	if setCell(p, 1, 0, "misty"); p.Unsaved != "" || csv(reload(t, p)) != csv(p) {
		t.Errorf("the page says %q", p.Unsaved)
	}
}

var release = flag.String("release", "", "write the fixtures of a new format version to this folder of tests/released")

// The files in tests/released are as users have them. They are never rewritten.
func TestWhatEachReleaseStoredStillOpens(t *testing.T) {
	if *release != "" {
		writeFixtures(t, fixture.Path("tests/released/"+*release))
	}
	folders, err := os.ReadDir(fixture.Path("tests/released"))
	if fixture.Must(t, err); len(folders) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, folder := range folders {
		file := func(name string) protocol.Bytes {
			return fixture.Bytes(t, fixture.Path("tests/released/"+folder.Name()+"/"+name))
		}
		p := begin(t)
		p.OpenFile("study.coppice", file("study.coppice"))
		expectEverything(t, p)
		expectEverything(t, beginIn(t, inprocess.Tab{Storage: &inprocess.Storage{Studies: []inprocess.Stored{{
			Entry: state.Entry{Key: "key"}, Record: file("record.json"), Files: map[string]protocol.File{"source": file("source.csv"), "test": file("test.csv")},
		}}}}))
	}
}

func writeFixtures(t *testing.T, folder string) {
	t.Helper()
	p := begin(t)
	studyWithEverything(t, p)
	p.Page.Download(protocol.StudyFile)
	p.Settle()
	fixture.Must(t, os.MkdirAll(folder, 0o755))
	stored := p.Studies[0]
	for name, file := range map[string]protocol.File{
		"study.coppice": p.Files["own.coppice"], "record.json": protocol.Bytes(stored.Record), "source.csv": stored.Files["source"], "test.csv": stored.Files["test"],
	} {
		fixture.Must(t, os.WriteFile(folder+"/"+name, []byte(text(t, file)), 0o644))
	}
}

func TestBrowsingSamplesStoresNothing(t *testing.T) {
	p := begin(t)
	p.Set("like", "j48")
	p.OpenSample("people")
	if p.Settle(); len(p.Studies) != 0 || !maps.Equal(reload(t, p).Study.Settings, p.Study.Settings) {
		t.Errorf("%d studies are stored", len(p.Studies))
	}
}

func TestAStudyOpenInAnotherTabSurvivesAReloadHere(t *testing.T) {
	first := begin(t)
	setCell(first, 0, 0, "first")
	second := newTab(t, first)
	second.OpenRecent(second.Others()[0].Key)
	if second.Settle(); csv(reload(t, second)) != csv(first) {
		t.Error("the second tab lost its place")
	}
}

func TestAfterAReloadUndoStopsWhereSettingsWouldBeLost(t *testing.T) {
	p := begin(t)
	studyWithEverything(t, p)
	p = reload(t, p)
	if p.Undo(); p.CanUndo() {
		t.Error("a rename can be undone without the settings that went with it")
	}
}
