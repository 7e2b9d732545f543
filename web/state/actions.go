package state

import (
	"fmt"
	"slices"

	"coppice/learn"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/wasm/protocol"
	"coppice/web/samples"
)

// OpenSample opens the named sample.
func (p *Page) OpenSample(name string) {
	if i := slices.IndexFunc(samples.All, func(sample samples.Sample) bool { return sample.Name == name }); i >= 0 {
		p.openSource(p.sampleSource(samples.All[i]))
	}
}

func (p *Page) sampleSource(sample samples.Sample) protocol.Source {
	return protocol.Source{ID: p.newID(), Name: sample.Title, Sample: sample.Name}
}

// OpenFile opens a user's file.
func (p *Page) OpenFile(name string, file protocol.File) {
	p.openSource(protocol.Source{ID: p.newID(), Name: name, File: file})
}

// RefuseFile says why a file was not even read.
func (p *Page) RefuseFile(name string, cause error) {
	p.Alert = Alert{Message: fmt.Sprintf("%s was not opened: %v.", name, cause)}
}

// openSource keeps the algorithm. The other settings were about the earlier table.
func (p *Page) openSource(source protocol.Source) {
	if p.Opening() {
		p.history = *p.before
	}
	clear(p.Drafts)
	p.change(Study{Source: source, Settings: p.Study.Settings.Only(study.Model)})
}

// Set changes options, given as keys and values in turn, as one step to undo.
func (p *Page) Set(keysAndValues ...string) {
	next := p.Study
	changed := false
	for pair := range slices.Chunk(keysAndValues, 2) {
		delete(p.Drafts, pair[0])
		changed = changed || next.Settings[pair[0]] != pair[1]
		next.Settings = next.Settings.With(pair[0], pair[1])
	}
	if changed {
		p.change(next)
	}
}

// Type takes text typed into an option. It is applied once it is valid, and stays in the field either way.
func (p *Page) Type(option *study.Option, text string) {
	if option.Check(text) == nil && option.Control != study.List {
		p.Set(option.Key, text)
	}
	p.Drafts[option.Key] = text
}

// SetTarget predicts another column, and guesses the task anew.
func (p *Page) SetTarget(name string) {
	changes := []string{"target", name, "task", ""}
	if p.Study.Settings["weight"] == name {
		changes = append(changes, "weight", "")
	}
	p.Set(changes...)
}

// Target returns the name of the column that is predicted.
func (p *Page) Target() string {
	for _, column := range p.Columns() {
		if column.Role == learn.Target {
			return column.Name
		}
	}
	return p.Study.Settings["target"]
}

// Columns returns the table's columns; none before the first has been read.
func (p *Page) Columns() []protocol.Column {
	if p.Table == nil {
		return nil
	}
	return p.Table.Columns
}

// UseColumn learns from a column, or leaves it out.
func (p *Page) UseColumn(name string, use bool) {
	// Naming the target keeps it where it is when the last column is left out.
	p.Set("ignore", p.listWith("ignore", name, !use), "use", p.listWith("use", name, use), "target", p.Target())
}

// ReadAsCategory reads a column of numbers as categories, or goes back to the guess.
func (p *Page) ReadAsCategory(name string, category bool) {
	p.Set("categories", p.listWith("categories", name, category))
}

// Lists reports whether a list option holds the name.
func (p *Page) Lists(key, name string) bool {
	names, _ := study.SplitList(p.Study.Settings[key]) // Only valid values are ever set.
	return slices.Contains(names, name)
}

func (p *Page) listWith(key, name string, present bool) string {
	names, _ := study.SplitList(p.Study.Settings[key])
	if names = slices.DeleteFunc(names, func(other string) bool { return other == name }); present {
		names = append(names, name)
	}
	return study.JoinList(names)
}

// NeedsCART reports whether the target is a quantity, which the chosen algorithm cannot predict.
func (p *Page) NeedsCART() bool {
	return p.Table != nil && p.Table.Task == learn.Regression && p.Study.Settings.Value("algorithm") != string(learn.CART)
}

func (p *Page) edit(edit table.Edit) {
	next := p.Study
	next.Edits = append(slices.Clip(next.Edits), protocol.Edit{ID: p.newID(), Edit: edit})
	next.addedRows += map[table.Action]int{table.InsertRow: 1, table.DeleteRow: -1}[edit.Action]
	p.change(next)
}
