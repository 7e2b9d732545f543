package learn

import (
	"context"
	"slices"
)

// Verdict holds the figures by which a subtree was pruned or raised. The node's Stop says what they are.
type Verdict struct {
	// Before is the figure with the subtree as it was, and After the figure with what took its place.
	Before, After float64
	// Replaced is, for a raised subtree, the column that was tested here before.
	Replaced int
}

// pruner cuts a grown tree back. A pruned node keeps its split and children, so that they can be shown.
type pruner struct {
	tree    *Tree
	options Options
	// all is what the fit was given. The tree was grown on growing; heldOut is the rest, if any.
	all              *Dataset
	growing, heldOut *Examples
}

func (p *pruner) prune(ctx context.Context) error {
	if p.options.Rules.Collapse {
		p.tree.collapse()
	}
	switch p.options.Pruning.Method {
	case PrePruning, ReducedError:
		return p.pruneOnHeldOutRows(ctx)
	case Pessimistic:
		return p.prunePessimistically(ctx)
	case CostComplexity:
		return p.pruneByCostComplexity(ctx)
	default:
		return ctx.Err()
	}
}

func (n *Node) prune(reason Stop, before, after float64) {
	n.Stop, n.Verdict = reason, &Verdict{Before: before, After: after}
}

// clone copies the nodes. What they point to is shared, and is replaced rather than changed.
func (t *Tree) clone() *Tree {
	clone := *t
	clone.Nodes = slices.Clone(t.Nodes)
	return &clone
}

func (t *Tree) limitDepth(depth int) {
	if depth == 0 {
		return
	}
	for visit := range t.Walk() {
		if node := &t.Nodes[visit.Node]; visit.Depth == depth && node.Stop != Pure && node.Stop != NoRows && node.Stop != TooFewRows {
			node.Stop, node.Split = DepthLimit, nil
		}
	}
}

// collapse makes a leaf of each subtree that has as many training errors as one.
func (t *Tree) collapse() {
	const slack = 1e-3
	errors := make([]float64, len(t.Nodes))
	for i := len(t.Nodes) - 1; i >= 0; i-- {
		node := &t.Nodes[i]
		if node.IsLeaf() {
			errors[i] = node.Errors()
		} else if errors[i] = sum(children(errors, node)); errors[i] >= node.Errors()-slack {
			node.prune(Collapsed, errors[i], node.Errors())
		}
	}
}

// children returns the part of a slice by node that belongs to a test's children.
func children[T any](byNode []T, parent *Node) []T {
	return byNode[parent.First:][:parent.Split.Width]
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}
