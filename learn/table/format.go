package table

import (
	"math"
	"strconv"
	"strings"
	"time"
)

// SecondsPerDay is the distance between two consecutive dates.
const SecondsPerDay = 86400

// Format writes a number or a date in the shortest form that reads back as the same value.
func (k Kind) Format(value float64) string {
	if k == Date {
		return formatDate(value)
	}
	if value == 0 {
		return "0" // Never "-0".
	}
	if size := math.Abs(value); size >= 1e-6 && size < 1e21 {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strings.NewReplacer("e-0", "e-", "e+", "e").Replace(strconv.FormatFloat(value, 'e', -1, 64))
}

// Parse reads what Format writes.
func (k Kind) Parse(text string) (value float64, ok bool) {
	if k == Date {
		for _, layout := range []string{time.DateOnly, time.DateTime} {
			if moment, err := time.Parse(layout, text); err == nil {
				return float64(moment.UnixMilli()) / 1000, true
			}
		}
		return 0, false
	}
	// ParseFloat alone would also take "inf", "nan" and "0x1p4".
	if strings.Trim(text, "0123456789.eE+-") != "" || strings.ContainsAny(text, "xX_") {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

func formatDate(seconds float64) string {
	moment := time.UnixMilli(int64(math.Round(seconds * 1000))).UTC()
	if math.Mod(seconds, SecondsPerDay) == 0 {
		return moment.Format(time.DateOnly)
	}
	return moment.Format(time.DateTime + ".999")
}
