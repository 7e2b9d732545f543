package xlsx_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"coppice/learn/read"
	"coppice/learn/read/xlsx"
	"coppice/tests/fixture"
)

// zipped takes names and contents in turn.
func zipped(t testing.TB, parts ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for part := range slices.Chunk(parts, 2) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: part[0]})
		fixture.Must(t, err)
		_, err = entry.Write([]byte(part[1]))
		fixture.Must(t, err)
	}
	fixture.Must(t, archive.Close())
	return data.Bytes()
}

// workbook has one sheet. Its styles 1 to 5 are a date, 0.0 "days", a long date, a time and a duration.
func workbook(t testing.TB, properties, sheet string) []byte {
	const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const main = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	link := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="` +
			relations + kind + `" Target="` + target + `"/></Relationships>`
	}
	return zipped(t,
		"_rels/.rels", link("/officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels", link("/worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml", `<workbook `+main+` xmlns:r="`+relations+`">`+properties+`<sheets><sheet name="S" r:id="r1"/></sheets></workbook>`,
		"xl/sharedStrings.xml", `<sst><si><r><t>ri</t></r><r><t>ch</t></r><rPh><t>guide</t></rPh></si></sst>`,
		"xl/styles.xml", `<styleSheet `+main+`><numFmts><numFmt numFmtId="164" formatCode='[Red]0.0 "days"'/>`+
			`<numFmt numFmtId="165" formatCode="[$-409]d\ mmmm\ yyyy;@"/><numFmt numFmtId="166" formatCode="[h]:mm"/></numFmts><cellXfs><xf/>`+
			`<xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="20"/><xf numFmtId="166"/></cellXfs></styleSheet>`,
		"xl/worksheets/sheet1.xml", "<worksheet>"+sheet+"</worksheet>")
}

// rows writes a sheet from lines of cells between bars. A cell is XML, a number, an error or a text.
func rows(lines string, merges ...string) string {
	var sheet strings.Builder
	for line := range strings.SplitSeq(lines, "\n") {
		sheet.WriteString("<row>")
		for cell := range strings.SplitSeq(line, "|") {
			form := `<c t="inlineStr"><is><t>%s</t></is></c>`
			switch {
			case strings.HasPrefix(cell, "<"):
				form = "%s"
			case strings.HasPrefix(cell, "#"):
				form = `<c t="e"><v>%s</v></c>`
			case strings.Trim(cell, "0123456789.") == "":
				form = "<c><v>%s</v></c>"
			}
			fmt.Fprintf(&sheet, form, cell)
		}
		sheet.WriteString("</row>")
	}
	for _, merge := range merges {
		fmt.Fprintf(&sheet, `<mergeCell ref="%s"/>`, merge)
	}
	return sheet.String()
}

func textOf(data []byte, sheet string) ([]byte, error) {
	book, err := xlsx.Open(data)
	if err != nil {
		return nil, err
	}
	return book.Text(sheet)
}

func TestCells(t *testing.T) {
	for _, c := range [][3]string{
		{"", `<c s="2"><v>0.30000000000000004</v></c>`, "0.30000000000000004"},
		{"", `<c><v>1.0999999999999999E-2</v></c>`, "0.011"},
		{"", `<c s="1"><v>45322</v></c>`, "2024-01-31"},
		{"", `<c s="1"><v>1</v></c>`, "1900-01-01"},
		{"", `<c s="1"><v>61</v></c>`, "1900-03-01"},
		{`<workbookPr date1904="1"/>`, `<c s="1"><v>43860</v></c>`, "2024-01-31"},
		{`<workbookPr date1904="true"/>`, `<c s="3"><v>0</v></c>`, "1904-01-01"},
		{"", `<c s="3"><v>45322.604166666664</v></c>`, "2024-01-31 14:30:00"},
		{"", `<c s="4"><v>0.60416666666666663</v></c>`, "14:30:00"},
		{"", `<c s="5"><v>1.5</v></c>`, "1.5"},
		{"", `<c t="b"><v>0</v></c>`, "FALSE"},
		{"", `<c><f>1+1</f><v>2</v></c>`, "2"},
		{"", `<c t="str" s="1"><f>A2</f><v>007</v></c>`, "007"},
		{"", `<c t="s"><v>0</v></c>`, "rich"},
		{"", "a &amp;_x000D_&#10;b_x005F_x000D_", "a & b_x000D_"},
	} {
		if got, err := textOf(workbook(t, c[0], rows(c[1])), ""); err != nil || string(got) != c[2]+"\n" {
			t.Errorf("%s: got %q and %v, want %q", c[1], got, err, c[2])
		}
	}
}

func TestSheetsAsTables(t *testing.T) {
	for _, c := range []struct{ name, sheet, want, note string }{
		{"an error cell", rows("margin\n0.3\n#DIV/0!\n0.8"), "margin number [0.3  0.8]", `"#DIV/0!" in 1 cell`},
		{"no thousands", rows("a|b\n1.234|3,50\n2.125|1,25"), "a number [1.234 2.125]b number [3.5 1.25]", "decimal commas"},
		{"like formulas", rows("a|b\n=A1|'tis\n+x|'=y\n-z|@w"), "a category [=A1 +x -z]b category ['tis '=y @w]", ""},
		{"like other formats", rows("{\"a;b|c;d\n1|x;y\n2|x;z"), `{"a;b number [1 2]c;d category [x;y x;z]`, ""},
		{"ragged ends", rows("|a|b\n|1\n|2|x"), "a number [1 2]b category [ x]", "1 empty cell"},
		{"title and footnote", rows("My pets\n\na|b\n1|x\n2|y\n\nSource: me", "A1:B1", "A7:B7"), "a number [1 2]b category [x y]", "on line 7"},
		{"row numbers", rows("\n\na|b&#10;c\n1.5|x\n\nten|y\n2.5|y"), "a number [1.5 ten 2.5]b c category [x y y]", `"ten" on line 6`},
		{"merged values", rows("a|b|c\nx|1|2\n|3", "A2:A3", "B3:C3"), "a category [x x]b number [1 3]c number [2 3]", ""},
		{"two rows of header", rows("id|p||q\n|a|b|a\nx|1|2|3", "A1:A2", "B1:C1"), "id category [x]p a number [1]b number [2]q a number [3]", "on line 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			text, err := textOf(workbook(t, "", c.sheet), "")
			fixture.Must(t, err)
			result, err := read.Table(t.Context(), text, read.Options{Usual: read.Usual{Decimal: read.DecimalComma}})
			fixture.Must(t, err)
			got := ""
			for _, column := range result.Table.Columns {
				cells := make([]string, column.Len())
				for row := range cells {
					cells[row] = column.Text(row)
				}
				got += fmt.Sprintf("%s %s %s", column.Name, column.Kind, cells)
			}
			if notes := strings.Join(result.Notes, " "); got != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
				t.Errorf("got %q and %q, want %q and %q", got, notes, c.want, c.note)
			}
		})
	}
}

func TestHiddenAndEmptySheetsNeedNoChoice(t *testing.T) {
	file := excelize.NewFile()
	for _, name := range []string{"Data", "Secret"} {
		_, err := file.NewSheet(name)
		fixture.Must(t, errors.Join(err, file.SetCellValue(name, "B2", name)))
	}
	fixture.Must(t, file.SetSheetVisible("Secret", false))
	data, err := file.WriteToBuffer()
	fixture.Must(t, err)
	for sheet, want := range map[string]string{"": "\nData\n", "secret": "\nSecret\n"} {
		if got, err := textOf(data.Bytes(), sheet); err != nil || string(got) != want {
			t.Errorf("%q: got %q and %v, want %q", sheet, got, err, want)
		}
	}
	if _, err := textOf(data.Bytes(), "Sheet1"); !errors.Is(err, xlsx.ErrSheet) || !strings.HasSuffix(err.Error(), `has "Data"`) {
		t.Errorf("the empty sheet: got %v", err)
	}
}

func TestPublishedWorkbook(t *testing.T) {
	book, err := xlsx.Open(fixture.Bytes(t, fixture.DataPath(t, "datasets.xlsx")))
	fixture.Must(t, err)
	if got, want := fmt.Sprint(book.Sheets), "[{mtcars 33 11} {chickwts 72 2} {quakes 1001 5}]"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
	for _, sheet := range book.Sheets {
		text, err := book.Text(sheet.Name)
		fixture.Must(t, err)
		if got := fixture.Table(t, string(text)).Rows(); got != sheet.Rows-1 {
			t.Errorf("%s has %d rows, want %d", sheet.Name, got, sheet.Rows-1)
		}
	}
}

func TestRefusals(t *testing.T) {
	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 257 << 20})
	fixture.Must(t, errors.Join(err, archive.Close()))
	const office = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	for message, data := range map[string][]byte{
		"not a workbook":     []byte("a,b"),
		"(.xls)":             []byte(office),
		"encrypted":          []byte(office + strings.Join(strings.Split("EncryptedPackage", ""), "\x00")),
		"(.ods)":             zipped(t, "mimetype", "", "content.xml", ""),
		"(.xlsb)":            zipped(t, "xl/workbook.bin", ""),
		"unzip it first":     zipped(t, "a.csv", "a,b"),
		"not a valid zip":    workbook(t, "", rows("1"))[:500],
		"damaged":            workbook(t, "", rows("1")+"<row>"),
		"text of row 1":      workbook(t, "", rows(`<c t="s"><v>1</v></c>`)),
		"overlap":            workbook(t, "", rows("1|2", "A1:B1", "A1:B1")),
		"every sheet":        workbook(t, "", rows("")),
		"B1 holds a formula": workbook(t, "", rows("1|<c><f>A1</f><v/></c>")),
		"once unzipped":      swollen.Bytes(),
		"2,000 columns":      workbook(t, "", rows(`1|<c r="XFD1"><v>1</v></c>`)),
		"50 million cells":   workbook(t, "", rows(`1|<c r="BXX1"><v>1</v></c>`+strings.Repeat("\n1", 25_000))),
	} {
		if _, err := textOf(data, ""); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

// FuzzWorkbook takes its input both as a whole file and as the XML of a sheet.
func FuzzWorkbook(f *testing.F) {
	sheet := rows("a|b\n|c|d\n1.234|#N/A|"+`<c r="C3" s="1" t="n"><f>1</f><v>9.5</v></c>`+"\n"+`<c t="s"><v>0</v></c>`, "A1:A2", "B1:C1")
	f.Add([]byte(sheet))
	f.Add(workbook(f, "", sheet))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, data := range [][]byte{input, workbook(t, "", string(input))} {
			text, err := textOf(data, "")
			if _, ok := errors.AsType[*read.Error](err); err != nil && !ok {
				t.Fatalf("%v is no *read.Error", err)
			}
			if err == nil && (len(text) == 0 || !utf8.Valid(text)) {
				t.Fatalf("got %q", text)
			}
		}
	})
}
