package main

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"coppice/learn"
	"coppice/learn/export"
	"coppice/learn/study"
	"coppice/learn/table"
)

func predict(ctx context.Context, arguments []string, std streams) error {
	line := newCommandLine("predict MODEL.json FILE [options]")
	line.addOptions(study.Reading)
	files, err := line.parse(arguments, 2, 2, std.out)
	if err != nil {
		return err
	}
	config, err := line.settings.Config()
	if err != nil {
		return err
	}
	model, err := os.ReadFile(files[0])
	if err != nil {
		return err
	}
	tree, err := learn.ReadModel(model)
	if err != nil {
		return fmt.Errorf("%s: %w", files[0], err)
	}
	config.Read.Like, config.Read.Target, config.Read.Text = tree.Columns, tree.Columns[tree.Target].Name, true
	file, err := readTable(ctx, files[1], line.encoding, config.Read, std)
	if err != nil {
		return err
	}
	predictor, err := tree.Bind(file.Table)
	if err != nil {
		return fmt.Errorf("%s: %w", files[1], err)
	}
	return export.CSV(std.out, append(file.Table.Names(), predictionName(file.Table)), func(yield func([]string) bool) {
		var line []string
		for row, cells := range file.Text {
			if line = append(append(line[:0], cells...), predictor.Text(row)); !yield(line) {
				return
			}
		}
	})
}

// predictionName avoids the name of a column that an earlier prediction added.
func predictionName(t *table.Table) string {
	name := "prediction"
	for n := 2; t.Index(name) >= 0; n++ {
		name = "prediction " + strconv.Itoa(n)
	}
	return name
}
