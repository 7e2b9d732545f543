package read

import (
	"slices"

	"coppice/learn/words"
)

// isMissing reports whether a cell of any column says that it has no value.
// Letter case counts: Na is sodium, and Nan is a name.
func isMissing(cell string) bool {
	switch cell {
	case "", "?", "NA", "N/A", "n/a", "N/a", "<NA>", "NaN", "nan", "NAN", "NaT", "null", "NULL", "Null", `\N`,
		"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#GETTING_DATA":
		return true
	}
	return false
}

func isMissingCategory(cell string, keep []string) bool {
	return cell == "" || isMissing(cell) && !slices.Contains(keep, cell)
}

// isMissingMeasure adds the spellings that mean missing only among numbers or dates.
func isMissingMeasure(cell string) bool {
	switch cell {
	case "-", "--", "–", "—", ".", "..", "na", "n.a.", "N.A.",
		"inf", "+inf", "-inf", "Inf", "+Inf", "-Inf", "Infinity", "-Infinity", "∞", "-∞":
		return true
	}
	return isMissing(cell)
}

// tally counts texts, and remembers the order in which they came.
type tally struct {
	texts  []string
	counts []int
}

// add is for a few distinct texts, as it searches them in turn.
func (t *tally) add(text string, times int) {
	for i, known := range t.texts {
		if known == text {
			t.counts[i] += times
			return
		}
	}
	t.texts, t.counts = append(t.texts, text), append(t.counts, times)
}

func (r *reader) noteMissing() {
	var items []string
	advice := ""
	for i, spelling := range r.missing.texts {
		if spelling == "" {
			items = append(items, words.Count(r.missing.counts[i], "empty cell"))
			continue
		}
		items = append(items, quote(spelling)+" in "+words.Count(r.missing.counts[i], "cell"))
		advice = "; to make a spelling a category value, list it in keep"
	}
	if items != nil {
		r.notes.add("Read as missing: %s"+advice+".", words.Join(items, "and"))
	}
}
