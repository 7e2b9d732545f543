package read_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"coppice/learn/read"
	"coppice/learn/table"
)

// cells makes a reading of one column named x, from cells that are separated by bars.
func cells(written, want string, noted ...string) reading {
	file := "x\n" + strings.ReplaceAll(written, "|", "\n")
	return reading{written, file, read.Options{Separator: read.Tab, Header: read.HasHeader}, "x" + want, noted}
}

func TestNumbers(t *testing.T) {
	const dressed = "as part of a number"
	checkReadings(t, []reading{
		cells("0.00000002|6E-8|+1.|-.5|1e3", "#2e-8|6e-8|1|-0.5|1000"),
		cells("1.234|5.678", "#1.234|5.678"),
		cells("−2|１２．５", "#-2|12.5"),
		cells("1,234.5|12,000|12,34,567", "#1234.5|12000|1234567", dressed),
		cells("1.234,5|12.000", "#1234.5|12000", "decimal commas", dressed),
		cells("1\u00a0234,5|12 000", "#1234.5|12000", "decimal commas", dressed),
		cells("1'234.5|7", "#1234.5|7", dressed),
		cells("45%|7.5 %", "#45|7.5", `"45%" in "x" is 45`),
		cells("$5|-$6|$-7|($8.50)|9|10-", "#5|-6|-7|-8.5|9|-10", dressed),
		cells("3,50 €|12 €", "#3.5|12", "decimal commas", dressed),
		cells("2 kg|11kg", "#2|11", dressed),
		cells("20 kg|110 kg|500 g", "#20|110|!500 g", `"500 g" on line 4`, dressed),
		cells("$2|$30|€4", "#2|30|!€4", `"€4"`, dressed),
		cells("1,234|5,678", "#1234|5678", `Assumed a decimal point in "x" ("1,234" on line 2)`, dressed),
		cells("1980s|1990s", "=1980s|1990s"),
		cells("1_000|0x1p4|1e999", "=1_000|0x1p4|1e999"),
		cells("1.2.3|10.0.0.1", "=1.2.3|10.0.0.1"),
		cells("120|007", "=120|007", `"007" on line 3`),
		cells("9007199254740993|9007199254740992", "=9007199254740993|9007199254740992", "last digits"),
		cells("100000000000000000000|0", "#100000000000000000000|0"),
		{"decimal commas", "Preis;Kauf\n3,50;ja\n12,25;nein", plain, "Preis#3.5|12.25  Kauf=ja|nein", notes("decimal commas")},
		{"point in doubt", "a;b\n1.234;x", plain, "a#1.234  b=x", notes("set decimal to point or comma")},
		{"comma in doubt", "a;b\n1,234;x", plain, "a#1.234  b=x", notes("Assumed a decimal comma", "decimal commas")},
		{"another column tells", "a;b\n1.234;0,5", plain, "a#1234  b#0.5", notes(dressed, "decimal commas")},
		{"decimal given", "a;b\n1.234;x", read.Options{Decimal: read.DecimalPoint}, "a#1.234  b=x", nil},
		{"categories given", "a,b\n1.0,2\n1,3", read.Options{Categories: []string{"a"}}, "a=1.0|1  b#2|3", nil},
	})
}

func TestStrays(t *testing.T) {
	const mixed = "Read as categories"
	ratings := strings.Repeat("1|2|3|", 4)
	var ages string
	for age := 30; age < 42; age++ {
		ages += fmt.Sprint(age, "|")
	}
	checkReadings(t, []reading{
		cells("0.3|#DIV/0!|0.8", "#0.3||0.8", `"#DIV/0!" in 1 cell`),
		cells("1|-|inf|2", "#1|||2", `"-" in 1 cell and "inf" in 1 cell`),
		cells("175|tall|168", "#175|!tall|168", `1 cell of "x" ("tall" on line 3)`),
		cells(ratings+"oops", "#"+ratings+"!oops", "oops"),
		cells(ages+"unknown|unknown|unknown", "#"+ages+"!unknown|!unknown|!unknown", "3 cells"),
		cells(ages+"A1|B2|C3|D4", "="+ages+"A1|B2|C3|D4", mixed),
		cells("1|2|3|3+", "=1|2|3|3+", mixed),
		cells(ratings+"3+", "="+ratings+"3+", mixed),
		cells("2|4|more", "=2|4|more", mixed),
		cells(ratings+"more|more", "="+ratings+"more|more", mixed),
		cells("low|high|3", "=low|high|3"),
	})
}

func TestDates(t *testing.T) {
	checkReadings(t, []reading{
		cells("2024-01-31|2024/2/1|NaT", "@2024-01-31|2024-02-01|", "NaT"),
		cells("01/02/2024|31/01/2024", "@2024-02-01|2024-01-31"),
		cells("1/2/24|1/31/69", "@2024-01-02|1969-01-31"),
		cells("01.02.2024", "@2024-02-01"),
		cells("2 Jan 2024|31-DEC-23|March 5, 2024", "@2024-01-02|2023-12-31|2024-03-05"),
		cells("2024-01-31T23:00:00.5Z|2024-01-31 01:00+02:00|1/31/2024 1:05 PM",
			"@2024-01-31 23:00:00.5|2024-01-30 23:00:00|2024-01-31 13:05:00"),
		cells("01/02/2024", "@2024-01-02", `Assumed month-first dates in "x" ("01/02/2024" on line 2)`),
		cells("2024-01-31|2024-02-30|2024-03-01", "@2024-01-31|!2024-02-30|2024-03-01", "2024-02-30"),
		cells("10-14|1.2.10|12:30", "=10-14|1.2.10|12:30"),
		{"order given", "a,b\n01/02/2024,x", read.Options{Dates: read.DayFirst}, "a@2024-02-01  b=x", nil},
		{"another column tells", "a,b\n01/02/2024,13/02/2024", plain, "a@2024-02-01  b@2024-02-13", nil},
	})
}

func TestCategories(t *testing.T) {
	const countries = "land,n\nDE,1\nNA,NA\n?,3"
	checkReadings(t, []reading{
		cells("None|some|Na|-", "=None|some|Na|-"),
		cells("Yes|no|yes|yes|ｎｏ", "=yes|no|yes|yes|no", `"Yes" to "yes" in "x" and "ｎｏ" to "no"`),
		cells("café|cafe\u0301", "=café|café", "keep-case"),
		cells("'=1+1|'tis", "==1+1|'tis"),
		{"missing", countries, plain, "land=DE||  n#1||3", notes(`"NA" in 2 cells and "?" in 1 cell`)},
		{"kept", countries, read.Options{Keep: []string{"NA", "?"}}, "land=DE|NA|?  n#1||3", notes(`"NA" in 1 cell`)},
		{"case kept", "gene,n\nAa,1\nAA,2", read.Options{KeepCase: true}, "gene=Aa|AA  n#1|2", nil},
	})
}

func TestLevelsComeInOrderOfAppearance(t *testing.T) {
	got := mustRead(t, []byte("x,n\nB,1\nc,2\nb,3\na,4\nb,5"), plain).Table.Columns[0].Levels
	if want := []string{"b", "c", "a"}; !slices.Equal(got, want) {
		t.Errorf("levels %q, want %q", got, want)
	}
}

func TestLike(t *testing.T) {
	like := read.Options{Target: "pay", Like: []table.Field{
		{Name: "doors", Kind: table.Category, Levels: []string{"2", "more", "NA"}},
		{Name: "pay", Kind: table.Category, Levels: []string{"<=50K", "High"}},
		{Name: "age", Kind: table.Number},
	}}
	exact := like
	exact.KeepCase = true
	const byPosition = "by position"
	checkReadings(t, []reading{
		{"any order", "age,id,doors\n007,1,2", like, "age#7  id#1  doors=2", nil},
		{"names in capitals", "AGE,Doors\n1,2", like, "age#1  doors=2", notes(`"AGE" to "age"`)},
		{"one column", "doors\n2\nNA", like, "doors=2|NA", nil},
		{"respelt", "pay\n<=50K.\nhigh\nHigh\nnew\nNew", like, "pay=<=50K|High|High|new|New", notes(`"<=50K." to "<=50K"`)},
		{"case kept", "pay\n<=50K.\nhigh", exact, "pay=<=50K|high", notes("<=50K")},
		{"text for a number", "age\nold", like, "age#!old", notes(`"old" on line 2`)},
		{"no header", "more,High,30", like, "doors=more  pay=High  age#30", notes(byPosition)},
		{"no header or target", "more,30", like, "doors=more  age#30", notes(byPosition)},
		{"no header, and a stray first", "more,old\n2,30", like, "doors=more|2  age#!old|30", notes(byPosition, "old")},
		{"other names", "a,b,c\n2,High,30", like, "a#2  b=High  c#30", nil},
		{"ARFF", "@relation r\n@attribute doors real\n@attribute pay {high}\n@data\n2,high", like, "doors=2  pay=High", notes("high")},
	})
	checkRefusals(t, []refusal{{"no header and too wide", "1,2,3,4", like, read.ErrRagged, 1, "the training table has 3 columns"}})
}

func TestTextHoldsCellsAsWritten(t *testing.T) {
	data := []byte("Title\na,,b\n 1.50 ,,\"Say \"\"hi\"\"\"\n\nNA,,x")
	got := mustRead(t, data, read.Options{Text: true}).Text
	clear(data)
	if want := [][]string{{"1.50", `Say "hi"`}, {"NA", "x"}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("text %q, want %q", got, want)
	}
}
