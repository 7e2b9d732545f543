//go:build js

// Command app is the playground's one module. It runs twice: as the page, and as the page's worker.
package main

import (
	"coppice/wasm/browser"
	"coppice/wasm/host"
	"coppice/wasm/worker"
	"coppice/web/state"
	"coppice/web/ui"
)

func main() {
	if !browser.Global("document").Exists() {
		worker.Serve()
		return
	}
	// The loader explains a program that ends.
	browser.Log(ui.Run("#app", state.New(host.New())))
}
