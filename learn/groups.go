package learn

import (
	"cmp"
	"math"
	"slices"
)

// maxGroupsToMerge bounds the cubic search. More values are first put into this many groups of like values.
const maxGroupsToMerge = 48

// grouping is scratch space for C4.5's grouping of a category's values.
type grouping struct {
	groups  []group
	tallies []float64
	// loss holds, for each pair i > j, how much purity merging them would lose.
	loss [maxGroupsToMerge][maxGroupsToMerge]float64
	// groupOf gives each value at the node its first group, and best the group that it has in the best split.
	groupOf, best []int32
}

type group struct {
	tally  tally
	purity float64
	// into is the group that took this one in, or itself.
	into int32
}

// searchGroups starts from a branch per value, merges the two branches that lose least until two are left,
// and keeps the stage with the best gain ratio; on a tie, the later.
func (s *splitter) searchGroups(c *candidate) {
	g, bestRatio := &s.grouping, math.Inf(-1)
	s.startGroups()
	for i := range g.groups {
		s.updateLosses(i, i)
	}
	for count := len(g.groups); count >= 2; count-- {
		if purity, splitInfo, allowed := s.scoreBranches(len(g.groups), g.tallyIfOpen); allowed {
			if s.options.Rules.MDL {
				purity -= bitsToChooseGroups(len(g.groupOf), count) * s.total[tallyWeight] / s.total[tallyRows]
			}
			ratio := gainRatio((purity-s.scoredPurity)/s.total[tallyWeight], splitInfo)
			if ratio >= bestRatio-s.margin/s.total[tallyWeight] {
				bestRatio, c.usable, c.purity, c.splitInfo = ratio, true, purity, splitInfo
				g.keepAsBest()
			}
		}
		s.mergeClosest()
	}
	if c.usable = c.usable && (!s.options.Rules.MDL || c.purity > s.scoredPurity); c.usable {
		c.shape, c.levels = ByValue, append(c.levels[:0], s.histogram.present...)
		c.branches, c.width = numberInOrder(c.branches[:0], g.best)
	}
}

func (s *splitter) startGroups() {
	g, h := &s.grouping, &s.histogram
	g.groupOf, g.best = resized(g.groupOf, len(h.present)), resized(g.best, len(h.present))
	for i := range g.groupOf {
		g.groupOf[i] = int32(i)
	}
	count := len(h.present)
	if count > maxGroupsToMerge {
		count = s.groupAlike()
	}
	g.groups, g.tallies = g.groups[:0], resized(g.tallies, count*h.width)
	clear(g.tallies)
	for i := range count {
		g.groups = append(g.groups, group{tally: g.tallies[i*h.width:][:h.width], into: int32(i)})
	}
	for i, at := range g.groupOf {
		g.groups[at].tally.add(h.bin(h.present[i]))
	}
}

// groupAlike sorts the values by their majority class and its share, and cuts them into equal runs.
// No run spans two classes, unless there are more of those than groups.
func (s *splitter) groupAlike() (count int) {
	type value struct {
		index, class int32
		share        float64
	}
	g, h := &s.grouping, &s.histogram
	values, classes := make([]value, len(h.present)), map[int32]bool{}
	for i, level := range h.present {
		bin := h.bin(level)
		class := majority(bin[tallySums:])
		values[i], classes[class] = value{int32(i), class, bin[tallySums+class] / bin[tallyWeight]}, true
	}
	slices.SortStableFunc(values, func(a, b value) int { return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.share, b.share)) })
	runs := max(maxGroupsToMerge+1-len(classes), 1)
	for i, v := range values {
		if i == 0 || v.class != values[i-1].class || i*runs/len(values) != (i-1)*runs/len(values) {
			count++
		}
		g.groupOf[v.index] = int32((count - 1) % maxGroupsToMerge)
	}
	return min(count, maxGroupsToMerge)
}

func (g *grouping) open(i int) bool { return int(g.groups[i].into) == i }

func (g *grouping) tallyIfOpen(i int) tally {
	if !g.open(i) {
		return nil
	}
	return g.groups[i].tally
}

// updateLosses follows a change to group i, for its pairs with the groups before end.
func (s *splitter) updateLosses(i, end int) {
	g := &s.grouping
	g.groups[i].purity = s.purity(g.groups[i].tally)
	for j := range end {
		if j != i && g.open(j) {
			s.joined.setSum(g.groups[i].tally, g.groups[j].tally)
			g.loss[max(i, j)][min(i, j)] = g.groups[i].purity + g.groups[j].purity - s.purity(s.joined)
		}
	}
}

func (s *splitter) mergeClosest() {
	g := &s.grouping
	least, from, into := math.Inf(1), 0, 0
	for i := range g.groups {
		for j := 0; j < i && g.open(i); j++ {
			if g.open(j) && g.loss[i][j] < least-s.margin {
				least, from, into = g.loss[i][j], i, j
			}
		}
	}
	g.groups[into].tally.add(g.groups[from].tally)
	g.groups[from].into = int32(into)
	s.updateLosses(into, len(g.groups))
}

func (g *grouping) keepAsBest() {
	for i, at := range g.groupOf {
		for !g.open(int(at)) {
			at = g.groups[at].into
		}
		g.best[i] = at
	}
}

// numberInOrder renumbers groups from 0, in order of appearance.
func numberInOrder(into, groups []int32) (numbers []int32, count int32) {
	var fromOne [maxGroupsToMerge]int32
	for _, group := range groups {
		if fromOne[group] == 0 {
			count++
			fromOne[group] = count
		}
		into = append(into, fromOne[group]-1)
	}
	return into, count
}

// bitsToChooseGroups is log₂ of the number of ways to put so many values in so many groups: a Stirling
// number of the second kind. Past the table, each further value has about count choices.
func bitsToChooseGroups(values, count int) float64 {
	known := min(values, maxGroupsToMerge)
	return math.Log2(stirling[known][count]) + float64(float64(values-known)*math.Log2(float64(count)))
}

var stirling = func() (ways [maxGroupsToMerge + 1][maxGroupsToMerge + 1]float64) {
	ways[0][0] = 1
	for n := 1; n < len(ways); n++ {
		for k := 1; k <= n; k++ {
			ways[n][k] = float64(float64(k)*ways[n-1][k]) + ways[n-1][k-1]
		}
	}
	return ways
}()
