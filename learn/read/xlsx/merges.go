package xlsx

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// merger gives each cell of a merged range the range's value, one row after another.
type merger struct {
	left int
	// waiting are the ranges that start further down, and open are those that reach the current row.
	waiting []area
	open    []merge
}

type merge struct {
	area
	value cell
}

func newMerger(c *content) *merger {
	waiting := slices.DeleteFunc(slices.Clone(c.merges), func(a area) bool { return a.left < c.used.left || a.left > c.used.right })
	slices.SortFunc(waiting, func(a, b area) int { return cmp.Compare(a.top, b.top) })
	return &merger{left: c.used.left, waiting: waiting}
}

func (m *merger) fill(line []cell, current row) error {
	m.open = slices.DeleteFunc(m.open, func(old merge) bool { return old.bottom < current.number })
	for ; len(m.waiting) > 0 && m.waiting[0].top <= current.number; m.waiting = m.waiting[1:] {
		next := merge{m.waiting[0], line[m.waiting[0].left-m.left]}
		isTitle := len(current.cells) == 1 && len(m.open) == 0 && next.right > next.left
		if next.top == current.number && next.value.text != "" && !isTitle {
			m.open = append(m.open, next)
		}
	}
	filled := 0
	for _, open := range m.open {
		for at := open.left - m.left; at <= min(open.right-m.left, len(line)-1); at++ {
			line[at] = cmp.Or(line[at], open.value)
			filled++
		}
		if filled > len(line) {
			return damaged(errors.New("merged cells overlap"))
		}
	}
	return nil
}

// upperHeader returns the index of a row that groups the names below it with merged cells, or -1.
func (c *content) upperHeader() int {
	upper := slices.IndexFunc(c.rows, func(r row) bool { return len(r.cells) > 1 })
	if upper < 0 || upper+2 >= len(c.rows) {
		return -1
	}
	top, lower := c.rows[upper].number, c.rows[upper+1]
	groups, spansBoth := false, false
	for _, a := range c.merges {
		groups = groups || a.top == top && a.bottom == top && a.right > a.left
		spansBoth = spansBoth || a.top == top && a.bottom == top+1
	}
	// The lower row must show that it is no data.
	if groups && lower.number == top+1 && (spansBoth || !lower.hasFigures() && c.rows[upper+2].hasFigures()) {
		return upper
	}
	return -1
}

func (r row) hasFigures() bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return !c.isText })
}

// title makes one cell of an upper header, which read.Table then skips with a note.
func (r row) title() []cell {
	texts := make([]string, len(r.cells))
	for i, cell := range r.cells {
		texts[i] = cell.text
	}
	return []cell{{text: strings.Join(texts, ", "), isText: true}}
}

// completeNames takes from the upper header what the names lack: "petal" over a repeated "width" gives "petal width".
func completeNames(names, groups []cell) {
	uses := map[string]int{}
	for _, name := range names {
		uses[name.text]++
	}
	for i, group := range groups {
		if name := names[i].text; name == "" || uses[name] > 1 {
			names[i] = cell{text: strings.TrimSpace(group.text + " " + name), isText: true}
		}
	}
}
