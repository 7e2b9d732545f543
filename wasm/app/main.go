//go:build js

// Command app is the playground's one module. It runs twice: as the page, and as the page's worker.
package main

import (
	"coppice/wasm/browser"
	"coppice/wasm/protocol"
	"coppice/wasm/worker"
	"coppice/web/state"
	"coppice/web/ui"
)

func main() {
	if !browser.Global("document").Exists() {
		worker.Serve()
		return
	}
	page := state.New(func(receive func(protocol.Reply), crashed func(error)) (state.Worker, error) {
		return worker.Start(receive, crashed)
	})
	// The loader explains a program that ends.
	browser.Log(ui.Run("#app", page))
}
