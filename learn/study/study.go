// Package study describes what a user has chosen: a source, the edits made to it, and settings.
// Everything else is computed from that.
//
// Each option is declared once, in [Options]. The page's controls and the command's flags follow from it.
package study

import (
	"fmt"
	"maps"
	"slices"

	"coppice/learn"
	"coppice/learn/read"
)

// Settings holds the options that a user has set, as text by key. An absent or empty one has its default.
type Settings map[string]string

// Config is settings in the form that the reader and the learner take.
type Config struct {
	Read  read.Options
	Learn learn.Options
}

// With returns a copy with one option changed.
func (s Settings) With(key, value string) Settings {
	changed := Settings{}
	maps.Copy(changed, s)
	if changed[key] = value; value == "" {
		delete(changed, key)
	}
	return changed
}

// Only returns the settings of the given groups.
func (s Settings) Only(groups ...Group) Settings {
	return s.filter(func(option *Option) bool { return slices.Contains(groups, option.Group) })
}

// Applicable leaves out the settings that the others make pointless, such as one for another algorithm.
func (s Settings) Applicable() Settings {
	return s.filter(func(option *Option) bool { return option.AppliesTo(s) })
}

// ForColumns drops the names of columns that the table no longer has.
func (s Settings) ForColumns(exists func(name string) bool) Settings {
	for key, value := range s.Only(Columns) {
		switch control := Find(key).Control; {
		case control == Column && !exists(value):
			s = s.With(key, "")
		case control == List:
			names, _ := SplitList(value) // Config reports a malformed list.
			s = s.With(key, JoinList(slices.DeleteFunc(names, func(name string) bool { return !exists(name) })))
		}
	}
	return s
}

func (s Settings) filter(keep func(*Option) bool) Settings {
	kept := Settings{}
	for key, value := range s {
		if option := Find(key); option != nil && keep(option) {
			kept[key] = value
		}
	}
	return kept
}

// Value returns the option's value in effect.
func (s Settings) Value(key string) string {
	if value := s[key]; value != "" {
		return value
	}
	return Find(key).Default
}

// Config checks the settings. An error says what to use instead.
func (s Settings) Config() (Config, error) {
	var config Config
	for _, key := range slices.Sorted(maps.Keys(s)) {
		if Find(key) == nil {
			return config, fmt.Errorf("there is no option %q", key)
		}
	}
	for _, option := range Options {
		if value := s.Value(option.Key); value != "" {
			if err := option.set(&config, value); err != nil {
				return config, fmt.Errorf("%s cannot be %q: %w", option.Key, value, err)
			}
		}
	}
	for _, option := range Options {
		if s[option.Key] != "" && !option.AppliesTo(s) {
			return config, fmt.Errorf("%s %s", option.Key, option.needs.otherwise)
		}
	}
	return config, nil
}
