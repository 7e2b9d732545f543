package study

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"coppice/learn/table"
	"coppice/learn/words"
)

// Group is a heading that options are listed under.
type Group string

// Control is the kind of value that an option takes.
type Control uint8

// The controls.
const (
	OneOf   Control = iota // One of Choices.
	Switch                 // "true" or "false".
	Figure                 // A number.
	Column                 // The name of a column.
	Rows                   // Row numbers and ranges.
	Records                // A line of items for each of some columns.
	List                   // Names or values, separated by commas.
)

// Choice is a value of an option, and its name in the page.
type Choice struct{ Value, Label string }

// Option declares one setting.
type Option struct {
	// Key names the option in a flag and in a saved study.
	Key, Label, Help string
	Group            Group
	Control          Control
	Choices          []Choice
	// Default is the value when none is set. If there is none, Unset says what that means.
	Default, Unset string

	needs need
	set   func(*Config, string) error
}

// need is a condition on another option.
type need struct {
	key    string
	values []string
}

var byKey = func() map[string]*Option {
	options := map[string]*Option{}
	for _, option := range Options {
		options[option.Key] = option
	}
	return options
}()

// Find returns the option with the key, or nil.
func Find(key string) *Option { return byKey[key] }

// AppliesTo reports whether the option has any effect beside the given settings.
func (o *Option) AppliesTo(settings Settings) bool {
	if settings["tune"] == "true" && o.needs.key != "" && settings[o.Key] != "" && settings[o.needs.key] == "" && settings.fromTool(o.needs.key) == "" {
		return true // Tuning searches only where it applies.
	}
	return o.needs.key == "" || slices.Contains(o.needs.values, settings.Value(o.needs.key))
}

// NotApplicable says what the option needs.
func (o *Option) NotApplicable() error {
	return fmt.Errorf("%s does not apply here: set %s to %s, or leave it out", o.Key, o.needs.key, words.Join(o.needs.values, "or"))
}

// Describe writes a value as the page names it, such as "Maximum depth: 3".
func (o *Option) Describe(value string) string {
	if o.Control == Switch && value == "true" {
		return o.Label
	}
	return o.Label + ": " + o.Name(value)
}

// Name returns a value's label, or what having none means.
func (o *Option) Name(value string) string {
	value = cmp.Or(value, o.Default, o.Unset)
	for _, choice := range o.Choices {
		if choice.Value == value {
			return choice.Label
		}
	}
	if o.Control == Switch {
		return map[string]string{"true": "yes", "false": "no"}[value]
	}
	return value
}

// Check reports whether the option can take the value.
func (o *Option) Check(value string) error {
	if value == "" {
		return nil
	}
	return o.set(new(Config), value)
}

func (o Option) onlyWith(key string, values ...string) Option {
	o.needs = need{key, values}
	return o
}

func oneOf[T ~string](o Option, field func(*Config) *T, choices ...Choice) *Option {
	o.Control, o.Choices = OneOf, choices
	o.set = func(config *Config, text string) error {
		values := make([]string, len(choices))
		for i, choice := range choices {
			values[i] = choice.Value
		}
		if !slices.Contains(values, text) {
			return errors.New("use " + words.Join(values, "or"))
		}
		*field(config) = T(text)
		return nil
	}
	return &o
}

func toggle(o Option, field func(*Config) *bool) *Option {
	o.Control, o.Default = Switch, "false"
	o.set = func(config *Config, text string) error {
		if text != "true" && text != "false" {
			return errors.New("use true or false")
		}
		*field(config) = text == "true"
		return nil
	}
	return &o
}

// unbounded is the upper limit of a figure that has none to speak of.
const unbounded = math.MaxInt32

func figure[T int | float64](o Option, field func(*Config) *T, least, most T) *Option {
	o.Control = Figure
	advice := "use a number"
	if half := 0.5; T(half) == 0 {
		advice = "use a whole number"
	}
	if most == unbounded {
		advice += fmt.Sprintf(" from %v up", least)
	} else {
		advice += fmt.Sprintf(" from %v to %v", least, most)
	}
	o.set = func(config *Config, text string) error {
		value, ok := table.Number.Parse(strings.TrimSpace(text))
		if !ok || value < float64(least) || value > float64(most) && most != unbounded || float64(T(value)) != value {
			return errors.New(advice)
		}
		*field(config) = T(value)
		return nil
	}
	return &o
}

func column(o Option, field func(*Config) *string) *Option {
	o.Control = Column
	o.set = func(config *Config, text string) error {
		*field(config) = text
		return nil
	}
	return &o
}

func list(o Option, field func(*Config) *[]string) *Option {
	o.Control = List
	o.set = func(config *Config, text string) (err error) {
		*field(config), err = SplitList(text)
		return err
	}
	return &o
}
