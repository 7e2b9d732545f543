package export

import (
	"bufio"
	"io"
	"strings"

	"coppice/learn"
	"coppice/learn/words"
)

// Text writes the tree with one branch a line. A leaf ends in its answer and, in brackets, its
// training weight and the part of it that the answer gets wrong.
func Text(w io.Writer, tree *learn.Tree) error {
	out := bufio.NewWriter(w)
	var conditions [][]learn.Condition // Of the open split at each depth.
	for visit := range tree.Walk() {
		node := &tree.Nodes[visit.Node]
		var line string
		if visit.Depth > 0 {
			line = strings.Repeat("|   ", visit.Depth-1) + words.Printable(conditions[visit.Depth-1][visit.Branch].String())
		}
		switch {
		case !node.IsLeaf():
			conditions = append(conditions[:visit.Depth], tree.Conditions(node.Split))
		case visit.Depth > 0:
			line += ": " + leafText(tree, node)
		default:
			line = leafText(tree, node)
		}
		if line != "" {
			_, _ = out.WriteString(line + "\n") // Flush reports the error.
		}
	}
	return out.Flush()
}

// meanDigits leaves out the rounding error of a sum.
const meanDigits = 14

func leafText(tree *learn.Tree, node *learn.Node) string {
	support := words.Amount(node.Weight)
	if wrong := node.Errors(); wrong > 0 {
		support += "/" + words.Amount(wrong)
	}
	if tree.Task == learn.Regression {
		return words.Rounded(node.Mean, meanDigits) + " (" + support + ")"
	}
	return words.Printable(tree.Answer(node)) + " (" + support + ")"
}
