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
)

// readTable reads a file, or standard input for "-", and passes on the reader's notes.
func readTable(ctx context.Context, path, encoding string, options read.Options, std streams) (*read.Result, error) {
	data, err := readBytes(path, std.in)
	if err != nil {
		return nil, err
	}
	if encoding != "" {
		if data, err = charset.Decode(data, encoding); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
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
