//go:build js

package ui

import "coppice/web/state"

// Menu is a button that opens a list of actions.
type Menu struct {
	Page        *state.Page
	Name, Class string
	Items       func() []menuItem
}

type menuItem struct {
	label  string
	action func()
}

func (c *Menu) toggle() { c.Page.OpenMenu = when(c.Page.OpenMenu != c.Name, c.Name) }

func (c *Menu) choose(item menuItem) {
	c.Page.OpenMenu = ""
	item.action()
}
