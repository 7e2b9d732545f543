//go:build peers

package peers

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"coppice/learn/table"
	"coppice/tests/fixture"
	"coppice/tests/reference"
)

// answer is what a driver prints for a job. Pruned is set if the peer can show its tree both before and after pruning.
type answer[Tree any] struct {
	Grown, Pruned *Tree
	Predictions   reference.Predictions
}

// ask runs a driver once on all the jobs.
func ask[Tree any](t *testing.T, jobs []*job, program string, arguments ...string) []answer[Tree] {
	t.Helper()
	folder := t.TempDir()
	save := func(name string, text []byte) {
		fixture.Must(t, os.WriteFile(filepath.Join(folder, name), text, 0o600))
	}
	var options []byte
	for i, j := range jobs {
		options = append(options, strings.Join(j.options, " ")+"\n"...)
		save(strconv.Itoa(i)+".train", tableText(j.train))
		save(strconv.Itoa(i)+".new", tableText(j.new))
	}
	save("jobs.txt", options)

	var complaints bytes.Buffer
	driver := exec.CommandContext(t.Context(), program, append(arguments, folder)...)
	driver.Stderr = &complaints
	output, err := driver.Output()
	if err != nil {
		t.Fatalf("%s stopped after %d jobs: %v (make test-peers installs the peers)\n%s", program, bytes.Count(output, []byte("\n")), err, &complaints)
	}
	answers, decoder := make([]answer[Tree], len(jobs)), json.NewDecoder(bytes.NewReader(output))
	for i := range answers {
		if err := decoder.Decode(&answers[i]); err != nil {
			t.Fatalf("%s: %v", jobs[i].name, err)
		}
	}
	return answers
}

func tableText(data *table.Table) []byte {
	var text []byte
	line := func(cell func(*table.Column) string) {
		for _, column := range data.Columns {
			text = append(append(text, cell(column)...), '\t')
		}
		text[len(text)-1] = '\n'
	}
	line(func(column *table.Column) string { return column.Name })
	line(func(column *table.Column) string { return strings.Join(column.Levels, "|") })
	for row := range data.Rows() {
		line(func(column *table.Column) string {
			if column.Kind == table.Category || column.IsMissing(row) {
				return column.Text(row)
			}
			return strconv.FormatFloat(column.Numbers[row], 'x', -1, 64)
		})
	}
	return text
}
