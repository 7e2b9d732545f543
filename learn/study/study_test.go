package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"coppice/learn/study"
)

func ExampleSettings_Config() {
	config, _ := study.Settings{"algorithm": "c45", "max-depth": "3"}.Config()
	fmt.Println(config.Learn.Algorithm.Title(), config.Learn.MaxDepth)
	_, err := study.Settings{"max-depth": "deep"}.Config()
	fmt.Println(err)
	// Output:
	// C4.5 3
	// max-depth cannot be "deep": use a whole number from 1 up
}

func TestABadSettingSaysWhatToUse(t *testing.T) {
	for want, settings := range map[string]study.Settings{
		"use gini, entropy or squared-error": {"criterion": "variance"},
		"use a whole number from 1 up":       {"max-depth": "2.5"},
		"use a number from 2 up":             {"min-split": "1"},
		"set algorithm to c45":               {"any-gain": "true"},
		`no option "depth"`:                  {"depth": "2"},
	} {
		if _, err := settings.Config(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", settings, err, want)
		}
	}
}

func TestEveryDefaultAndChoiceIsValid(t *testing.T) {
	for _, option := range study.Options {
		for _, choice := range append([]study.Choice{{Value: option.Default}}, option.Choices...) {
			if err := option.Check(choice.Value); err != nil || study.Find(option.Key) != option {
				t.Errorf("%s = %q: %v", option.Key, choice.Value, err)
			}
		}
	}
}

func TestListsKeepAwkwardNames(t *testing.T) {
	names := []string{"a,b", `R&D "core"`, "two\nlines", "纹理"}
	if got, err := study.SplitList(study.JoinList(names)); err != nil || !slices.Equal(got, names) {
		t.Errorf("got %q, %v", got, err)
	}
}
