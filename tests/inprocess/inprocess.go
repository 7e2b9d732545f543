// Package inprocess runs the page against the real engine without a Web Worker. Messages wait until Settle.
package inprocess

import (
	"encoding/json"
	"testing"

	"coppice/tests/fixture"
	"coppice/wasm/engine"
	"coppice/wasm/protocol"
	"coppice/web/state"
)

// File is a user's file.
type File string

// Bytes returns its content.
func (f File) Bytes() ([]byte, error) { return []byte(f), nil }

// Page is a page and its worker.
type Page struct {
	*state.Page
	t testing.TB
	// Crash tells the page that its worker has died.
	Crash    func(error)
	engine   *engine.Engine
	requests []protocol.Request
}

// New returns a page that has not begun.
func New(t testing.TB) *Page {
	p := &Page{t: t}
	p.Page = state.New(func(receive func(protocol.Reply), crashed func(error)) (protocol.Worker, error) {
		p.Crash = crashed
		p.engine = &engine.Engine{Yield: func() {}, Send: func(reply protocol.Reply) { receive(throughJSON(t, reply)) }}
		return worker{p}, nil
	})
	return p
}

type worker struct{ page *Page }

func (w worker) Send(request protocol.Request) {
	received := throughJSON(w.page.t, request)
	received.Source.File, received.Test.File = request.Source.File, request.Test.File
	w.page.requests = append(w.page.requests, received)
}

func (w worker) Stop() { w.page.requests = nil }

// Settle delivers messages both ways until there are none.
func (p *Page) Settle() {
	for len(p.requests) > 0 {
		queue := make(chan protocol.Request, len(p.requests))
		for _, request := range p.requests {
			queue <- request
		}
		close(queue)
		p.requests, p.engine.Requests = nil, queue
		p.engine.Serve(p.t.Context())
	}
}

func throughJSON[T any](t testing.TB, sent T) (received T) {
	text, err := json.Marshal(sent)
	fixture.Must(t, err)
	fixture.Must(t, json.Unmarshal(text, &received))
	return received
}
