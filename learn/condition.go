package learn

import "strings"

// Condition says which rows take one branch of a split.
type Condition struct {
	Column string
	// Relation is "≤", ">", "=", "in" or "is".
	Relation string
	// Values holds the cut, the categories, or one of "known" and "missing".
	Values []string
	// OrMissing says that training rows without a value took the branch too.
	OrMissing bool
}

// Conditions returns the condition of each branch of the split.
func (t *Tree) Conditions(split *Split) []Condition {
	field := t.Columns[split.Column]
	conditions := make([]Condition, split.Width)
	switch split.Shape {
	case ByCut:
		cut := []string{field.Kind.Format(split.Cut)}
		conditions[0], conditions[1] = Condition{Relation: "≤", Values: cut}, Condition{Relation: ">", Values: cut}
	case ByPresence:
		conditions[0], conditions[1] = Condition{Relation: "is", Values: []string{"known"}}, Condition{Relation: "is", Values: []string{"missing"}}
	case ByValue:
		for i, level := range split.Levels {
			condition := &conditions[split.Branches[i]]
			condition.Relation = "in"
			if condition.Values == nil {
				condition.Relation = "="
			}
			condition.Values = append(condition.Values, field.Levels[level])
		}
	}
	for branch := range conditions {
		conditions[branch].Column = field.Name
		conditions[branch].OrMissing = split.MissingSeen && split.Shape != ByPresence && split.Missing == int32(branch)
	}
	return conditions
}

// String writes the whole condition, such as "age ≤ 30 or missing".
func (c Condition) String() string {
	text := strings.Join(c.Values, ", ")
	if c.Relation == "in" {
		text = "{" + text + "}"
	}
	if c.OrMissing {
		text += " or missing"
	}
	return c.Column + " " + c.Relation + " " + text
}
