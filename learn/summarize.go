package learn

// summarize makes the node for some rows, and a share of the rows that were spread over every branch.
func (g *grower) summarize(rows []entry, spread tally, share float64) Node {
	if g.data.Task == Regression {
		return g.summarizeOutcomes(rows)
	}
	sum := g.right
	g.tallyEntries(sum, rows)
	for i, value := range spread {
		sum[i] += float64(share * value)
	}
	return classNode(g.counts.clone(sum[tallySums:]), sum[tallyRows], g.options.Criterion)
}

// classNode makes the node for rows with the given weight in each class.
func classNode(counts []float64, rows float64, criterion Criterion) Node {
	node := Node{Rows: rows, Counts: counts, Class: majority(counts)}
	present := 0
	for _, count := range counts {
		node.Weight += count
		if count > 0 {
			present++
		}
	}
	switch {
	case present <= 1:
		node.Stop = Pure
	case criterion == Entropy:
		node.Impurity = entropy(counts, node.Weight)
	default:
		node.Impurity = gini(counts, node.Weight)
	}
	return node
}

// majority returns the heaviest class, and the earlier one on a tie.
func majority(counts []float64) int32 {
	const tolerance = 1e-11
	best := 0
	for class, count := range counts {
		if count > counts[best]*(1+tolerance) {
			best = class
		}
	}
	return int32(best)
}

func (g *grower) summarizeOutcomes(rows []entry) Node {
	outcomes := g.data.Outcomes
	// Measuring from one of the values keeps the mean of equal values exact.
	g.mean = outcomes[rows[0].row()]
	sum := g.right
	g.tallyEntries(sum, rows)
	node := Node{Rows: sum[tallyRows], Weight: sum[tallyWeight], Mean: g.mean + sum[tallySums]/sum[tallyWeight], Stop: Pure}
	for _, e := range rows {
		distance := outcomes[e.row()] - node.Mean
		if distance != 0 {
			node.Stop = NotStopped
		}
		node.Impurity += float64(g.weightOf(e) * distance * distance)
	}
	node.Impurity /= node.Weight
	return node
}
