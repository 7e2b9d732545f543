package state

import (
	"fmt"
	"slices"

	"coppice/learn"
	"coppice/learn/study"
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
	p.change(Study{Source: source, Settings: p.Study.Settings.Only(study.Model).With("tune", "")})
}

// Target returns the name of the column that is predicted.
func (p *Page) Target() string {
	for _, column := range p.Columns() {
		if column.Role == learn.Target {
			return column.Name
		}
	}
	if columns := p.Columns(); p.Study.Settings["target"] == "" && len(columns) > 0 {
		return columns[len(columns)-1].Name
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
