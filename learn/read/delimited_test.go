package read_test

import (
	"strings"
	"testing"

	"coppice/learn/read"
)

const pets = "pet=cat|dog  kg#2|11"

func TestDialects(t *testing.T) {
	checkReadings(t, []reading{
		{"commas", "pet,kg\ncat,2\ndog,11\n", plain, pets, nil},
		{"semicolons and CRLF", "pet;kg\r\ncat;2\r\ndog;11", plain, pets, nil},
		{"tabs and CR", "pet\tkg\rcat\t2\rdog\t11\r", plain, pets, nil},
		{"bars", "pet|kg\ncat|2\ndog|11\n\n \n", plain, pets, nil},
		{"UTF-8 mark", "\ufeffpet,kg\ncat,2\ndog,11", plain, pets, nil},
		{"UTF-16 little end", "\xff\xfea\x00\t\x00b\x00\n\x00\xe9\x00\t\x001\x00", plain, "a=é  b#1", nil},
		{"UTF-16 big end", "\xfe\xff\x00a\x00,\x00b\x00\n\x00\xe9\x00,\x001", plain, "a=é  b#1", nil},
		{"spaces", " pet , \"kg\" \n\u00a0cat,\" 2\"\n\"dog\"\t, 11 ", plain, pets, nil},
		{"sep line", "sep=;\na,b;c\nx,y;1", plain, "a,b=x,y  c#1", nil},
		{"quotes", "a,b\n\"x, \"\"y\"\"\",\"two\nlines\"", plain, "a=x, \"y\"  b=two\nlines", nil},
		{"bare quotes", "a,b\n5\" nail,\"Big\" Joe", plain, `a=5" nail  b="Big" Joe`, nil},
		{"empty cell between tabs", "a\tb\tc\nx\t\t\"y\"", plain, "a=x  b=  c=y", notes("1 empty cell")},
		{"markup", "\"R&D \"\"core\"\"\",size\nyes,<5 staff\nno,5+ staff", plain, `R&D "core"=yes|no  size=<5 staff|5+ staff`, nil},
		{"other scripts", "天气,去\n晴,去\n雨,不去", plain, "天气=晴|雨  去=去|不去", nil},
		{"trailing separators", "pet,kg,,\ncat,2,,\ndog,11,,\n,,,\n", plain, pets, nil},
		{"trailing separator on the rows", "pet,kg\ncat,2,\ndog,11,", plain, pets, nil},
		{"trailing separator on the header", "pet,kg,\ncat,2\ndog,11", plain, pets, nil},
		{"empty rows and columns", ",,,\n,pet,,kg\n,cat,,2\n,,,\n\n,dog,,11", plain, pets, notes("Skipped 2 empty rows")},
		{"Markdown", "```\n| pet | kg |\n|---|--:|\n| cat | 2 |\n| dog | 11 |\n```\n", plain, pets, nil},
		{"two separators fit", "a,b;c\nx,y;z", plain, "a,b=x,y  c=z", notes("if the comma is meant")},
		{"quotes break the tie", "a,\"b;c\"\nx,\"y;z\"", plain, "a=x  b;c=y;z", nil},
		{"separator given", "a,b;c\nx,y;z", read.Options{Separator: read.Comma}, "a=x  b;c=y;z", nil},
		{"one column", "pet\ncat\ndog; old\nhen", plain, "pet=cat|dog; old|hen", notes("single column")},
		{"one column of decimal commas", "Preis\n3,50\n12,25", plain, "Preis#3.5|12.25", notes("single column", "decimal commas")},
	})
}

func TestMargins(t *testing.T) {
	const body = "pet,kg\ncat,2\ndog,11\n"
	checkReadings(t, []reading{
		{"title", "Pets\n\n" + body, plain, pets, notes(`"Pets" on line 1`)},
		{"padded title", "Pets,\n,\n" + body, plain, pets, notes(`"Pets" on line 1`)},
		{"comments", "# by A, B, C\n# 2024\n" + body, plain, pets, notes(`on line 1 and "# 2024" on line 2`)},
		{"title with a comma", "Pets, 2024\npet,kg,age\ncat,2,1", plain, "pet=cat  kg#2  age#1", notes("on line 1")},
		{"padded title over words", "Pets,,\na,b,c\nx,y,z", plain, "a=x  b=y  c=z", notes("on line 1")},
		{"title and no header", "|1x3 Cross\ncat, 2\ndog, 11", plain, "column 1=cat|dog  column 2#2|11", notes("on line 1", "no header on line 2")},
		{"sparse first row", "cat,,\ndog,1,2\nhen,3,4", plain, "column 1=cat|dog|hen  column 2#|1|3  column 3#|2|4", notes("no header", "2 empty")},
		{"units", "pet,kg\n,(kg)\ncat,2\ndog,11", plain, pets, notes("line 2, which holds units")},
		{"totals", body + "Total,13", plain, pets, notes("totals on line 4")},
		{"a value named total", body + "total,5", plain, "pet=cat|dog|total  kg#2|11|5", nil},
	})
}

func TestHeaders(t *testing.T) {
	names := read.Options{Names: []string{"pet", "kg"}}
	checkReadings(t, []reading{
		{"none", "cat,2\ndog,11", plain, "column 1=cat|dog  column 2#2|11", notes("no header")},
		{"none over one row", "cat,2", plain, "column 1=cat  column 2#2", notes("no header")},
		{"words", "sky,go\nsun,yes\nrain,no", plain, "sky=sun|rain  go=yes|no", nil},
		{"words that recur", "sun,no\nsun,yes\nrain,no", plain, "column 1=sun|sun|rain  column 2=no|yes|no", notes("no header")},
		{"years", "land,2019,2020\nPeru,3,4", plain, "land=Peru  2019#3  2020#4", notes("set header to no")},
		{"years as data", "1990,2019\n1985,2001", plain, "column 1#1990|1985  column 2#2019|2001", notes("no header")},
		{"positions", "0,1,2\n0.5,3,4", plain, "0#0.5  1#3  2#4", notes("set header to no")},
		{"one number", "kg,age,7\n2,3,4", plain, "kg#2  age#3  7#4", notes("set header to no")},
		{"dates over numbers", "pet,2024-01-31\ncat,3", plain, "pet=cat  2024-01-31#3", nil},
		{"unnamed row numbers", ",pet\n0,cat", plain, "column 1#0  pet=cat", notes("Renamed")},
		{"forced", "1,2\n3,4", read.Options{Header: read.HasHeader}, "1#3  2#4", nil},
		{"denied", "a,b\nc,d", read.Options{Header: read.NoHeader}, "column 1=a|c  column 2=b|d", nil},
		{"blank and repeated", ",a,a,a 2\n0,1,2,3", plain, "column 1#0  a#1  a 3#2  a 2#3", notes(`"column 1" and "a 3"`)},
		{"names", "cat,2,\ndog,11,", names, pets, nil},
		{"names repeated", "pet,kg\ncat,2\ndog,11", names, pets, nil},
		{"names in another order", "kg,pet\n2,cat", names, "kg#2  pet=cat", nil},
		{"names over another header", "a,b\ncat,2\ndog,11", names, pets, notes("Replaced the header")},
		{"names over words", "cat,big\ndog,small", names, "pet=cat|dog  kg=big|small", nil},
	})
}

func TestRefusals(t *testing.T) {
	checkRefusals(t, []refusal{
		{"empty", "", plain, read.ErrEmpty, 0, "empty"},
		{"only separators", " \n,,\n", read.Options{Separator: read.Comma}, read.ErrEmpty, 0, "empty"},
		{"only separators, guessed", ",,\n,,\n", plain, read.ErrEmpty, 0, "empty"},
		{"header alone", "\npet,kg\n", plain, read.ErrEmpty, 2, "header with no rows"},
		{"short row", "a,b,c\n1,2,3\n4,5\n6,7,8", plain, read.ErrRagged, 3, "line 3 has 2 cells, but the header has 3"},
		{"long row", "a,b\n1,2\n3,4,5\n6,7", plain, read.ErrRagged, 3, "has 3 cells"},
		{"shifted row", "a,b\nx,1\nDoe, J,\ny,2", plain, read.ErrRagged, 3, "has 3 cells"},
		{"short first row", "a,b\nx\ny,2\nz,3", plain, read.ErrRagged, 2, "has 1 cell,"},
		{"short last row", "a,b\nx,1\ny,2\nz", plain, read.ErrRagged, 4, "has 1 cell,"},
		{"short first row and no header", "x,1\ny,2,3\nz,4,5", plain, read.ErrRagged, 2, "but line 1 has 2"},
		{"lone number first", "7\n1,2,3\n4,5,6", plain, read.ErrRagged, 2, "but line 1 has 1"},
		{"short header", "a,b\nx,y,z\nu,v,w", plain, read.ErrRagged, 2, "the header has 2"},
		{"lines inside quotes count", "a,b\r\n\"x\r\ny\",1\r\nz", plain, read.ErrRagged, 4, "line 4"},
		{"past the sample", "a,b\n" + strings.Repeat("1,2\n", 500) + "3", plain, read.ErrRagged, 502, "line 502"},
		{"unclosed quote", "a,b\n1,2\n3,\"x\n4,y", plain, read.ErrQuote, 3, "opens a quote"},
		{"unclosed quote in the header", "a,\"b\n1,2", plain, read.ErrQuote, 1, "opens a quote"},
		{"quote closed by the next one", "a,b\n1,\"x\n2,\"y\"\n", plain, read.ErrQuote, 2, "opens a quote"},
		{"Latin-1", "a,b\r1,2\r3,caf\xe9", plain, read.ErrEncoding, 3, "not UTF-8"},
		{"broken UTF-16", "\xff\xfea\x00\n\x00\x00\xd8b\x00", plain, read.ErrEncoding, 2, "UTF-16"},
		{"picture", "\x89PNG\r\n\x1a\n\x00\x00", plain, read.ErrFormat, 3, "binary"},
		{"workbook", "PK\x03\x04\x14\x00", plain, read.ErrWorkbook, 0, "save the sheet as CSV"},
		{"web page", "<!DOCTYPE html>\n<p>a,b", plain, read.ErrFormat, 0, "web page"},
		{"JSON", "[\n {\"a\": 1}]", plain, read.ErrFormat, 0, "JSON"},
		{"too few names", "1,2,3", read.Options{Names: []string{"a", "b"}}, read.ErrOption, 1, "has 3 cells, but names lists 2"},
		{"unknown category", "a,b\n1,2", read.Options{Categories: []string{"c"}}, read.ErrOption, 0, `"c"`},
		{"unknown choice", "a,b\n1,2", read.Options{Decimal: "dot"}, read.ErrOption, 0, "decimal must be point or comma"},
		{"too wide", strings.Repeat("a,", 2000) + "a\n", plain, read.ErrLimit, 1, "2,000 columns"},
	})
}
