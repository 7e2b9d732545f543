//go:build !js

package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"coppice/tests/fixture"
)

// saveWorkbook puts the same pets on each sheet, after an empty one.
func saveWorkbook(t *testing.T, sheets ...string) string {
	t.Helper()
	file := excelize.NewFile()
	for _, sheet := range sheets {
		_, err := file.NewSheet(sheet)
		fixture.Must(t, errors.Join(err, file.SetSheetRow(sheet, "A1", &[]string{"kg", "pet"}),
			file.SetSheetCol(sheet, "A2", &[]int{3, 11}), file.SetSheetCol(sheet, "B2", &[]string{"cat", "dog"})))
	}
	data, err := file.WriteToBuffer()
	fixture.Must(t, err)
	return save(t, "pets.xlsx", data.String())
}

func TestWorkbooks(t *testing.T) {
	one, two := saveWorkbook(t, "Pets"), saveWorkbook(t, "May", "June")
	want := output(t, "kg,pet\n3,cat\n11,dog", "fit", "-")
	for _, arguments := range [][]string{{"fit", one}, {"fit", two, "--sheet", "june", "--encoding", "gbk"}} {
		if got := output(t, "", arguments...); got != want {
			t.Errorf("%v: got %q, want %q", arguments, got, want)
		}
	}
	for message, arguments := range map[string][]string{
		`2 sheets: "May", "June"; choose one with --sheet`: {"fit", two},
		`sheet "May" is empty or does not exist`:           {"fit", one, "--sheet", "May"},
	} {
		if _, _, err := coppice(t, "", arguments...); !strings.Contains(fmt.Sprint(err), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
	if _, notes, err := coppice(t, "", "score", two, "--sheet", "May", "--test", one); err != nil || !strings.Contains(notes, `the only one, "Pets"`) {
		t.Errorf("a test file with another sheet: got %q and %v", notes, err)
	}
	model := save(t, "model.json", output(t, "", "fit", one, "--format", "json"))
	if got := output(t, "", "predict", model, two, "--sheet", "May"); got != "kg,pet,prediction\n3,cat,cat\n11,dog,dog\n" {
		t.Errorf("predicted %q", got)
	}
}

func TestATestFileFollowsTheTrainingFilesDecimalMark(t *testing.T) {
	test := save(t, "test.tsv", "kg\tpet\n2,125\tcat\n")
	got := output(t, "kg\tpet\n2,5\tcat\n11,5\tdog\n", "score", "-", "--test", test, "--format", "json")
	if !strings.Contains(strings.ReplaceAll(got, " ", ""), `"test":1`) {
		t.Errorf("2,125 was not a cat's weight: %s", got)
	}
}
