//go:build js

package ui

import (
	"cmp"
	"slices"

	"coppice/learn/study"
	"coppice/web/state"
)

// OptionsPane has a field for each option that applies and has no other place in the page.
type OptionsPane struct{ Page *state.Page }

var optionsElsewhere = []string{"algorithm", "target", "task", "ignore", "use", "categories"}

type optionGroup struct {
	name    study.Group
	options []*study.Option
}

func (c *OptionsPane) groups() []optionGroup {
	var groups []optionGroup
	for _, option := range study.Options {
		if slices.Contains(optionsElsewhere, option.Key) || !option.AppliesTo(c.Page.Study.Settings) {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].name != option.Group {
			groups = append(groups, optionGroup{name: option.Group})
		}
		last := &groups[len(groups)-1]
		last.options = append(last.options, option)
	}
	return groups
}

// Field is the control of one option.
type Field struct {
	Page   *state.Page
	Option *study.Option
}

func (c *Field) isSet() bool { return c.Page.Study.Settings[c.Option.Key] != "" }
func (c *Field) isTyped() bool {
	return c.Option.Control == study.Figure || c.Option.Control == study.List
}
func (c *Field) value() string { return c.Page.Study.Settings.Value(c.Option.Key) }

// inherited is the value that the option has when it is not set.
func (c *Field) inherited() string {
	return c.Page.Study.Settings.With(c.Option.Key, "").Value(c.Option.Key)
}

func (c *Field) placeholder() string { return cmp.Or(c.inherited(), c.Option.Unset) }

func (c *Field) text() string {
	if draft, typed := c.Page.Drafts[c.Option.Key]; typed {
		return draft
	}
	return c.Page.Study.Settings[c.Option.Key]
}

func (c *Field) fault() string {
	if err := c.Option.Check(c.text()); err != nil {
		return "Not applied: " + err.Error() + "."
	}
	return ""
}

func (c *Field) set(value string) {
	if !c.isTyped() && value == c.inherited() {
		value = ""
	}
	if c.Option.Check(value) == nil {
		c.Page.Set(c.Option.Key, value)
	}
}

// choices is nil unless the option is picked from a list.
func (c *Field) choices() []study.Choice {
	if c.Option.Control != study.OneOf && c.Option.Control != study.Column {
		return nil
	}
	var choices []study.Choice
	if c.inherited() == "" {
		choices = []study.Choice{{Label: c.Option.Unset}}
	}
	if c.Option.Control == study.Column {
		for _, column := range c.Page.Columns() {
			choices = append(choices, study.Choice{Value: column.Name, Label: column.Name})
		}
	}
	return append(choices, c.Option.Choices...)
}
