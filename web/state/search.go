package state

import (
	"strings"

	"coppice/learn/eval"
	"coppice/learn/study"
	"coppice/wasm/protocol"
)

// Search is a grid search: the options that the user has picked, and the result.
type Search struct {
	page *Page
	// Axes has the rows of the heat map and then its columns. The second may have no key.
	Axes    [2]DraftAxis
	Grid    *eval.Grid
	Problem string

	asked protocol.Search
	// of is the study that the grid is for.
	of Study
}

// DraftAxis is an option and its values as typed.
type DraftAxis struct{ Key, Values string }

var suggestedValues = map[string]string{
	"criterion": "gini, entropy", "max-depth": "2, 3, 5, 7, 9", "max-leaves": "4, 8, 16, 32, 64", "min-split": "2, 10, 30, 100",
	"min-leaf": "1, 3, 10, 30", "min-gain": "0, 0.001, 0.01, 0.1", "min-variation": "0, 0.05, 0.1, 0.2",
	"prune-share": "0.2, 0.33, 0.5", "confidence": "0.01, 0.05, 0.25, 0.5", "alpha": "0, 0.0003, 0.001, 0.003, 0.01",
}

// Vary puts an option on an axis, with values to start from.
func (s *Search) Vary(axis int, key string) {
	values := suggestedValues[key]
	if option := study.Find(key); option != nil && values == "" {
		choices := []string{"false", "true"}
		if option.Control == study.OneOf {
			choices = nil
		}
		for _, choice := range option.Choices {
			choices = append(choices, choice.Value)
		}
		values = strings.Join(choices, ", ")
	}
	s.Axes[axis] = DraftAxis{key, values}
}

// Running reports whether a search has been asked for and has not ended.
func (s *Search) Running() bool { return s.asked.ID != 0 }

// Run starts the search.
func (s *Search) Run() {
	s.asked, s.of, s.Grid, s.Problem = protocol.Search{ID: s.page.newID()}, s.page.Study, nil, ""
	s.of.Settings = s.page.Settings().With("tune", "") // What pressing a cell starts from.
	for _, axis := range s.Axes {
		if axis.Key != "" {
			s.asked.Axes = append(s.asked.Axes, eval.NewAxis(axis.Key, axis.Values))
		}
	}
	s.page.Busy = true
	s.page.send()
}

func (s *Search) receive(reply protocol.Reply) {
	if reply.Grid != nil {
		s.Grid, s.asked = reply.Grid, protocol.Search{}
	}
}

func (s *Search) fail(message string) { s.Problem, s.asked = message, protocol.Search{} }

// follow drops the grid unless the study differs from its own only in the options that it varies.
func (s *Search) follow(current Study) {
	s.asked, s.Problem = protocol.Search{}, ""
	if s.Grid == nil {
		return
	}
	varied := s.Grid.Cells[0].Settings
	searched := s.of
	current.Settings, searched.Settings = current.Settings.Merged(varied), searched.Settings.Merged(varied)
	if !current.same(searched) {
		s.Grid = nil
	}
}
