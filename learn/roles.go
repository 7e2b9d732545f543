package learn

import (
	"fmt"
	"math"
	"slices"

	"coppice/learn/table"
	"coppice/learn/words"
)

// Role is what a column does in a fit.
type Role string

// The roles.
const (
	Feature    Role = "feature"
	Target     Role = "target"
	Weight     Role = "weight"
	Ignored    Role = "ignored"
	Identifier Role = "identifier" // Ignored because it only tells rows apart.
)

// Roles says what each column of a table does.
type Roles struct {
	Columns []Role
	Task    Task
	// Notes tell the user what was guessed or left out.
	Notes []string
}

// Index returns the first column with the role, or -1.
func (r Roles) Index(role Role) int { return slices.Index(r.Columns, role) }

// AssignRoles picks the target, the task and the features.
func AssignRoles(t *table.Table, options Options) (Roles, error) {
	if t.Rows() == 0 {
		return Roles{}, optionError("the table has no rows")
	}
	for _, name := range slices.Concat(options.Ignore, options.Use, []string{options.Target, options.Weight}) {
		if name != "" && t.Index(name) < 0 {
			return Roles{}, optionError(fmt.Sprintf("there is no column %q: the columns are %s", name, words.List(t.Names())))
		}
	}
	roles := Roles{Columns: slices.Repeat([]Role{Feature}, len(t.Columns))}
	for _, name := range options.Ignore {
		if name != "" {
			roles.Columns[t.Index(name)] = Ignored
		}
	}
	if options.Weight != "" {
		roles.Columns[t.Index(options.Weight)] = Weight
	}
	target := t.Index(options.Target)
	if options.Target == "" {
		target = len(t.Columns) - 1
		for target > 0 && roles.Columns[target] != Feature {
			target--
		}
	}
	if roles.Columns[target] == Weight {
		return Roles{}, optionError(fmt.Sprintf("%q cannot be both the target and the weight", options.Weight))
	}
	roles.Columns[target] = Target
	roles.setAsideIdentifiers(t, options)
	return roles, roles.chooseTask(t.Columns[target], options.Task)
}

func (r *Roles) setAsideIdentifiers(t *table.Table, options Options) {
	identifiers := options.Identifiers
	if identifiers == nil {
		identifiers = FindIdentifiers(t)
	}
	roles := slices.Clone(r.Columns)
	var names []string
	for i, column := range t.Columns {
		if roles[i] == Feature && slices.Contains(identifiers, column.Name) && !slices.Contains(options.Use, column.Name) {
			roles[i] = Identifier
			names = append(names, column.Name)
		}
	}
	if len(names) == 0 || !slices.Contains(roles, Feature) {
		return
	}
	if options.UseIdentifiers {
		r.Notes = append(r.Notes, "The tree may learn from "+words.List(names)+". A column that only tells rows apart is better ignored.")
		return
	}
	r.Columns = roles
	if len(names) == 1 {
		r.Notes = append(r.Notes, names[0]+" is ignored: it looks like an identifier.")
	} else {
		r.Notes = append(r.Notes, words.List(names)+" are ignored: they look like identifiers.")
	}
}

func (r *Roles) chooseTask(target *table.Column, task Task) error {
	missing := 0
	for row := range target.Len() {
		if target.IsMissing(row) {
			missing++
		}
	}
	switch {
	case missing == target.Len():
		return optionError(fmt.Sprintf("the target %q has no values: every cell from row 1 to row %d is missing; choose another target", target.Name, missing))
	case task == Regression && target.Kind != table.Number:
		return optionError(fmt.Sprintf("regression needs a numeric target, but %q is a %s: use classification", target.Name, target.Kind))
	case task == Regression || task == Classification:
		r.Task = task
	case task != "":
		return optionError(fmt.Sprintf("there is no task %q: use classification or regression", task))
	case target.Kind != table.Number:
		r.Task = Classification
	case looksLikeClasses(target.Numbers):
		r.Task = Classification
		r.Notes = append(r.Notes, target.Name+" has few whole values, so they are taken as classes.")
	default:
		r.Task = Regression
		r.Notes = append(r.Notes, target.Name+" is a number, so the tree predicts its mean (regression).")
	}
	if missing > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("The tree leaves out %s with no %s.", words.Count(missing, "row"), target.Name))
	}
	return nil
}

const maxGuessedClasses = 12

// looksLikeClasses reports whether the values are a few whole numbers that repeat.
func looksLikeClasses(values []float64) bool {
	var distinct []float64
	known := 0
	for _, value := range values {
		if math.IsNaN(value) {
			continue
		}
		known++
		if !slices.Contains(distinct, value) {
			if value != math.Trunc(value) || len(distinct) == maxGuessedClasses {
				return false
			}
			distinct = append(distinct, value)
		}
	}
	return len(distinct) <= 2 || 2*len(distinct) <= known
}
