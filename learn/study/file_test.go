package study_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/export"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/synthetic"
)

func dump(file *study.File) string {
	text := fmt.Sprintf("%v %q %s %q", file.Settings, file.Identifiers, file.TestName, file.Test)
	for _, column := range file.Table.Columns {
		text += fmt.Sprintf("\n%#v", *column)
	}
	return text
}

func TestAStudyReadsBackAsItWasWritten(t *testing.T) {
	for seed := range uint64(30) {
		data := synthetic.Table(seed, synthetic.Shape{Rows: 1 + int(seed), Numbers: 2, Categories: 2, Values: 4, Classes: 2, Missing: 0.2})
		data.Columns[0].Name, data.Columns[1].Kind, data.Columns[1].Strays = "a,\"b\"\r\n", table.Date, map[int]string{0: "=soon"}
		data.Columns[2].Levels, data.Columns[2].Declared = append(data.Columns[2].Levels, "NA", "line\r\nbreak", "007"), true
		file := &study.File{Table: data, Settings: study.Settings{"max-depth": "3"}, Identifiers: []string{"c1"}, TestName: "t.csv", Test: []byte("x\n1\n")}
		written, err := file.Bytes()
		fixture.Must(t, err)
		read, err := study.ReadFile(t.Context(), written)
		if fixture.Must(t, err); !study.IsFile(written) || dump(read) != dump(file) {
			t.Fatalf("wrote\n%s\nand read\n%s", dump(file), dump(read))
		}
		for _, length := range []int{30, len(written) / 2, len(written) - 1} {
			if _, err := study.ReadFile(t.Context(), written[:length]); !errors.Is(err, study.ErrFile) {
				t.Fatalf("cut to %d of %d bytes: %v", length, len(written), err)
			}
		}
	}
}

func TestANewerStudyIsRefused(t *testing.T) {
	if _, err := study.ReadFile(t.Context(), []byte(`{"format":"coppice-study","version":2,"rows":"many"}`)); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("got %v", err)
	}
}

func FuzzReadFile(f *testing.F) {
	written, err := (&study.File{Table: fixture.Sample(f, "people"), Settings: study.Settings{"bin": "height,width,2", "order": "voice"}}).Bytes()
	fixture.Must(f, err)
	f.Add(written)
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := study.ReadFile(t.Context(), data)
		if err != nil {
			return
		}
		config, err := file.Settings.Config()
		fixture.Must(t, err)
		shaped, _, _ := config.Shape(file.Table)
		if tree, err := learn.Fit(t.Context(), shaped, config.Learn); err == nil && tree.Nodes[0].Weight <= 0 {
			t.Error("the tree has no rows")
		}
	})
}

func TestBinsAndOrdersShapeTheTree(t *testing.T) {
	data := fixture.Table(t, "size,grade\nsmall,3\nlarge,4\nmedium,19\nlarge,4\nsmall,\n")
	for want, settings := range map[string]study.Settings{
		"size in {small, large}: low (3); size = medium: high (1)": {"bin": "grade,cuts,9,low,high"},
		"size in {small, medium}; |   size = small: up to 11.5 (1); |   size in {medium, large}: over 11.5 (1); size = large: up to 11.5 (2)": {
			"bin": "grade,cuts,11.5", "order": "size,small,medium",
		},
		"size = medium: over 11 (1); size = large: up to 11 (2); size = small: up to 11 (1)": {"bin": "grade,width,2", "order": "size,medium,large,small", "algorithm": "id3"},
	} {
		config, err := settings.Config()
		fixture.Must(t, err)
		shaped, _, err := config.Shape(data)
		fixture.Must(t, err)
		var text strings.Builder
		fixture.Must(t, export.Text(&text, fixture.Fit(t, shaped, config.Learn)))
		if got := strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", "; "); got != want {
			t.Errorf("%v:\n got %s\nwant %s", settings, got, want)
		}
	}
}

func TestRenamingAColumnKeepsItsSettings(t *testing.T) {
	settings := study.Settings{"target": "a", "ignore": "a,b", "bin": "a,width,2\nb,count,3", "weight": "b", "keep": "a"}
	got := settings.Renamed(func(name string) string { return map[string]string{"a": "x, y"}[name] })
	if want := `map[bin:"x, y",width,2 ignore:"x, y" keep:a target:x, y]`; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}
