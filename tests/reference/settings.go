package reference

import (
	"testing"

	"coppice/learn"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
)

// Config returns what the settings mean, or fails the test.
func Config(t testing.TB, settings study.Settings) study.Config {
	t.Helper()
	config, err := settings.Config()
	fixture.Must(t, err)
	return config
}

// Fit fits a tree as the command would with these settings.
func Fit(t testing.TB, data *table.Table, settings study.Settings) *learn.Tree {
	t.Helper()
	return fixture.Fit(t, data, Config(t, settings).Learn)
}
