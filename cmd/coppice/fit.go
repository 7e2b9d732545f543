package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"coppice/learn"
	"coppice/learn/draw"
	"coppice/learn/export"
)

var treeFormats = map[string]func(io.Writer, *learn.Tree) error{
	"text": export.Text,
	"json": func(w io.Writer, tree *learn.Tree) error { return json.NewEncoder(w).Encode(tree) },
	"svg": func(w io.Writer, tree *learn.Tree) error {
		_, err := io.WriteString(w, draw.Tree(tree, draw.View{}).SVG)
		return err
	},
}

func fit(ctx context.Context, arguments []string, std streams) error {
	line := newCommandLine("fit FILE [options]")
	line.addOptions()
	format := line.String("format", "text", "`text|json|svg`What to write; json is the saved model. Default: text.")
	files, err := line.parse(arguments, 1, 1, std.out)
	if err != nil {
		return err
	}
	write, known := treeFormats[*format]
	if !known {
		return fmt.Errorf("format cannot be %q: use text, json or svg", *format)
	}
	config, err := line.settings.Config()
	if err != nil {
		return err
	}
	file, err := readTable(ctx, files[0], line.encoding, config.Read, std)
	if err != nil {
		return err
	}
	roles, err := learn.AssignRoles(file.Table, config.Learn)
	if err != nil {
		return err
	}
	std.note(roles.Notes...)
	tree, err := learn.Fit(ctx, file.Table, config.Learn)
	if err != nil {
		return err
	}
	return write(std.out, tree)
}
