// Package samples holds the tables that the playground offers.
package samples

import "embed"

//go:embed *.csv
var files embed.FS

// Sample describes one table.
type Sample struct {
	Name, Title string
	// Credit says where the table comes from.
	Credit string
}

// All lists the samples. The playground opens on the first.
var All = []Sample{
	{"weather", "Weather", "Fourteen days, and whether to play. From J. R. Quinlan, Induction of Decision Trees (1986)."},
	{"weather-numeric", "Weather, with numbers", "The same days with measured temperature and humidity. From Witten and Frank, Data Mining."},
	{"watermelon", "Watermelon", "Is the melon good? Data set 2.0 of Zhou Zhihua, Machine Learning (2016), in English."},
	{"people", "People", "Seventeen people, with one numeric column. From a tutorial on aibydoing.com."},
	{"lenses", "Contact lenses", "Which lenses to fit, in three classes. From J. Cendrowska, PRISM (1987)."},
}

// Bytes returns a sample's CSV file.
func Bytes(name string) ([]byte, error) { return files.ReadFile(name + ".csv") }
