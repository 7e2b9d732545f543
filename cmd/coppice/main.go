// Command coppice fits decision trees, predicts with them, and serves the playground.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `Usage:
  coppice fit FILE [options]         learn a tree from a CSV, TSV or ARFF file
  coppice score FILE [options]       say how good that tree is on rows that it has not seen
  coppice predict MODEL.json FILE    write the rows as CSV, plus a column "prediction"
  coppice serve [DIR]                serve the playground (default: dist) on localhost

FILE may be - for standard input. "coppice COMMAND --help" lists a command's options.
`

// streams are a command's input, its results, and its notes and errors.
type streams struct {
	in         io.Reader
	out, notes io.Writer
}

func (s streams) note(notes ...string) {
	for _, note := range notes {
		_, _ = fmt.Fprintln(s.notes, "note:", note) // Nothing can be done about a broken standard error.
	}
}

func main() {
	if err := run(context.Background(), os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr}); err != nil {
		fmt.Fprintln(os.Stderr, "coppice:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, arguments []string, std streams) error {
	if len(arguments) == 0 {
		return fmt.Errorf("name a command\n\n%s", usage)
	}
	var err error
	switch command, rest := arguments[0], arguments[1:]; command {
	case "fit":
		err = fit(ctx, rest, std)
	case "score":
		err = score(ctx, rest, std)
	case "predict":
		err = predict(ctx, rest, std)
	case "serve":
		err = serve(ctx, rest, std)
	case "help", "-h", "-help", "--help":
		_, err = io.WriteString(std.out, usage)
	default:
		err = fmt.Errorf("there is no command %q\n\n%s", command, usage)
	}
	if errors.Is(err, flag.ErrHelp) {
		return nil
	}
	return err
}
