package learn

import "math"

// subtree is what is left of a branch: its cost, its tests, and the alpha at which its root goes.
type subtree struct {
	cost, tests, alpha float64
	leafCost           float64
}

func (s *subtree) cut() { s.cost, s.tests = s.leafCost, 0 }

// onePassAlphas approximates the weakest links as rpart does, for two-way trees.
//
// On the way down, each branch gets a bound on the alpha that it can reach, and is dropped if that is too low.
// On the way up, a test's alpha allows for its children going first, but not for tests further down.
func onePassAlphas(t *Tree, costs []float64, least float64) []float64 {
	type visit struct {
		node     int32
		bound    float64
		finished int // Branches.
	}
	alphas, results := make([]float64, len(t.Nodes)), make([]subtree, len(t.Nodes))
	for path := []visit{{bound: math.Inf(1)}}; len(path) > 0; {
		at := &path[len(path)-1]
		node, cost := &t.Nodes[at.node], costs[at.node]
		above := func(alpha float64) bool { return alpha > least*(1+alphaTolerance)+cost*1e-12 }
		result := subtree{cost: cost, leafCost: cost, alpha: least}
		if !node.IsLeaf() && above(min(cost, at.bound)) {
			first, second := node.First+node.Split.lower, node.First+1-node.Split.lower
			switch at.finished++; at.finished {
			case 1:
				path = append(path, visit{node: first, bound: min(cost, at.bound) - least})
				continue
			case 2:
				gained := max((cost-results[first].cost)/(results[first].tests+1), cost-costs[first])
				path = append(path, visit{node: second, bound: min(gained, at.bound) - least})
				continue
			}
			if joined := join(cost, results[first], results[second]); above(joined.alpha) {
				result, alphas[at.node] = joined, joined.alpha
			}
		}
		results[at.node], path = result, path[:len(path)-1]
	}
	return alphas
}

func join(leafCost float64, weaker, stronger subtree) subtree {
	alpha := func() float64 { return (leafCost - weaker.cost - stronger.cost) / (weaker.tests + stronger.tests + 1) }
	if stronger.alpha <= weaker.alpha {
		weaker, stronger = stronger, weaker
	}
	if alpha() > weaker.alpha*(1+alphaTolerance) {
		if weaker.cut(); alpha() > stronger.alpha*(1+alphaTolerance) {
			stronger.cut()
		}
	}
	return subtree{weaker.cost + stronger.cost, weaker.tests + stronger.tests + 1, alpha(), leafCost}
}
