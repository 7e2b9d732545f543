package study

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// maxRow is above the rows of any table within the limits, and keeps a range from filling memory.
const maxRow = 50_000_000

// ParseRows reads row numbers and ranges such as "4,5,11-13". It returns them from 0, in ascending order.
func ParseRows(text string) ([]int32, error) {
	var ranges [][2]int
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last > maxRow {
			return nil, errors.New("use row numbers from 1, such as 4,5,11-13")
		}
		ranges = append(ranges, [2]int{first - 1, last})
	}
	slices.SortFunc(ranges, func(a, b [2]int) int { return a[0] - b[0] })
	var rows []int32
	next := 0
	for _, r := range ranges {
		for next = max(next, r[0]); next < r[1]; next++ {
			rows = append(rows, int32(next))
		}
	}
	return rows, nil
}

// FormatRows is the reverse of ParseRows.
func FormatRows(rows []int32) string {
	var items []string
	for i := 0; i < len(rows); i++ {
		first := i
		for i+1 < len(rows) && rows[i+1] == rows[i]+1 {
			i++
		}
		item := strconv.Itoa(int(rows[first]) + 1)
		if i > first {
			item += "-" + strconv.Itoa(int(rows[i])+1)
		}
		items = append(items, item)
	}
	return strings.Join(items, ",")
}

func rows(o Option, field func(*Config) *[]int32) *Option {
	o.Control = Rows
	o.set = func(config *Config, text string) (err error) {
		*field(config), err = ParseRows(text)
		return err
	}
	return &o
}
