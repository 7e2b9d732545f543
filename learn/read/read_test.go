package read_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"coppice/learn/export"
	"coppice/learn/progress"
	"coppice/learn/read"
	"coppice/learn/table"
)

func ExampleTable() {
	file := "Preis;Kauf\n3,50;ja\n12,25;nein\n?;ja\n"
	result, err := read.Table(context.Background(), []byte(file), read.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	price := result.Table.Columns[0]
	fmt.Println(price.Name, price.Kind, price.Numbers)
	fmt.Println(result.Notes[0])
	// Output:
	// Preis number [3.5 12.25 NaN]
	// Read decimal commas in "Preis".
}

func TestProgressRisesAndCancelStops(t *testing.T) {
	data := generate(10_000, ",", sixDecimals)
	var shares []float64
	ctx := progress.Listen(t.Context(), func(done float64) { shares = append(shares, done) })
	if _, err := read.Table(ctx, data, plain); err != nil {
		t.Fatal(err)
	}
	if len(shares) < 10 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Fatalf("progress %v, want many steps up to 1", shares)
	}
	for _, stopAt := range []int{1, len(shares) * 3 / 4} {
		ctx, cancel := context.WithCancel(t.Context())
		reports := 0
		_, err := read.Table(progress.Listen(ctx, func(float64) {
			if reports++; reports == stopAt {
				cancel()
			}
		}), data, plain)
		cancel()
		if !errors.Is(err, context.Canceled) || reports > stopAt+1 {
			t.Errorf("cancelled at report %d: got %v after %d reports", stopAt, err, reports)
		}
	}
}

func TestNoAllocationPerCell(t *testing.T) {
	for _, cell := range []func(*rand.Rand) string{fullPrecision, euros, quotedWord, dayFirst} {
		allocations := func(rows int) float64 {
			data := generate(rows, ";", cell)
			return testing.AllocsPerRun(1, func() { mustRead(t, data, plain) })
		}
		if small, large := allocations(1000), allocations(3000); large > small+200 {
			t.Errorf("%v allocations for 1,000 rows, but %v for 3,000", small, large)
		}
	}
}

func TestLimits(t *testing.T) {
	if err := read.CheckSize(256 << 20); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := read.CheckSize(256<<20 + 1); !errors.Is(err, read.ErrLimit) {
		t.Errorf("past the limit: got %v", err)
	}
	row := "1" + strings.Repeat(",", 1999) + "\n"
	if got := mustRead(t, bytes.Repeat([]byte(strings.ReplaceAll(row, ",", ",1")), 2), plain).Table; len(got.Columns) != 2000 {
		t.Errorf("%d columns, want 2000", len(got.Columns))
	}
	checkRefusals(t, []refusal{{"cells", strings.Repeat(row, 25_001), plain, read.ErrLimit, 0, "50 million cells"}})
}

// randomColumn is numbers of any size, dates, or awkward text. Only its last cell may be missing.
func randomColumn(random *rand.Rand, name string, rows int) *table.Column {
	pieces := []string{"=", "+", "-", "@", "'", `"`, ",", ";", "|", "\t", "\n", "\r\n", " ", "é", "好", "x"}
	texts, numbers := make([]string, rows), make([]float64, rows)
	kind := []table.Kind{table.Category, table.Number, table.Date}[random.IntN(3)]
	for row := range rows {
		texts[row] = pieces[random.IntN(9)]
		for range random.IntN(4) {
			texts[row] += pieces[random.IntN(len(pieces))]
		}
		texts[row] += "z"
		numbers[row] = random.NormFloat64() * math.Pow10(random.IntN(60)-30)
		if kind == table.Date {
			numbers[row] = float64(random.Int64N(4e9) - 2e9)
		}
	}
	if name != "a" && rows > 1 && random.IntN(2) == 0 {
		texts[rows-1], numbers[rows-1] = "", math.NaN()
	}
	if kind == table.Category {
		return table.NewCategories(name, texts...)
	}
	return &table.Column{Field: table.Field{Name: name, Kind: kind}, Numbers: numbers}
}

func TestWrittenTablesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		written := &table.Table{}
		rows := make([][]string, 1+random.IntN(6))
		for _, name := range []string{"a", "=b", "c; d", `"e"`}[:1+random.IntN(4)] {
			column := randomColumn(random, name, len(rows))
			written.Columns = append(written.Columns, column)
			for row := range rows {
				rows[row] = append(rows[row], column.Text(row))
			}
		}
		var file bytes.Buffer
		if err := export.CSV(&file, written.Names(), slices.Values(rows)); err != nil {
			t.Fatal(err)
		}
		result, err := read.Table(t.Context(), file.Bytes(), plain)
		if err != nil {
			t.Fatalf("%q: %v", &file, err)
		}
		if got, want := describe(result.Table), describe(written); got != want {
			t.Fatalf("%q\ngot  %q\nwant %q", &file, got, want)
		}
	}
}

// FuzzTable checks that any bytes give either an Error or a table that keeps the promises of package table.
func FuzzTable(f *testing.F) {
	for _, seed := range []string{
		"Title\na;b;b\n\"x\"\"\";(1.234,5 €);1/2/24 3:04 PM\nTotal;?;\n", "sep=|\r1|2\r", "\xff\xfea\x00",
		"Text\n| a | b \\| c |\n|:-|--:|\n| **1** | x |\n\nmore", "a,b\n1,2\n\nSource: the web\n",
		arffHeader + "{0 'c\\at'}\ndog,?", "@relation r\n@attribute a date \"yy'T'M\"\n@attribute a string\n@data\n24T1,x",
	} {
		f.Add([]byte(seed), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, isTestFile bool) {
		options := read.Options{Text: true}
		if isTestFile {
			options.Target = "b"
			options.Like = []table.Field{{Name: "a", Kind: table.Date}, {Name: "b", Kind: table.Category, Levels: []string{"x"}}}
		}
		result, err := read.Table(t.Context(), data, options)
		if err != nil {
			if _, ok := errors.AsType[*read.Error](err); !ok {
				t.Fatalf("%v is no *read.Error", err)
			}
			return
		}
		if rows := result.Table.Rows(); rows == 0 || rows != len(result.Text) {
			t.Fatalf("%d rows, and %d of text", rows, len(result.Text))
		}
		for i, column := range result.Table.Columns {
			if column.Name == "" || result.Table.Index(column.Name) != i || column.Len() != len(result.Text) {
				t.Fatalf("column %d is %q with %d cells", i, column.Name, column.Len())
			}
			if slices.ContainsFunc(column.Numbers, func(value float64) bool { return math.IsInf(value, 0) }) {
				t.Fatalf("%q holds an infinity", column.Name)
			}
		}
		if text := describe(result.Table); !utf8.ValidString(text) {
			t.Fatalf("%q is not UTF-8", text)
		}
	})
}
