package state

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"coppice/wasm/protocol"
)

// Worker takes requests.
type Worker interface {
	Send(protocol.Request)
	Stop()
}

// StartWorker starts a worker, which calls back with each reply, and if it dies.
type StartWorker func(receive func(protocol.Reply), crashed func(error)) (Worker, error)

// link is the page's connection to its worker.
type link struct {
	start   StartWorker
	worker  Worker
	version int
	paused  bool
	// sent is the edits that the worker has.
	sent []protocol.Edit
	// crashes counts the workers lost since the last finished job.
	crashes int
}

// sync asks for the results of the current study.
func (p *Page) sync() {
	p.link.version++
	p.link.paused, p.Busy, p.Progress = false, true, nil
	p.send()
}

func (p *Page) send() {
	link := &p.link
	if link.worker == nil {
		worker, err := link.start(p.receive, p.crashed)
		if err != nil {
			p.Busy, p.Problem = false, p.sentence(err.Error())
			return
		}
		link.worker, link.sent = worker, nil
	}
	edits, kept := p.Study.Edits, 0
	for kept < min(len(edits), len(link.sent)) && edits[kept].ID == link.sent[kept].ID {
		kept++
	}
	link.sent = edits
	link.worker.Send(protocol.Request{
		Version: link.version, Source: p.Study.Source, Kept: kept, Edits: edits[kept:], Settings: p.Study.Settings.Applicable(),
		Paused: link.paused, Open: p.open, Selected: p.selected, Window: p.Grid.wanted,
	})
}

// Cancel stops the work in progress.
func (p *Page) Cancel() {
	if p.Opening() {
		p.abandonOpening()
		return
	}
	if p.Progress != nil && p.Progress.Stage != protocol.Scoring {
		p.withoutTree("Stopped. Change an option or a cell to grow the tree again.")
	}
	p.link.paused, p.Score = true, nil
	p.send()
}

func (p *Page) receive(reply protocol.Reply) {
	if reply.Version != p.link.version {
		return
	}
	defer p.Changed()
	if reply.Table != nil {
		if p.takeTable(reply.Table); reply.Version != p.link.version {
			return
		}
	}
	if reply.Tree != nil {
		p.Tree, p.Problem = reply.Tree, ""
		p.Fitted(reply.Tree.Milliseconds)
	}
	take(&p.Grid.cells, reply.Cells)
	take(&p.Picture, reply.Picture)
	take(&p.Node, reply.Node)
	take(&p.Score, reply.Score)
	take(&p.Progress, reply.Progress)
	if reply.Done {
		p.Busy, p.Progress, p.link.crashes = false, nil, 0
	}
	if reply.Failure != nil {
		p.fail(reply.Failure)
	}
}

func take[T any](current **T, latest *T) {
	if latest != nil {
		*current = latest
	}
}

func (p *Page) takeTable(table *protocol.Table) {
	another := p.Opening() && p.before.Study.Source.ID != p.Study.Source.ID
	p.Table, p.before = table, nil
	if another {
		p.open, p.selected = nil, ""
		p.withoutTree("")
		p.Grid.reset()
		p.send()
	}
	settings := p.Study.Settings.ForColumns(func(name string) bool {
		return slices.ContainsFunc(table.Columns, func(column protocol.Column) bool { return column.Name == name })
	})
	if another && p.NeedsCART() { // The algorithm was chosen for the earlier table.
		settings = settings.With("algorithm", "cart")
	}
	if !maps.Equal(settings, p.Study.Settings) {
		p.Study.Settings = settings
		p.sync()
	}
	p.Grid.followTable()
}

func (p *Page) fail(failure *protocol.Failure) {
	if !p.Opening() {
		p.withoutTree(p.sentence(failure.Message))
		return
	}
	refused := p.Study
	if p.RefuseFile(refused.Source.Name, errors.New(failure.Message)); failure.Remedy != nil {
		for key, value := range failure.Remedy.Settings {
			refused.Settings = refused.Settings.With(key, value)
		}
		p.Alert.Offer, p.Alert.Accept = failure.Remedy.Label, func() { p.change(refused) }
	}
	p.abandonOpening()
}

func (p *Page) withoutTree(problem string) {
	p.Problem, p.Tree, p.Picture, p.Node, p.Score = problem, nil, nil, nil, nil
}

// crashed rebuilds the worker from the source and the edits. A job that kills a second one is given up.
func (p *Page) crashed(cause error) {
	defer p.Changed()
	p.link.worker.Stop()
	p.link.worker = nil
	switch p.link.crashes++; {
	case p.link.crashes == 1:
		p.sync()
	case p.Opening():
		p.link.crashes = 0
		p.fail(&protocol.Failure{Message: "the worker stopped, perhaps for lack of memory"})
	default:
		p.Busy, p.Progress, p.link.paused = false, nil, true
		p.withoutTree(fmt.Sprintf("The worker that grows the tree stopped (%v). Your edits are safe: undo the last change, or limit the depth.", cause))
	}
}
