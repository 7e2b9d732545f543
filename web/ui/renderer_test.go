//go:build js

package ui

import (
	"strings"
	"testing"

	"github.com/vugu/vugu"

	"coppice/tests/fixture"
	"coppice/wasm/browser"
)

// freshElement replaces the test's element, and makes Vugu forget the earlier one.
func freshElement() browser.Value {
	browser.Self().Set("vuguState", nil)
	document := browser.Global("document")
	if old := document.Call("querySelector", "#app"); old.Exists() {
		old.Call("remove")
	}
	document.Get("body").Call("insertAdjacentHTML", "beforeend", `<div id="app"></div>`)
	return document.Call("querySelector", "#app")
}

// children is a component made of whatever nodes the test returns.
type children struct{ nodes func() []*vugu.VGNode }

func (c *children) Build(*vugu.BuildIn) *vugu.BuildOut {
	root := element("div", "id", "app")
	for _, node := range c.nodes() {
		root.AppendChild(node)
	}
	return &vugu.BuildOut{Out: []*vugu.VGNode{root}}
}

func element(tag, attribute, value string) *vugu.VGNode {
	return &vugu.VGNode{Type: vugu.ElementNode, Data: tag, Attr: []vugu.VGAttribute{{Key: attribute, Val: value}}}
}

func renderNodes(t *testing.T, nodes func() []*vugu.VGNode) (root browser.Value, render func()) {
	t.Helper()
	root = freshElement()
	r, err := newRenderer("#app", &children{nodes})
	fixture.Must(t, err)
	render = func() { fixture.Must(t, r.render()) }
	render()
	return root, render
}

func TestTextCrossesVugusBufferIntact(t *testing.T) {
	text := strings.Repeat(`纹理清晰 <b>&amp;"'`, 40)
	root, _ := renderNodes(t, func() (nodes []*vugu.VGNode) {
		for range 200 {
			node := element("p", "class", "text")
			node.SetInnerHTML(text)
			nodes = append(nodes, node)
		}
		return nodes
	})
	if root.Get("textContent").Text() != strings.Repeat(text, 200) {
		t.Error("the text changed")
	}
}

func TestMarkupIsWholeAndIsSetOnlyWhenItChanges(t *testing.T) {
	markup := "<b>" + strings.Repeat("纹理", 9000) + "</b>"
	root, render := renderNodes(t, func() []*vugu.VGNode {
		node := element("p", "class", "markup")
		node.SetInnerHTML(vugu.HTML(markup))
		return []*vugu.VGNode{node}
	})
	first := root.Call("querySelector", "b")
	if render(); root.Get("firstChild").Get("innerHTML").Text() != markup || !first.Get("isConnected").Exists() {
		t.Error("the markup was damaged or replaced")
	}
	markup = "<i>new</i>"
	if render(); root.Get("textContent").Text() != "new" {
		t.Error("the markup did not change")
	}
}

func TestAHugeAttributeIsClipped(t *testing.T) {
	root, _ := renderNodes(t, func() []*vugu.VGNode { return []*vugu.VGNode{element("p", "title", strings.Repeat("晴", 9000))} })
	if title := root.Get("firstChild").Get("title").Text(); !strings.HasSuffix(title, "晴…") {
		t.Errorf("the title has %d bytes", len(title))
	}
}

func TestAnEmptiedListIsEmptyButForeignChildrenStay(t *testing.T) {
	full := true
	root, render := renderNodes(t, func() []*vugu.VGNode {
		list := element("ul", "class", "list")
		if full {
			list.AppendChild(element("li", "class", "item"))
		}
		return []*vugu.VGNode{list, element("div", "data-foreign", "")}
	})
	root.Get("lastChild").Set("innerHTML", "<svg></svg>")
	full = false
	if render(); root.Call("querySelector", "li").Exists() || !root.Call("querySelector", "svg").Exists() {
		t.Errorf("got %s", root.Get("innerHTML").Text())
	}
}

func TestRemovingAFocusedFieldDoesNotDeadlock(t *testing.T) {
	shown := true
	root, render := renderNodes(t, func() []*vugu.VGNode {
		field := element("input", "type", "text")
		field.DOMEventHandlerSpecList = []vugu.DOMEventHandlerSpec{{EventType: "blur", Func: func(vugu.DOMEvent) {}}}
		if !shown {
			return []*vugu.VGNode{element("p", "class", "gone")}
		}
		return []*vugu.VGNode{field}
	})
	focus(root.Get("firstChild"))
	shown = false
	if render(); root.Call("querySelector", "input").Exists() {
		t.Error("the field is still there")
	}
}

func TestAPanicInAHandlerIsReported(t *testing.T) {
	var fault error
	browser.OnFault = func(err error) { fault = err }
	root, render := renderNodes(t, func() []*vugu.VGNode {
		button := element("button", "class", "bad")
		button.DOMEventHandlerSpecList = []vugu.DOMEventHandlerSpec{{EventType: "click", Func: func(vugu.DOMEvent) { panic("broken") }}}
		return []*vugu.VGNode{button}
	})
	root.Get("firstChild").Call("click")
	if render(); fault == nil || fault.Error() != "broken" {
		t.Errorf("got %v", fault)
	}
}
