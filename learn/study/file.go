package study

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"coppice/learn/progress"
	"coppice/learn/read"
	"coppice/learn/table"
)

// A study file is one line of JSON, then a line for each row, then the bytes of any test file.
// Cells are numbers or positions among the levels, so opening one guesses nothing and can never change its table.
const (
	fileMagic   = `{"format":"coppice-study"`
	fileVersion = 1
)

// File is a whole study.
type File struct {
	Table    *table.Table
	Settings Settings
	// Identifiers names the columns that looked like identifiers when the table was first read.
	Identifiers []string
	// Usual is how the source spelt numbers and dates, which typed cells follow.
	Usual    read.Usual
	TestName string
	Test     []byte
}

type fileHeader struct {
	Format      string       `json:"format"`
	Version     int          `json:"version"`
	Settings    Settings     `json:"settings"`
	Identifiers []string     `json:"identifiers"`
	Usual       read.Usual   `json:"spelling,omitzero"`
	Columns     []fileColumn `json:"columns"`
	Rows        int          `json:"rows"`
	TestName    string       `json:"testName,omitempty"`
	TestBytes   int          `json:"testBytes,omitempty"`
}

type fileColumn struct {
	table.Field
	Declared bool           `json:"declared,omitempty"`
	Strays   map[int]string `json:"strays,omitempty"`
}

// IsFile reports whether the bytes are meant to be a study file.
func IsFile(data []byte) bool { return bytes.HasPrefix(data, []byte(fileMagic)) }

// Bytes writes the file.
func (f *File) Bytes() ([]byte, error) {
	header := fileHeader{"coppice-study", fileVersion, f.Settings, f.Identifiers, f.Usual, nil, f.Table.Rows(), f.TestName, len(f.Test)}
	for _, column := range f.Table.Columns {
		header.Columns = append(header.Columns, fileColumn{column.Field, column.Declared, column.Strays})
	}
	data, err := json.Marshal(header)
	for row := range f.Table.Rows() {
		separator := byte('\n')
		for _, column := range f.Table.Columns {
			switch data, separator = append(data, separator), ','; {
			case column.IsMissing(row):
			case column.Kind == table.Category:
				data = strconv.AppendInt(data, int64(column.Codes[row]), 10)
			default:
				data = strconv.AppendFloat(data, column.Numbers[row], 'g', -1, 64)
			}
		}
	}
	return append(append(data, '\n'), f.Test...), err
}

// ErrFile is wrapped by the errors of reading a study file.
var ErrFile = errors.New("the study file is damaged or cut short")

// ReadFile reads a study file of this version or any earlier one.
func ReadFile(ctx context.Context, data []byte) (*File, error) {
	line, data, _ := bytes.Cut(data, []byte("\n"))
	var header fileHeader
	err := json.Unmarshal(line, &header)
	if header.Version > fileVersion {
		return nil, fmt.Errorf("the study has version %d, and this Coppice reads up to %d: reload the page to update it", header.Version, fileVersion)
	}
	// Each cell ends in a byte, so a header cannot ask for more memory than the file is large.
	if err != nil || len(header.Columns) == 0 || header.Rows < 0 || header.Rows > len(data)/len(header.Columns) {
		return nil, ErrFile
	}
	if err := table.CheckShape(header.Rows, len(header.Columns)); err != nil {
		return nil, err
	}
	file := &File{Table: &table.Table{}, Settings: header.Settings, Identifiers: append([]string{}, header.Identifiers...), Usual: header.Usual, TestName: header.TestName}
	for _, saved := range header.Columns {
		if err := addColumn(file.Table, saved, header.Rows); err != nil {
			return nil, err
		}
	}
	if file.Test, err = readRows(ctx, file.Table, data); err == nil && len(file.Test) != header.TestBytes {
		err = ErrFile
	}
	if err == nil {
		_, err = file.Settings.Config()
	}
	return file, err
}

func addColumn(t *table.Table, saved fileColumn, rows int) error {
	column := &table.Column{Field: table.Field{Name: saved.Name, Kind: saved.Kind}, Declared: saved.Declared}
	switch {
	case t.Index(saved.Name) >= 0:
		return ErrFile
	case saved.Kind == table.Category:
		column.Levels, column.Codes = saved.Levels, make([]int32, rows)
	case saved.Kind == table.Number || saved.Kind == table.Date:
		column.Strays, column.Numbers = saved.Strays, make([]float64, rows)
	default:
		return ErrFile
	}
	t.Columns = append(t.Columns, column)
	return nil
}

func readRows(ctx context.Context, t *table.Table, data []byte) (rest []byte, err error) {
	const cellsPerReport = 1 << 14
	for row := range t.Rows() {
		if row%(cellsPerReport/len(t.Columns)) == 0 {
			if err := progress.Report(ctx, float64(row)/float64(t.Rows())); err != nil {
				return nil, err
			}
		}
		for i, column := range t.Columns {
			separator := byte(',')
			if i == len(t.Columns)-1 {
				separator = '\n'
			}
			end := bytes.IndexByte(data, separator)
			if end < 0 || !readCell(column, row, data[:end]) {
				return nil, fmt.Errorf("%w at row %d", ErrFile, row+1)
			}
			data = data[end+1:]
		}
	}
	return data, nil
}

func readCell(column *table.Column, row int, text []byte) (ok bool) {
	value, err := math.NaN(), error(nil)
	if len(text) > 0 {
		value, err = strconv.ParseFloat(string(text), 64)
	}
	switch {
	case err != nil || math.IsInf(value, 0):
		return false
	case column.Kind != table.Category:
		column.Numbers[row] = value
	case math.IsNaN(value):
		column.Codes[row] = table.Missing
	case value < 0 || value >= float64(len(column.Levels)):
		return false
	default:
		column.Codes[row] = int32(value)
	}
	return true
}
