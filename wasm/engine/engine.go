// Package engine is the worker's side of the playground: it owns the table, fits the tree and draws it.
// It is plain Go, and knows the browser only as a channel of requests and two functions.
package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"coppice/learn"
	"coppice/learn/progress"
	"coppice/learn/study"
	"coppice/wasm/protocol"
)

// listenInterval is how long a job may run before it lets requests in.
const listenInterval = 40 * time.Millisecond

// Engine answers requests. All of it runs on the goroutine that calls Serve.
type Engine struct {
	Requests <-chan protocol.Request
	Send     func(protocol.Reply)
	// Yield lets the event loop run, which is when requests arrive.
	Yield func()

	wish  protocol.Request // With every edit.
	begun int              // The version that was last worked on.
	heard time.Time

	sheet sheet
	// sheetVersion and treeVersion are the versions that the sheet and the tree are for.
	sheetVersion, treeVersion int
	tree                      *learn.Tree
	shown                     shown
}

// Serve answers until Requests is closed.
func (e *Engine) Serve(ctx context.Context) {
	for request := range e.Requests {
		e.accept(request)
		e.acceptWaiting()
		for e.begun != e.wish.Version {
			e.work(ctx)
		}
		e.refresh()
	}
}

func (e *Engine) accept(request protocol.Request) {
	request.Edits = append(e.wish.Edits[:request.Kept:request.Kept], request.Edits...)
	e.wish = request
}

func (e *Engine) acceptWaiting() {
	for len(e.Requests) > 0 {
		e.accept(<-e.Requests)
	}
}

// job is the work for one version.
type job struct {
	*Engine
	request protocol.Request
	config  study.Config
	stage   protocol.Stage
}

func (e *Engine) work(ctx context.Context) {
	j := &job{Engine: e, request: e.wish}
	e.begun, e.heard = e.wish.Version, time.Now()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	err := j.run(progress.Listen(ctx, func(done float64) {
		if !j.listen(done) {
			cancel()
		}
	}))
	reply := protocol.Reply{Done: true}
	if err != nil && !errors.Is(err, context.Canceled) {
		reply.Failure = &protocol.Failure{Stage: j.stage, Message: err.Error()}
		if known, ok := errors.AsType[remediable](err); ok {
			reply.Failure.Remedy = &known.Remedy
		}
	}
	j.send(reply)
}

func (j *job) run(ctx context.Context) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in Coppice stopped this step (%v)", fault)
		}
	}()
	for _, step := range []struct {
		stage protocol.Stage
		run   func(context.Context) error
	}{{protocol.Reading, j.read}, {protocol.Growing, j.grow}, {protocol.Scoring, j.score}} {
		j.stage = step.stage
		if err := step.run(ctx); err != nil {
			return err
		}
	}
	return nil
}

// listen answers the quick requests during a long stage, and reports whether the job is still wanted.
func (j *job) listen(done float64) bool {
	if time.Since(j.heard) >= listenInterval {
		j.send(protocol.Reply{Progress: &protocol.Progress{Stage: j.stage, Done: done}})
		j.Yield()
		j.acceptWaiting()
		j.refresh()
		j.heard = time.Now()
	}
	return j.wish.Version == j.request.Version && !j.wish.Paused
}

func (j *job) send(reply protocol.Reply) {
	reply.Version = j.request.Version
	j.Send(reply)
}
