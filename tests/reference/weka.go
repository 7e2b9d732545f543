package reference

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"coppice/learn"
)

// wekaBranch matches a line such as "|   age <= 32: yes (63.0/6.5)". A tree of one leaf has only the end.
var wekaBranch = regexp.MustCompile(`(?m)^(?:([| ]*)([^:\n]+?) (<=|>|=) (.+?)(?:: (.+?))?|: (.+?))(?: \(([\d.E]+)(?:/([\d.E]+))?\))?$`)

// CompareWeka compares a tree with J48's or Id3's as Weka prints it. They break ties by rule, so none is allowed.
func CompareWeka(tree *learn.Tree, printed string) *Comparison {
	lines := wekaBranch.FindAllStringSubmatch(printed, -1)
	c := newComparison(tree, len(lines))
	for visit := range tree.Walk() {
		node := &tree.Nodes[visit.Node]
		if visit.Parent < 0 && !node.IsLeaf() {
			continue
		}
		if !c.require(c.Compared < len(lines), "Weka's tree ends after %d lines", len(lines)) {
			return c
		}
		line, condition := lines[c.Compared], learn.Condition{Values: []string{""}}
		if visit.Parent >= 0 {
			condition = tree.Conditions(tree.Nodes[visit.Parent].Split)[visit.Branch]
		}
		same := strings.Count(line[1], "|") == max(visit.Depth-1, 0) && sameWekaCondition(condition, line[2], line[3], line[4]) &&
			sameWekaLeaf(tree, visit, line[5]+line[6], line[7], line[8])
		if !c.require(same, "line %d is %v: %s (%g/%g) %q, want %q", c.Compared+1, condition, tree.Answer(node), node.Weight, node.Errors(), node.Stop, line[0]) {
			return c
		}
		c.Compared++
	}
	c.require(c.Compared == len(lines), "our tree ends after %d of %d lines", c.Compared, len(lines))
	return c
}

func sameWekaCondition(c learn.Condition, column, relation, value string) bool {
	if c.Column != column || strings.ReplaceAll(c.Relation, "≤", "<=") != relation {
		return false
	}
	cut, err := strconv.ParseFloat(c.Values[0], 64)
	return c.Values[0] == value || relation != "=" && err == nil && printsAs(cut, value, 6)
}

func sameWekaLeaf(tree *learn.Tree, visit learn.Visit, label, weight, errors string) bool {
	node := &tree.Nodes[visit.Node]
	switch {
	case !node.IsLeaf():
		return label == ""
	case label == "null":
		return node.Stop == learn.NoRows && node.Class == tree.Nodes[visit.Parent].Class
	case weight == "": // Id3 prints none.
		return label == tree.Answer(node)
	default:
		return label == tree.Answer(node) && printsAs(node.Weight, weight, 2) && printsAs(node.Errors(), errors, 2)
	}
}

// printsAs reports whether the text is the value rounded to so many decimals. No text is zero.
func printsAs(value float64, text string, decimals int) bool {
	printed, _ := strconv.ParseFloat(text, 64)
	return math.Abs(value-printed) <= 0.5*math.Pow10(-decimals)+1e-12*max(1, math.Abs(value))
}
