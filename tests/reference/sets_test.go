package reference_test

import (
	"slices"
	"strings"
	"testing"

	"coppice/learn"
	"coppice/learn/read"
	"coppice/learn/study"
	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

// wekaSamples are the sets that need Weka installed. Only the build tag peers brings them in.
var (
	wekaSamples     = []string{"weather.nominal", "weather.numeric", "contact-lenses", "iris", "labor", "vote", "diabetes", "cpu"}
	withWekaSamples bool
)

// onSet runs a test on the named set, read as the settings say, with the settings that choose its columns added.
func onSet(t *testing.T, title, name string, settings study.Settings, test func(*testing.T, *table.Table, study.Settings)) {
	t.Helper()
	if slices.Contains(wekaSamples, name) && !withWekaSamples {
		return
	}
	t.Run(title, func(t *testing.T) {
		t.Parallel()
		switch name {
		case "people", "watermelon":
			test(t, fixture.Sample(t, name), settings)
		case "watermelon-2.0-alpha", "watermelon-3.0":
			data := reference.EnglishWatermelon(t, name+"-zh.csv")
			test(t, &table.Table{Columns: data.Columns[1:]}, settings)
		case "adult":
			settings = settings.With("names", adultColumns)
			test(t, readData(t, "adult.data", reference.Config(t, settings).Read), settings)
		case "titanic":
			settings = settings.Merged(study.Settings{"target": "Survived", "ignore": "PassengerId,Name,Ticket,Cabin"})
			test(t, readData(t, "titanic-train.csv", reference.Config(t, settings).Read), settings)
		case "hr":
			test(t, readData(t, "HR_comma_sep.csv", reference.Config(t, settings).Read), settings.With("target", "left"))
		default:
			test(t, reference.WekaSample(t, name), settings)
		}
	})
}

const adultColumns = "age,workclass,fnlwgt,education,education_num,marital_status,occupation,relationship,race,sex," +
	"capital_gain,capital_loss,hours_per_week,native_country,annual_salary"

func readData(t *testing.T, name string, options read.Options) *table.Table {
	t.Helper()
	result, err := read.Table(t.Context(), fixture.Bytes(t, fixture.DataPath(t, name)), options)
	fixture.Must(t, err)
	return result.Table
}

func adultTest(t *testing.T, training *table.Table, settings study.Settings) *table.Table {
	t.Helper()
	options := reference.Config(t, settings).Read
	options.Like = training.Schema()
	return readData(t, "adult.test", options)
}

func checkRight(t *testing.T, tree *learn.Tree, data *table.Table, want int) {
	t.Helper()
	predictor, err := tree.Bind(data)
	fixture.Must(t, err)
	right := 0
	for row := range data.Rows() {
		if predictor.Text(row) == data.Columns[tree.Target].Text(row) {
			right++
		}
	}
	if right != want {
		t.Errorf("%d of %d rows are right, want %d", right, data.Rows(), want)
	}
}

func checkLeaves(t *testing.T, tree *learn.Tree, want int) {
	t.Helper()
	if leaves, _ := tree.Size(); leaves != want {
		t.Errorf("the tree has %d leaves, want %d", leaves, want)
	}
}

// checkWhole fails unless every node was compared and agrees, with no more ties than are allowed.
func checkWhole(t *testing.T, c *reference.Comparison, ties int) {
	t.Helper()
	if differences := c.Differences(); len(differences) > 0 || c.Compared != c.Nodes || c.Nodes == 0 || c.Ties > ties {
		t.Errorf("%d of %d nodes compared, with %d ties:\n%s", c.Compared, c.Nodes, c.Ties, strings.Join(differences, "\n"))
	}
}
