package read_test

import (
	"reflect"
	"testing"

	"coppice/learn/read"
	"coppice/learn/table"
)

func TestGuessed(t *testing.T) {
	for file, want := range map[string]read.Options{
		"a,b\n1,x\n2,y":             {Separator: read.Comma, Header: read.HasHeader},
		"1.5\t2\n3\t4":              {Separator: read.Tab, Header: read.NoHeader, Decimal: read.DecimalPoint},
		"a;b\n3,50;31/01/2024":      {Separator: read.Semicolon, Header: read.HasHeader, Decimal: read.DecimalComma, Dates: read.DayFirst},
		"|a|b|\n|-|-|\n|x|1/31/24|": {Separator: read.Bar, Header: read.HasHeader, Dates: read.MonthFirst},
	} {
		if got := mustRead(t, []byte(file), plain); !reflect.DeepEqual(got.Guessed, want) || got.Questions != nil {
			t.Errorf("%q: got %+v and %v, want %+v and no question", file, got.Guessed, got.Questions, want)
		}
	}
}

func TestQuestionsNameACell(t *testing.T) {
	file := []byte("kg;day;paid\n2;01/02/2024;03/04/2024\n1.234;01/01/2024;03/04/2024")
	want := []read.Question{
		{Option: "decimal", Prompt: `What is "1.234" on line 3, in column "kg"?`, Answers: []read.Answer{
			{Value: "point", Label: "1.234 (a decimal point)"}, {Value: "comma", Label: "1234 (the mark separates thousands)"},
		}},
		{Option: "dates", Prompt: `What is "01/02/2024" on line 2, in column "day"?`, Answers: []read.Answer{
			{Value: "day-first", Label: "1 February 2024 (day first)"}, {Value: "month-first", Label: "2 January 2024 (month first)"},
		}},
	}
	if got := mustRead(t, file, plain).Questions; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if got := mustRead(t, file, read.Options{Decimal: read.DecimalComma, Dates: read.DayFirst}).Questions; got != nil {
		t.Errorf("answered, but still asks %v", got)
	}
}

func TestFollowingTheTrainingFile(t *testing.T) {
	usual := read.Options{Usual: read.Usual{Decimal: read.DecimalComma, Dates: read.DayFirst}}
	like := read.Options{Like: []table.Field{
		{Name: "w", Kind: table.Date}, {Name: "x", Kind: table.Number}, {Name: "y", Kind: table.Number}, {Name: "z", Kind: table.Category},
	}}
	checkReadings(t, []reading{
		{"in doubt", "a,b\n1.234,01/02/2024", usual, "a#1234  b@2024-02-01", notes("thousands")},
		{"not in doubt", "a,b\n1.234,01/02/2024\n0.5,01/31/2024", usual, "a#1.234|0.5  b@2024-01-02|2024-01-31", nil},
		{"fewer columns", "z,x\n7,1\n8,2", like, "z=7|8  x#1|2", nil},
		{"fewer columns, and a new one", "id,z\n1,a\n2,b", like, "id#1|2  z=a|b", nil},
	})
}

func TestMarkdown(t *testing.T) {
	const pets = "pet=cat|dog  kg#2|11"
	checkReadings(t, []reading{
		{"no outer bars", "pet | kg\n:-- | --:\ncat | 2\ndog | 11", plain, pets, nil},
		{"marks", "| **pet** | `kg` |\r\n|-|-|\r\n| cat | 2\r\n| dog | 11 |\r\n", plain, pets, nil},
		{"escapes", "|a|b|\n|-|-|\n|x \\| y|\"q|\n|-|5\"|", plain, `a=x | y|-  b="q|5"`, nil},
		{"numbers as names", "|1|2|\n|-|-|\n|3|4|", plain, "1#3  2#4", nil},
		{"one column", "| a |\n|---|\n| 1,5 |", plain, "a#1.5", notes("decimal commas")},
		{"text around", "# Pets, big; small\n\n|pet|kg|\n|-|-|\n|cat|2|\n|dog|11|\n\nThat is all, folks.", plain, pets,
			notes(`on line 1 and "That is all, folks." on line 8`)},
		{"two tables", "|pet|kg|\n|-|-|\n|cat|2|\n|dog|11|\n\n|a|\n|-|\n|1|", plain, pets, notes("line 6")},
		{"dashes in a file with bars", "a|b\nx|y\n--|--\nx|z", plain, "a=x|--|x  b=y|--|z", nil},
	})
	checkRefusals(t, []refusal{{"ragged", "Hi\n\n|a|b|\n|-|-|\n|1|2|\n|1|2|3|", plain, read.ErrRagged, 6, "3 cells"}})
}

func TestFootnotes(t *testing.T) {
	const file, pets = "pet,kg,age\ncat,2,1\ndog,11,3\n", "pet=cat|dog  kg#2|11  age#1|3"
	checkReadings(t, []reading{
		{"labelled", file + "Source: a vet, 2024\nAll rights reserved\n", plain, pets, notes(`line 4 and "All rights reserved" on line 5`)},
		{"padded", file + ",,\n* roughly,,\n", plain, pets, notes("below the table")},
		{"after a gap", file + "\nWeighed in May\n", plain, pets, notes("below the table")},
		{"under numbers", "kg,pet\n2,cat\n11,dog\nWeighed in May,\n", plain, "kg#2|11  pet=cat|dog", notes("below the table")},
		{"under totals", file + "Total,13,4\nNote: rounded", plain, pets, notes("below the table", "totals")},
		{"a row with one value", file + "guinea pig,,\n", plain, "pet=cat|dog|guinea pig  kg#2|11|  age#1|3|", notes("2 empty cells")},
	})
	checkRefusals(t, []refusal{
		{"a row cut short", file + "guinea pig", plain, read.ErrRagged, 4, "1 cell"},
		{"rows follow", file + "Note: more\nrat,1,1", plain, read.ErrRagged, 4, "1 cell"},
	})
}

func TestALastDotIsPointedOut(t *testing.T) {
	checkReadings(t, []reading{{"dot", "a,b\nsun.,1\nsun,2", plain, "a=sun.|sun  b#1|2", notes(`"sun." from "sun"`)}})
}
