package engine

import (
	"strconv"

	"coppice/learn"
	"coppice/learn/words"
	"coppice/wasm/protocol"
)

const (
	figureDigits = 6
	// maxPathShown keeps the description of a very deep node short.
	maxPathShown = 40
)

var impurityNames = map[learn.Criterion]string{learn.Gini: "Gini impurity", learn.Entropy: "Entropy", learn.SquaredError: "Variance"}

func describeNode(tree *learn.Tree, index int32) *protocol.Node {
	node := &tree.Nodes[index]
	description := &protocol.Node{IsLeaf: node.IsLeaf(), Counts: node.Counts, Path: pathTo(tree, index)}
	fact := func(name, value string) {
		description.Facts = append(description.Facts, protocol.Fact{Name: name, Value: value})
	}
	score := func(value float64) string { return strconv.FormatFloat(value, 'f', 3, 64) }
	answer := tree.Answer(node)
	fact("Rows", words.Amount(node.Rows))
	if words.Amount(node.Weight) != words.Amount(node.Rows) {
		fact("Weight", words.Amount(node.Weight))
	}
	if tree.Task == learn.Regression {
		score = func(value float64) string { return words.Rounded(value, figureDigits) }
		answer = score(node.Mean)
		fact("Mean", answer)
	}
	fact(impurityNames[tree.Criterion], score(node.Impurity))
	if node.IsLeaf() {
		description.Title, description.Remark = answer, "It is a leaf because "+node.Stop.String()+"."
		return description
	}
	description.Title = tree.Columns[node.Split.Column].Name
	fact("Gain of the split", score(node.Split.Gain))
	var tied []string
	for _, column := range node.Split.Tied {
		tied = append(tied, tree.Columns[column].Name)
	}
	if tied != nil {
		description.Remark = "It ties with " + words.List(tied) + "; the earliest column wins."
	}
	return description
}

func pathTo(tree *learn.Tree, index int32) []string {
	var steps []learn.Visit
	for visit := range tree.Walk() {
		if steps = append(steps[:visit.Depth], visit); visit.Node == index {
			break
		}
	}
	var path []string
	if steps = steps[1:]; len(steps) > maxPathShown {
		path = []string{words.Count(len(steps)-maxPathShown, "earlier condition")}
		steps = steps[len(steps)-maxPathShown:]
	}
	for _, step := range steps {
		path = append(path, tree.Conditions(tree.Nodes[step.Parent].Split)[step.Branch].String())
	}
	return path
}
