//go:build !js

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coppice/tests/fixture"
)

func coppice(t *testing.T, input string, arguments ...string) (out, notes string, err error) {
	t.Helper()
	var stdout, stderr strings.Builder
	err = run(t.Context(), arguments, streams{strings.NewReader(input), &stdout, &stderr})
	return stdout.String(), stderr.String(), err
}

func output(t *testing.T, input string, arguments ...string) string {
	t.Helper()
	out, _, err := coppice(t, input, arguments...)
	fixture.Must(t, err)
	return out
}

func save(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	fixture.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestFitPrintsQuinlansTree(t *testing.T) {
	want := `outlook = sunny
|   humidity = high: no (3)
|   humidity = normal: yes (2)
outlook = overcast: yes (4)
outlook = rainy
|   windy = no: yes (3)
|   windy = yes: no (2)
`
	if got := output(t, "", "fit", "--algorithm=id3", fixture.Path("web/samples/weather.csv"), "--target", "play"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestNotesStayOutOfTheResult(t *testing.T) {
	out, notes, err := coppice(t, "x,y\n1,0\n2,1\n", "fit", "-")
	if err != nil || out != "x ≤ 1.5: 0 (1)\nx > 1.5: 1 (1)\n" || !strings.Contains(notes, "taken as classes") {
		t.Errorf("got %q, %q, %v", out, notes, err)
	}
}

func TestPredictEchoesTheRows(t *testing.T) {
	model := save(t, "model.json", output(t, "kg,zip,pet\n2,007,=cat\n3,007,=cat\n14,x,dog\n", "fit", "-", "--format", "json"))
	got := output(t, "note;kg\n\"a;b\";2,50\nc;20\n", "predict", model, "-")
	if want := "note,kg,prediction\n\"a;b\",\"2,50\",'=cat\nc,20,dog\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPredictAppliesTheTrainingFilesBinsAndDecimalMark(t *testing.T) {
	model := save(t, "model.json", output(t, "price;y\n3,50;cheap\n1.200,25;dear\n", "fit", "-", "--format", "json", "--bin", "price,width,2,low,high"))
	if got := output(t, "price\n1.200\n", "predict", model, "-"); got != "price,prediction\n1.200,dear\n" {
		t.Errorf("got %q", got)
	}
}

func TestCompleteRowsLeavesOutOnlyRowsThatLackAFeature(t *testing.T) {
	if got := output(t, "x,note,y\n1,,a\n,n,c\n3,,b\n", "fit", "-", "--complete-rows", "--ignore", "note"); got != "x ≤ 2: a (1)\nx > 2: b (1)\n" {
		t.Errorf("got %q", got)
	}
}

func TestTuningKeepsAnOptionThatNeedsACertainPruning(t *testing.T) {
	_, notes, err := coppice(t, "", "fit", fixture.Path("web/samples/lenses.csv"), "--tune", "--confidence", "0.1")
	if err != nil || !strings.Contains(notes, "--prune=pessimistic") {
		t.Errorf("got %q, %v", notes, err)
	}
}

func TestPredictKeepsTheValuesThatTheModelKept(t *testing.T) {
	model := save(t, "model.json", output(t, "land,y\nNA,south\nDE,north\nFR,north\n", "fit", "-", "--format", "json", "--keep", "NA"))
	if got := output(t, "land\nNA\nDE\n", "predict", model, "-"); got != "land,prediction\nNA,south\nDE,north\n" {
		t.Errorf("got %q", got)
	}
}

func TestPredictTakesAdultAsItComes(t *testing.T) {
	model := save(t, "model.json", output(t, "", "fit", fixture.DataPath(t, "adult.data"), "--max-depth", "4", "--format", "json"))
	rows := strings.Split(strings.TrimSpace(output(t, "", "predict", model, fixture.DataPath(t, "adult.test"))), "\n")[1:]
	right := 0
	for _, row := range rows {
		if strings.HasSuffix(row, "<=50K.,<=50K") || strings.HasSuffix(row, ">50K.,>50K") {
			right++
		}
	}
	if majority := 12435; len(rows) != 16281 || right < majority+1000 {
		t.Errorf("%d of %d rows are right", right, len(rows))
	}
}

func TestANamedEncodingGivesTheSameTree(t *testing.T) {
	got := output(t, "", "fit", fixture.DataPath(t, "watermelon-3.0-zh-gbk.csv"), "--encoding", "gbk")
	if want := output(t, "", "fit", fixture.DataPath(t, "watermelon-3.0-zh.csv")); got != want || !strings.Contains(got, "纹理") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	model := save(t, "model.json", output(t, "x,y\n1,a\n2,b\n", "fit", "-", "--format", "json"))
	for _, c := range []struct{ input, arguments, want string }{
		{"", "fit -", "empty"},
		{"a,b\n", "fit -", "line 1"},
		{"a,b\n1,2\n1,2,3\n", "fit -", "line 3 has 3 cells"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "fit -", "binary"},
		{"a,b\n1,\n2,\n", "fit -", `"b" has no values`},
		{"a,b\n1,2\n", "fit - --target c", `no column "c"`},
		{"", "fit - --format pdf", "use text"},
		{"", "fit - --deep", "--help"},
		{"", "fit", "usage"},
		{"", "grow", "no command"},
		{"q,y\n1,a\n", "predict " + model + " -", `tests the column "x"`},
		{"", "predict " + save(t, "other.json", "{}") + " -", "not a usable Coppice model"},
		{"", "predict " + save(t, "newer.json", `{"format":"coppice-model","version":99}`) + " -", "update Coppice"},
		{"", "serve " + t.TempDir(), "make dist"},
	} {
		if out, _, err := coppice(t, c.input, strings.Fields(c.arguments)...); out != "" || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %q: got %q, %v; want %q", c.arguments, c.input, out, err, c.want)
		}
	}
}

func TestServeServesTheFolder(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	announcement, out := io.Pipe()
	folder := filepath.Dir(save(t, "index.html", "hello"))
	go func() { out.CloseWithError(run(ctx, []string{"serve", folder}, streams{out: out})) }()
	line, err := bufio.NewReader(announcement).ReadString('\n')
	fixture.Must(t, err)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.Fields(line)[3], nil)
	fixture.Must(t, err)
	response, err := http.DefaultClient.Do(request)
	fixture.Must(t, err)
	body, err := io.ReadAll(response.Body)
	fixture.Must(t, response.Body.Close())
	if string(body) != "hello" || err != nil {
		t.Errorf("got %q, %v", body, err)
	}
}

func TestScoreWritesItsHeadlinesAsJSON(t *testing.T) {
	arguments := []string{"score", fixture.Path("web/samples/watermelon.csv"), "--algorithm", "id3", "--test-rows", "4,5,8,9,11-13"}
	var got struct {
		Rows, Leaves int
		Train, Test  float64
	}
	fixture.Must(t, json.Unmarshal([]byte(output(t, "", append(arguments, "--format", "json")...)), &got))
	if got.Rows != 10 || got.Leaves < 2 || got.Train != 1 || got.Test != 2.0/7 {
		t.Errorf("got %+v", got)
	}
	if text := output(t, "", append(arguments, "--grid", "max-depth=1,2")...); !strings.Contains(text, "28.57%") || !strings.Contains(text, "--max-depth=2") {
		t.Errorf("got\n%s", text)
	}
}

// Each model has a cut, a group of values, bins and a decimal comma.
func TestReleasedModelsStillPredict(t *testing.T) {
	folders, err := os.ReadDir(fixture.Path("tests/released"))
	fixture.Must(t, err)
	for _, folder := range folders {
		model := fixture.Path("tests/released/" + folder.Name() + "/model.json")
		got := output(t, "kg,coat,age\n3,long,4\n1.200,short,4\n9,wool,5\n9,wool,6\n", "predict", model, "-")
		if want := "kg,coat,age,prediction\n3,long,4,cat\n1.200,short,4,dog\n9,wool,5,lamb\n9,wool,6,sheep\n"; got != want {
			t.Errorf("%s: got %q, want %q", folder.Name(), got, want)
		}
	}
}
