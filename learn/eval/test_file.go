package eval

import (
	"fmt"
	"slices"

	"coppice/learn"
	"coppice/learn/table"
)

// testExamples returns what the tree is tested on, with the training classes first; nil if there is no one test set.
func (e *Experiment) testExamples() (*learn.Examples, error) {
	if e.Method != TestFile {
		return e.test, nil
	}
	test, err := e.Test.BinnedLike(e.Table.Schema())
	if err != nil {
		return nil, err
	}
	column := func(role learn.Role) *table.Column {
		if i := e.Training.Roles.Index(role); i >= 0 && test.Index(e.Table.Columns[i].Name) >= 0 {
			return test.Columns[test.Index(e.Table.Columns[i].Name)]
		}
		return nil
	}
	target := column(learn.Target)
	if name := e.Table.Columns[e.Training.Roles.Index(learn.Target)].Name; target == nil {
		return nil, fmt.Errorf("the test file has no column %q to check the answers against", name)
	}
	examples, err := learn.NewExamples(test, target, column(learn.Weight), e.Training.Task)
	if err != nil || examples.Task == learn.Regression {
		return &examples, err
	}
	classes, places := slices.Clone(e.Training.Classes), learn.Translate(examples.Classes, e.Training.Classes)
	if slices.Max(places) < 0 {
		return nil, fmt.Errorf("no class of the test file is one of the table's: it has %q where the table has %q", examples.Classes[0], classes[0])
	}
	for class, place := range places {
		if place < 0 {
			places[class], classes = int32(len(classes)), append(classes, examples.Classes[class])
		}
	}
	for example, class := range examples.Class {
		examples.Class[example] = places[class]
	}
	examples.Classes = classes
	return &examples, nil
}
