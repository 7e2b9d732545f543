package learn

import "math"

// The loops in this file are where a fit spends its time. Each moves the rows of a sorted lane to the left
// side one by one, updates the purity in a few operations, and returns the best cut as the position of the
// last row below it. Whether a position is a cut at all is asked only of those that would win.

type sweeper struct {
	feature     *feature
	gap, margin float64
	// Class counts, in arrays that any class of an entry can index without a bounds check.
	left, total [classMask + 1]int64
	// For weighted rows: each class's part of the purity, and the cuts to score exactly.
	terms     [classMask + 1]float64
	shortlist []int
}

// sweep scores the cuts of rows that weigh one, with the rows of start on the left from the outset.
func (s *splitter) sweep(c *candidate, known []entry, start tally) (at int, purity float64) {
	least, rows, already := int(math.Ceil(s.leastRows)), int(s.scored[tallyRows]), int(start[tallyRows])
	first, end := max(least-already-1, 0), min(rows-already-least, len(known)-1)
	if first >= end {
		return 0, math.Inf(-1)
	}
	copy(s.joined, start)
	for _, e := range known[:first] {
		s.addEntry(s.joined, e)
	}
	list, w := known[first:end+1], &s.sweeper
	w.feature, w.gap, w.margin = c.feature, s.options.Rules.MinGap, s.margin
	if s.options.Rules.MDL {
		c.cuts = w.countCuts(list)
	}
	switch {
	case s.measure == bySquaredError:
		at, purity = w.squaredError(list, s.data.Outcomes, s.mean, s.joined, s.scored)
	case s.measure == byGini && len(start) == tallySums+2:
		at, purity = w.twoClassGini(list, s.joined, s.scored)
	case s.measure == byGini:
		at, purity = w.gini(list, s.joined, s.scored)
	default:
		at, purity = w.entropy(list, &s.scorer, s.joined, s.scored)
	}
	if at < 0 {
		return 0, math.Inf(-1)
	}
	return first + at, s.scoredPurity + purity
}

// squaredError uses gain = d²·n / (left·right), where d is how far the left sum is from its share.
func (w *sweeper) squaredError(list []entry, outcomes []float64, mean float64, start, total tally) (at int, gain float64) {
	rows, left := total[tallyRows], start[tallyRows]
	drift := total[tallySums] / rows
	d := start[tallySums] - float64(drift*left)
	at, toBeat := -1, -1.0
	for i, e := range list[:len(list)-1] {
		d += outcomes[e.row()] - mean - drift
		left++
		if pairs := left * (rows - left); d*d > toBeat*pairs && w.isCut(e, list[i+1]) {
			at, gain = i, d*d*rows/pairs
			toBeat = (gain + w.margin) / rows
		}
	}
	return at, gain
}

// twoClassGini is the same, since Gini of two classes is twice the squared error of 0 and 1.
// Here d is multiplied by n, which keeps it whole.
func (w *sweeper) twoClassGini(list []entry, start, total tally) (at int, gain float64) {
	rows, left := total[tallyRows], start[tallyRows]
	n, ones := int64(rows), int64(total[tallySums+1])
	d := int64(start[tallySums+1])*n - ones*int64(left)
	at, toBeat := -1, -1.0
	for i, e := range list[:len(list)-1] {
		d += int64(e.class())*n - ones
		left++
		square, pairs := float64(d)*float64(d), left*(rows-left)
		if square > toBeat*pairs && w.isCut(e, list[i+1]) {
			at, gain = i, 2*square/(pairs*rows)
			toBeat = (gain + w.margin) * rows / 2
		}
	}
	return at, gain
}

// gini keeps each side's sum of squared class counts.
func (w *sweeper) gini(list []entry, start, total tally) (at int, gain float64) {
	var leftSquares, rightSquares, squares int64
	for class := range w.load(start, total) {
		left, all := w.left[class], w.total[class]
		leftSquares, rightSquares, squares = leftSquares+left*left, rightSquares+(all-left)*(all-left), squares+all*all
	}
	rows, left := total[tallyRows], start[tallyRows]
	at, toBeat := -1, -1.0
	for i, e := range list[:len(list)-1] {
		count := w.left[e.class()]
		w.left[e.class()] = count + 1
		leftSquares += 2*count + 1
		rightSquares -= 2*(w.total[e.class()]-count) - 1
		left++
		right := rows - left
		sum := float64(float64(leftSquares)*right) + float64(float64(rightSquares)*left)
		if sum > toBeat*left*right && w.isCut(e, list[i+1]) {
			at, gain = i, sum/(left*right)
			toBeat = gain + w.margin
		}
	}
	return at, gain - float64(squares)/rows
}

// entropy keeps the sum of n·log n over the class counts of both sides.
func (w *sweeper) entropy(list []entry, s *scorer, start, total tally) (at int, gain float64) {
	nLogN := s.nLogN
	rows, left := int(total[tallyRows]), int(start[tallyRows])
	sum := nLogN[rows]
	for class := range w.load(start, total) {
		sum += nLogN[w.left[class]] + nLogN[w.total[class]-w.left[class]] - nLogN[w.total[class]]
	}
	slack := int64(w.margin / s.nLogNStep)
	at, toBeat := -1, int64(math.MinInt64)
	for i, e := range list[:len(list)-1] {
		count := w.left[e.class()]
		rest := w.total[e.class()] - count
		w.left[e.class()] = count + 1
		sum += nLogN[count+1] - nLogN[count] + nLogN[rest-1] - nLogN[rest]
		left++
		if score := sum - nLogN[left] - nLogN[rows-left]; score > toBeat && w.isCut(e, list[i+1]) {
			at, toBeat = i, score+slack
		}
	}
	return at, float64(toBeat-slack) * s.nLogNStep
}

func (w *sweeper) load(start, total tally) (classes int) {
	for class, count := range total[tallySums:] {
		w.left[class], w.total[class] = int64(start[tallySums+class]), int64(count)
	}
	return len(total) - tallySums
}

func (w *sweeper) isCut(e, next entry) bool {
	return (e^next)>>rankShift != 0 && (w.gap == 0 || w.isWide(e, next))
}

func (w *sweeper) isWide(e, next entry) bool {
	return w.feature.fartherThan(e.rank(), next.rank(), w.gap)
}

func (w *sweeper) countCuts(list []entry) (cuts int) {
	for i, e := range list[:len(list)-1] {
		if w.isCut(e, list[i+1]) {
			cuts++
		}
	}
	return cuts
}
