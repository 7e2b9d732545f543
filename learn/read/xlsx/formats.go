package xlsx

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"coppice/learn/table"
)

// meaning is what a number format makes of a number.
type meaning int

const (
	quantity meaning = iota
	date
	timeOfDay
)

// formats tells the dates among a workbook's numbers.
type formats struct {
	byStyle  []meaning
	from1904 bool
}

func formatsOf(file *excelize.File) formats {
	f := formats{from1904: file.WorkBook.WorkbookPr != nil && file.WorkBook.WorkbookPr.Date1904}
	custom := map[int]meaning{}
	if file.Styles.NumFmts != nil {
		for _, format := range file.Styles.NumFmts.NumFmt {
			custom[format.NumFmtID] = customMeaning(format.FormatCode)
		}
	}
	if file.Styles.CellXfs == nil {
		return f
	}
	for _, style := range file.Styles.CellXfs.Xf {
		id := 0
		if style.NumFmtID != nil {
			id = *style.NumFmtID
		}
		means, isCustom := custom[id]
		if !isCustom {
			means = builtInMeaning(id)
		}
		f.byStyle = append(f.byStyle, means)
	}
	return f
}

// builtInMeaning knows the formats that a file names by number alone. 27 to 36 and 50 to 58 are East Asian.
func builtInMeaning(id int) meaning {
	switch {
	case id >= 18 && id <= 21, id >= 32 && id <= 35, id == 45, id == 47:
		return timeOfDay
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 50 && id <= 58:
		return date
	}
	return quantity
}

var (
	// literal matches the parts of a format code that show no part of the value.
	literal  = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]|general|standard`)
	duration = regexp.MustCompile(`\[(h+|m+|s+)\]`)
)

func customMeaning(code string) meaning {
	code = strings.ToLower(code)
	switch shown := literal.ReplaceAllString(code, ""); {
	case duration.MatchString(code):
		return quantity
	case strings.ContainsAny(shown, "hs") && !strings.ContainsAny(shown, "yd"):
		return timeOfDay
	case strings.ContainsAny(shown, "ymd") && !strings.ContainsAny(shown, "#?"):
		return date
	}
	return quantity
}

// write returns a stored number as text that has one reading.
func (f formats) write(stored, style string) (text string, isText bool) {
	const year10000 = 2_957_004 // In the 1904 system, which gets there first.
	value, ok := table.Number.Parse(stored)
	if !ok {
		return stored, true
	}
	means := quantity
	if index, _ := strconv.Atoi(style); index >= 0 && index < len(f.byStyle) { // No style is style 0.
		means = f.byStyle[index]
	}
	if means == quantity || value < 0 || value >= year10000 {
		return unambiguous(table.Number.Format(value)), false
	}
	days, fraction := math.Modf(value)
	moment, _ := excelize.ExcelDateToTime(days, f.from1904) // Only a negative day fails.
	// Spreadsheets keep time to the millisecond, and excelize would drop that.
	moment = moment.Round(time.Hour).Add(time.Duration(math.Round(fraction*table.SecondsPerDay*1000)) * time.Millisecond)
	if means == timeOfDay && days == 0 {
		return moment.Format(time.TimeOnly), false
	}
	return table.Date.Format(float64(moment.UnixMilli()) / 1000), false
}

// unambiguous writes 1.234 as 1.2340, which no reader takes for a thousand and more.
func unambiguous(number string) string {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(number, "-"), ".")
	if len(fraction) == 3 && len(whole) <= 3 && whole != "0" && !strings.Contains(fraction, "e") {
		return number + "0"
	}
	return number
}
