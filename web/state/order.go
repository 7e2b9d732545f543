package state

import "slices"

// arrangement is which rows the grid shows, if not all of them in the table's own order.
type arrangement struct {
	// order holds the table row of each row of the grid.
	order []int32
	// Caption says what the rows are.
	Caption string
	// InTest says that they are rows of the test file, which cannot be edited.
	InTest bool
}

// TableRow returns the table's number, from 0, for a row of the grid.
func (g *Grid) TableRow(row int) int32 {
	if row < len(g.order) {
		return g.order[row]
	}
	return int32(row)
}

func (g *Grid) showOnly(rows []int32, inTest bool, caption string) {
	g.arrange(arrangement{rows, caption, inTest})
	g.Row = 0
	g.scrollTo(g.Left, 0)
	g.ask()
}

// ShowAll shows every row again, and stays at the active one.
func (g *Grid) ShowAll() {
	row := int(g.TableRow(g.Row))
	if g.InTest {
		row = 0
	}
	g.arrange(arrangement{})
	g.Activate(row, g.Column)
}

func (g *Grid) arrange(rows arrangement) {
	g.CancelEdit()
	g.arrangement, g.cells = rows, nil
	g.wanted.View, g.wanted.Rows = g.wanted.View+1, 0
	g.countRows()
}

func (g *Grid) countRows() {
	if g.Rows = g.TableRows; g.order != nil {
		g.Rows = len(g.order)
	}
	g.Row, g.Column = g.clamp(g.Row, g.Column)
}

func (g *Grid) wantedOrder() []int32 {
	if g.order == nil {
		return nil
	}
	return g.order[min(g.wanted.Row, len(g.order)):min(g.wanted.Row+g.wanted.Rows, len(g.order))]
}

// withoutRow renumbers rows after one of the table's has been deleted.
func withoutRow(rows []int32, deleted int32) []int32 {
	kept := slices.DeleteFunc(slices.Clone(rows), func(row int32) bool { return row == deleted })
	for i, row := range kept {
		if row > deleted {
			kept[i]--
		}
	}
	return kept
}

// Use says what a row of the grid is held out for: "test", "prune" or nothing.
func (g *Grid) Use(row int) string {
	tree := g.page.Tree
	if tree == nil || g.InTest {
		return ""
	}
	for use, rows := range map[string][]int32{"test": tree.TestRows, "prune": tree.PruningRows} {
		if _, found := slices.BinarySearch(rows, g.TableRow(row)); found {
			return use
		}
	}
	return ""
}
