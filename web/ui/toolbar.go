//go:build js

package ui

import (
	"coppice/learn/study"
	"coppice/web/samples"
	"coppice/web/state"
)

// Toolbar chooses the table and the algorithm.
type Toolbar struct{ Page *state.Page }

// sources lists the samples, after the user's own file if one is open.
func (c *Toolbar) sources() []study.Choice {
	var choices []study.Choice
	if source := c.Page.Study.Source; source.Sample == "" {
		choices = append(choices, study.Choice{Label: source.Name})
	}
	for _, sample := range samples.All {
		choices = append(choices, study.Choice{Value: sample.Name, Label: sample.Title})
	}
	return choices
}

func (*Toolbar) algorithms() []study.Choice { return study.Find("algorithm").Choices }
