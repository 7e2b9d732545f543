package learn

import (
	"math/bits"
	"slices"
)

// histogram tallies a node's rows by their value in one feature. Only the bins in use cost time.
type histogram struct {
	width   int       // Of a tally.
	tallies []float64 // All zero between uses.
	marks   []uint64  // A bit for each bin; all zero between uses.
	// present lists the known bins that hold rows, in ascending order.
	present []int32
	weights []float64 // Scratch space for split information.
}

func (h *histogram) bin(bin int32) tally {
	return h.tallies[int(bin)*h.width:][:h.width]
}

// searchHistogram finds the candidate of a category, or of a number with few values.
func (s *splitter) searchHistogram(c *candidate, rows []entry) {
	h := &s.histogram
	s.fillHistogram(c.feature, rows)
	if s.beginFeature(c, len(h.present) > 0, len(h.present) > 1) {
		switch {
		case !c.feature.categorical, c.feature.ordered && (s.options.Algorithm == C45 || s.options.Algorithm == CART):
			s.searchCountedCuts(c)
		case s.options.Algorithm == CART:
			s.searchSubsets(c)
		case s.options.GroupValues:
			s.searchGroups(c)
		default:
			s.scoreBranchPerValue(c)
		}
	}
	for _, bin := range h.present {
		clear(h.bin(bin))
	}
	clear(h.bin(c.feature.bins()))
}

func (s *splitter) fillHistogram(f *feature, rows []entry) {
	h := &s.histogram
	bins := int(f.bins()) + 1
	if bins*h.width > len(h.tallies) {
		h.tallies, h.marks = make([]float64, bins*h.width), make([]uint64, bins/64+1)
	}
	marks := h.marks[:bins/64+1]
	whole := !s.weighted && s.measure != bySquaredError
	if whole {
		countClasses(h.tallies[tallySums:], h.width, marks, f.ranks, rows)
	} else {
		for _, e := range rows {
			bin := f.ranks[e.row()]
			marks[bin>>6] |= 1 << (bin & 63)
			s.addEntry(h.bin(bin), e)
		}
	}
	h.present = h.present[:0]
	for i, word := range marks {
		for ; word != 0; word &= word - 1 {
			bin := int32(i<<6 + bits.TrailingZeros64(word))
			if whole {
				h.bin(bin).totalFromCounts()
			}
			if bin != f.bins() {
				h.present = append(h.present, bin)
			}
		}
		marks[i] = 0
	}
	copy(s.missing, h.bin(f.bins()))
}

func countClasses(counts []float64, width int, marks []uint64, ranks []int32, rows []entry) {
	if len(marks) > 1 {
		for _, e := range rows {
			bin := int(ranks[e.row()])
			marks[bin>>6] |= 1 << (bin & 63)
			counts[bin*width+e.class()]++
		}
		return
	}
	mark := uint64(0) // A register is much faster than memory here.
	for _, e := range rows {
		bin := int(ranks[e.row()])
		mark |= 1 << (bin & 63)
		counts[bin*width+e.class()]++
	}
	marks[0] = mark
}

func (t tally) totalFromCounts() {
	sum := 0.0
	for _, count := range t[tallySums:] {
		sum += count
	}
	t[tallyRows], t[tallyWeight] = sum, sum
}

// scoreBranchPerValue scores the split of ID3 and C4.5 on a category.
func (s *splitter) scoreBranchPerValue(c *candidate) {
	h := &s.histogram
	c.shape, c.width, c.levels, c.branches = ByValue, int32(len(h.present)), append(c.levels[:0], h.present...), c.branches[:0]
	for branch := range c.width {
		c.branches = append(c.branches, branch)
	}
	c.purity, c.splitInfo, c.usable = s.scoreBranches(len(h.present), func(i int) tally { return h.bin(h.present[i]) })
}

// scoreBranches scores a split with any number of branches, of which nil ones do not count.
func (s *splitter) scoreBranches(count int, branch func(int) tally) (purity, splitInfo float64, allowed bool) {
	h := &s.histogram
	h.weights = append(h.weights[:0], s.missing[tallyWeight])
	large := 0
	for i := range count {
		if t := branch(i); t != nil {
			purity, h.weights = purity+s.purity(t), append(h.weights, t[tallyWeight])
			if t[tallyRows] >= s.leastRows {
				large++
			}
		}
	}
	if s.options.Algorithm == C45 {
		splitInfo = entropy(h.weights, s.total[tallyWeight])
	}
	return purity, splitInfo, large == len(h.weights)-1 || s.options.Rules.TwoBranches && large >= 2
}

// maxValuesWithEmptyBranches keeps a column such as a postcode from adding thousands of leaves at every use.
const maxValuesWithEmptyBranches = 100

// addEmptyBranches widens a branch per value at the node to a branch per value of the column.
func (s *splitter) addEmptyBranches(c *candidate) {
	values, choice := c.feature.bins(), s.options.EmptyBranches
	if s.options.Algorithm == CART || s.options.GroupValues || choice == NoEmptyBranches || choice == FewEmptyBranches && values > maxValuesWithEmptyBranches {
		return
	}
	c.width, c.levels = values, c.levels[:0]
	for level := range values {
		c.levels = append(c.levels, level)
	}
	c.branches = slices.Replace(c.branches, 0, len(c.branches), c.levels...)
}
