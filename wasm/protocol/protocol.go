// Package protocol defines the messages between the page and its worker.
//
// A request says what the page wants to show. The worker works out what that changes, and replies with
// each part as soon as it has it. So a new worker needs nothing but the latest request and every edit.
package protocol

import (
	"coppice/learn"
	"coppice/learn/draw"
	"coppice/learn/study"
	"coppice/learn/table"
)

// File is the content of a user's file. It crosses to a worker as a Blob, beside the message.
type File interface {
	Bytes() ([]byte, error)
}

// Source is where a table comes from: a sample or a file.
type Source struct {
	// ID differs between any two sources of a visit.
	ID     int
	Name   string
	Sample string
	File   File `json:"-"`
}

// Edit is a change to the table, with a number that no other edit of the visit has.
type Edit struct {
	ID int
	table.Edit
}

// Request is the page's wish. It replaces every earlier one.
type Request struct {
	// Version changes with the source, the edits or the settings, and makes older replies void.
	Version int
	Source  Source
	// The edits are the first Kept of the previous request's, and then Edits.
	Kept     int
	Edits    []Edit
	Settings study.Settings
	// Paused asks the worker to stop computing until the next version.
	Paused bool

	Open     map[draw.Key]bool
	Selected draw.Key
	Window   Window
}

// Window is the cells in view: rows from Row, and columns from Column.
type Window struct {
	Row, Rows, Column, Columns int
}

// Reply holds the parts that are new.
type Reply struct {
	Version  int
	Table    *Table    `json:",omitempty"`
	Cells    *Cells    `json:",omitempty"`
	Tree     *Tree     `json:",omitempty"`
	Picture  *Picture  `json:",omitempty"`
	Node     *Node     `json:",omitempty"`
	Score    *float64  `json:",omitempty"`
	Progress *Progress `json:",omitempty"`
	Failure  *Failure  `json:",omitempty"`
	// Done says that nothing more is coming for this version.
	Done bool `json:",omitempty"`
}

// Stage is a step of the worker's job.
type Stage string

// The stages, named as the page shows them.
const (
	Reading Stage = "Reading"
	Growing Stage = "Growing"
	Scoring Stage = "Scoring"
)

// Progress says how far a long stage is, from 0 to 1.
type Progress struct {
	Stage Stage
	Done  float64
}

// Failure is why a stage gave no result. After one in Reading, the worker still has its earlier table.
type Failure struct {
	Stage   Stage
	Message string
	Remedy  *Remedy
}

// Remedy is a change of settings with which a refused file would open.
type Remedy struct {
	Label    string
	Settings study.Settings
}

// Table describes the table without its cells.
type Table struct {
	Rows    int
	Columns []Column
	Task    learn.Task
	Notes   []string
}

// Column is a field without its levels.
type Column struct {
	table.Field
	Role learn.Role
	// Width is how many pixels its cells need.
	Width int
}

// Cells is the text of the cells of a window, by row.
type Cells struct {
	Window
	Text [][]string
	// Strays lists the row and column of each word found among numbers.
	Strays [][2]int
}

// Tree sums up a fitted tree.
type Tree struct {
	Leaves, Depth int
	Classes       []Class
	// Milliseconds is how long the fit took, sorting included.
	Milliseconds float64
}

// Class is a class and its colour.
type Class struct{ Name, Colour string }

// Picture is the tree as SVG.
type Picture struct {
	SVG           string
	Width, Height float64
}

// Node describes the selected node.
type Node struct {
	Key draw.Key
	// Title is the column that it tests, or its answer.
	Title  string
	IsLeaf bool
	// Path holds the conditions that lead to it.
	Path   []string
	Counts []float64
	Facts  []Fact
	// Remark says why it is a leaf, or what tied with its test.
	Remark string
}

// Fact is a named figure.
type Fact struct{ Name, Value string }
