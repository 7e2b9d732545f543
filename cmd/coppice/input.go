package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"coppice/learn/read"
	"coppice/learn/read/charset"
	"coppice/learn/read/xlsx"
	"coppice/learn/study"
)

// source says how files become text. The encoding is for text files and the sheet for workbooks, so one command may take both.
type source struct{ encoding, sheet string }

// readTable reads a file, or standard input for "-", and passes on the reader's notes.
func readTable(ctx context.Context, path string, from source, options read.Options, std streams) (*read.Result, error) {
	data, err := readBytes(path, std.in)
	if err != nil {
		return nil, err
	}
	switch {
	case study.IsFile(data):
		err = errors.New("this is a saved study: open it in the playground, and download its table as CSV")
	case read.IsWorkbook(data):
		data, err = sheetText(data, from.sheet, len(options.Like) > 0, func(note string) { std.note(path + ": " + note) })
	case from.encoding != "":
		data, err = charset.Decode(data, from.encoding)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	result, err := read.Table(ctx, data, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, note := range result.Notes {
		std.note(path + ": " + note)
	}
	return result, nil
}

// sheetText returns a workbook's sheet. The name may be meant for
// the training file, so a file that follows it may have one sheet of any name.
func sheetText(data []byte, sheet string, followsTraining bool, note func(string)) ([]byte, error) {
	book, err := xlsx.Open(data)
	if err != nil {
		return nil, err
	}
	name, err := book.Find(sheet)
	if err != nil && followsTraining && len(book.Sheets) == 1 {
		name = book.Sheets[0].Name
		note(fmt.Sprintf("Found no sheet %q, so read the only one, %q.", sheet, name))
	} else if err != nil {
		return nil, fmt.Errorf("%w; choose one with --sheet", err)
	}
	return book.Text(name)
}

func readBytes(path string, stdin io.Reader) ([]byte, error) {
	if path == "-" {
		return readStream(stdin)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if err := read.CheckSize(info.Size()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return os.ReadFile(path)
}

// readStream stops as soon as the input is over the limit.
func readStream(in io.Reader) ([]byte, error) {
	var data bytes.Buffer
	for {
		if _, err := io.CopyN(&data, in, 1<<20); errors.Is(err, io.EOF) {
			return data.Bytes(), nil
		} else if err := cmp.Or(err, read.CheckSize(int64(data.Len()))); err != nil {
			return nil, err
		}
	}
}
