package read_test

import (
	"errors"
	"slices"
	"testing"

	"coppice/learn/read"
	"coppice/learn/read/charset"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

func dataFile(t *testing.T, name string) []byte {
	t.Helper()
	return fixture.Bytes(t, fixture.DataPath(t, name))
}

func TestPublishedFiles(t *testing.T) {
	for _, c := range []struct {
		file  string
		rows  int
		first string
		// kinds has the initial of each column's kind.
		kinds string
		notes []string
	}{
		{"adult.data", 32561, "column 1", "ncncncccccnnncc", notes("no header", `"?" in 4,262 cells`)},
		{"student-mat.csv", 395, "school", "ccncccnnccccnnnccccccccnnnnnnnnnn", nil},
		{"titanic-train.csv", 891, "PassengerId", "nnnccnnncncc", notes("Ticket", "866 empty cells")},
		{"HR_comma_sep.csv", 14999, "satisfaction_level", "nnnnnnnncc", nil},
		{"watermelon-2.0-alpha-zh.csv", 17, "编号", "nccccccc", notes("13 empty cells")},
		{"watermelon-3.0-zh.csv", 17, "编号", "nccccccnnc", nil},
		{"watermelon.csv", 17, "color", "ccccccc", nil},
	} {
		t.Run(c.file, func(t *testing.T) {
			result := mustRead(t, dataFile(t, c.file), plain)
			kinds := ""
			for _, column := range result.Table.Columns {
				kinds += string(column.Kind[:1])
			}
			if rows, first := result.Table.Rows(), result.Table.Names()[0]; rows != c.rows || first != c.first || kinds != c.kinds {
				t.Errorf("got %d rows, %q, %s; want %d, %q, %s", rows, first, kinds, c.rows, c.first, c.kinds)
			}
			checkNotes(t, result.Notes, c.notes)
		})
	}
}

func TestAdultTestMatchesItsTrainingFile(t *testing.T) {
	training := mustRead(t, dataFile(t, "adult.data"), plain).Table
	test := mustRead(t, dataFile(t, "adult.test"), read.Options{Like: training.Schema()})
	if test.Table.Rows() != 16281 {
		t.Errorf("%d rows, want 16281", test.Table.Rows())
	}
	for _, salary := range []*table.Column{training.Columns[14], test.Table.Columns[14]} {
		if want := []string{"<=50K", ">50K"}; !slices.Equal(salary.Levels, want) {
			t.Errorf("levels %q, want %q", salary.Levels, want)
		}
	}
	checkNotes(t, test.Notes, notes("on line 1", "by position", `"<=50K." to "<=50K"`, `"?"`))
}

func TestGBKNeedsItsName(t *testing.T) {
	data := dataFile(t, "watermelon-3.0-zh-gbk.csv")
	if _, err := read.Table(t.Context(), data, plain); !errors.Is(err, read.ErrEncoding) {
		t.Errorf("got %v, want ErrEncoding", err)
	}
	decoded, err := charset.Decode(data, "GBK")
	if err != nil {
		t.Fatal(err)
	}
	want := describe(mustRead(t, dataFile(t, "watermelon-3.0-zh.csv"), plain).Table)
	if got := describe(mustRead(t, decoded, plain).Table); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWorkbookIsNamed(t *testing.T) {
	if _, err := read.Table(t.Context(), dataFile(t, "datasets.xlsx"), plain); !errors.Is(err, read.ErrWorkbook) {
		t.Errorf("got %v, want ErrWorkbook", err)
	}
}
