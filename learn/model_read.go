package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"coppice/learn/table"
)

// ErrModel is wrapped by the errors of reading a saved model.
var ErrModel = errors.New("not a usable Coppice model")

// ReadModel reads what MarshalJSON wrote, and checks that predicting with it cannot go wrong.
func ReadModel(data []byte) (*Tree, error) {
	var model savedModel
	err := json.Unmarshal(data, &model)
	switch {
	case model.Format == modelFormat && model.Version > modelVersion:
		return nil, fmt.Errorf("%w: it has version %d, and this Coppice reads up to %d; update Coppice", ErrModel, model.Version, modelVersion)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrModel, err)
	case model.Format != modelFormat:
		return nil, fmt.Errorf("%w: save one with coppice fit --format json", ErrModel)
	}
	loader := newModelLoader(&model)
	loader.require(len(model.Nodes) > 0 && model.Nodes[0].Weight > 0, "it has no rows")
	loader.require(model.Task == Regression && len(loader.tree.Classes()) == 0 || model.Task == Classification, "its task is unknown")
	for i := 0; i < len(model.Nodes) && loader.err == nil; i++ {
		loader.tree.Nodes = append(loader.tree.Nodes, loader.node(&model.Nodes[i], i))
	}
	loader.require(int(loader.next) == len(model.Nodes), "its nodes do not form a tree")
	if loader.err != nil {
		return nil, loader.err
	}
	return loader.tree, nil
}

// modelLoader turns names back into numbers, and keeps the first fault that it meets.
type modelLoader struct {
	tree    *Tree
	columns map[string]int
	levels  []map[string]int32
	next    int32 // The first node that is nobody's child yet.
	err     error
}

func newModelLoader(model *savedModel) *modelLoader {
	l := &modelLoader{columns: map[string]int{}, next: 1}
	if len(model.Columns) == 0 {
		model.Columns = []table.Field{{}}
	}
	for i, field := range model.Columns {
		l.columns[field.Name] = i
		l.levels = append(l.levels, make(map[string]int32, len(field.Levels)))
		for code, level := range field.Levels {
			l.levels[i][level] = int32(code)
		}
	}
	l.tree = &Tree{Algorithm: model.Algorithm, Criterion: model.Criterion, Task: model.Task, Spelling: model.Spelling, Columns: model.Columns, Target: l.column(model.Target)}
	return l
}

func (l *modelLoader) require(holds bool, fault string) {
	if !holds && l.err == nil {
		l.err = fmt.Errorf("%w: %s", ErrModel, fault)
	}
}

func (l *modelLoader) column(name string) int {
	index, known := l.columns[name]
	l.require(known, "it does not list the column “"+name+"”")
	return index
}

func (l *modelLoader) level(column int, name string) int32 {
	code, known := l.levels[column][name]
	l.require(known, "it does not list the value “"+name+"”")
	return code
}

func (l *modelLoader) node(saved *savedNode, index int) Node {
	node := Node{Rows: saved.Rows, Weight: saved.Weight, Counts: saved.Counts, Impurity: saved.Impurity}
	for stop := range stops {
		if stops[stop].key == saved.Stop {
			node.Stop = Stop(stop)
		}
	}
	if l.tree.Task == Classification {
		node.Class = l.level(l.tree.Target, saved.Class)
	} else if l.require(saved.Mean != nil, "a node has no mean"); saved.Mean != nil {
		node.Mean = *saved.Mean
	}
	l.require(node.Stop == NoRows && saved.Counts == nil || len(saved.Counts) == len(l.tree.Classes()), "a node's counts do not match the classes")
	l.require(node.IsLeaf() == (saved.Split == nil), "a node is neither a leaf nor a test")
	if saved.Split == nil {
		return node
	}
	node.First, node.Split = l.next, l.split(saved.Split, int32(len(saved.Children)))
	for _, child := range saved.Children {
		l.require(child == l.next && int(child) > index, "its nodes do not form a tree")
		l.next++
	}
	return node
}

func (l *modelLoader) split(saved *savedSplit, width int32) *Split {
	split := &Split{Test: l.test(&saved.savedTest, width), Width: width, MissingSeen: saved.MissingSeen, Gain: saved.Gain, UnlistedAsMissing: saved.UnlistedAsMissing}
	for _, s := range saved.Surrogates {
		split.Surrogates = append(split.Surrogates, Surrogate{l.test(&s.savedTest, 2), s.Reversed, s.Agreement, s.Adjusted})
	}
	switch {
	case saved.Missing == "spread":
		split.Missing = Spread
	case saved.Missing == "stay":
		split.Missing = Stay
	case saved.MissingBranch != nil && *saved.MissingBranch >= 0 && *saved.MissingBranch < width:
		split.Missing = *saved.MissingBranch
	default:
		l.require(false, "a test has no rule for missing values")
	}
	l.require(!split.MissingSeen || split.Missing >= 0, "a test has no rule for missing values")
	for _, name := range saved.Tied {
		split.Tied = append(split.Tied, int32(l.column(name)))
	}
	return split
}

func (l *modelLoader) test(saved *savedTest, width int32) Test {
	test := Test{Column: l.column(saved.Column), Shape: ByPresence}
	categorical := l.tree.Columns[test.Column].Kind == table.Category
	branches := 2
	switch {
	case saved.Cut != nil:
		test.Shape, test.Cut, test.Strict, test.Single, test.Slack = ByCut, *saved.Cut, saved.Strict, saved.Single, saved.Slack
		l.require(!categorical, "it cuts a category")
	case saved.Values != nil:
		test.Shape, branches = ByValue, len(saved.Values)
		l.require(categorical, "it lists the values of a number")
		branchOf := map[int32]int32{}
		for branch, values := range saved.Values {
			for _, value := range values {
				level := l.level(test.Column, value)
				test.Levels, branchOf[level] = append(test.Levels, level), int32(branch)
			}
		}
		slices.Sort(test.Levels)
		for _, level := range test.Levels {
			test.Branches = append(test.Branches, branchOf[level])
		}
	}
	l.require(int(width) == branches && width >= 2, "a test's branches do not match its children")
	return test
}
