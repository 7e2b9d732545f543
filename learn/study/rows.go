package study

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"coppice/learn/table"
)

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
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last > table.MaxCells {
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
	for _, span := range table.SpansOf(rows) {
		item := strconv.Itoa(span[0] + 1)
		if span[1] > 1 {
			item += "-" + strconv.Itoa(span[0]+span[1])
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
