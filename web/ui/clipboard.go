//go:build js

package ui

import (
	"strings"

	"coppice/wasm/browser"
)

// listenToClipboard copies and pastes ranges in the grid. Anywhere else that takes no text, a pasted table is opened.
func (g *gridInput) listenToClipboard() {
	for _, name := range []string{"copy", "cut"} {
		g.on(g.editor, name, func(event browser.Value) {
			if g.grid.Editing {
				return
			}
			event.Call("preventDefault")
			if text, loaded := g.grid.Copy(name == "cut"); loaded {
				event.Get("clipboardData").Call("setData", "text/plain", text)
			}
		})
	}
	g.on(browser.Global("document"), "paste", func(event browser.Value) {
		text := event.Get("clipboardData").Call("getData", "text/plain").Text()
		several := strings.ContainsAny(strings.TrimRight(text, "\r\n"), "\t\n")
		switch target := event.Get("target"); {
		case target.Equal(g.editor) && text != "" && (!g.grid.Editing || several):
			g.grid.CancelEdit()
			g.grid.Paste(text)
		case several && !closest(event, "input[type=text], textarea").Exists():
			g.page.OpenText(text)
		default:
			return
		}
		event.Call("preventDefault")
	})
}
