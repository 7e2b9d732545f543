package draw

import (
	"coppice/learn"
	"coppice/learn/words"
)

// ends reports whether the view shows nothing below the node.
func (v View) ends(node *learn.Node) bool { return node.Split == nil || node.IsLeaf() && !v.Pruned }

// VerdictMeasure names what the figures of a node's verdict are.
func VerdictMeasure(tree *learn.Tree, node *learn.Node) string {
	switch {
	case node.Stop == learn.Collapsed:
		return "Training errors"
	case node.Stop != learn.PrePruned && node.Stop != learn.ErrorPruned:
		return "Estimated errors"
	case tree.Task == learn.Regression:
		return "Held-out squared error"
	default:
		return "Held-out errors"
	}
}

// verdictText gives the figures that cut a subtree, short enough for the picture.
func verdictText(node *learn.Node) string {
	const digits = 3
	before, after := words.Rounded(node.Verdict.Before, digits), words.Rounded(node.Verdict.After, digits)
	if node.Stop == learn.CostPruned {
		return "saves " + before + " ≤ α"
	}
	return "errors " + before + " → " + after
}
