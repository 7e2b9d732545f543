package read

import (
	"errors"
	"fmt"
)

// The causes of failure, for errors.Is.
var (
	ErrEmpty    = errors.New("no data")
	ErrEncoding = errors.New("wrong text encoding")
	ErrFormat   = errors.New("not a table in text")
	ErrWorkbook = errors.New("a workbook")
	ErrRagged   = errors.New("wrong number of cells")
	ErrQuote    = errors.New("unclosed quote")
	ErrARFF     = errors.New("invalid ARFF")
	ErrOption   = errors.New("option does not fit")
	ErrLimit    = errors.New("over a limit")
)

// Error says why a file cannot be read.
type Error struct {
	// Cause is one of the Err values.
	Cause error
	// Line counts from 1. It is 0 when no one line is at fault.
	Line int
	// Message is for the user, and names the line.
	Message string
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.Cause }

// fail returns an Error. Given a line, the message goes on from "line 7 ".
func fail(cause error, line int, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if line > 0 {
		message = fmt.Sprintf("line %d %s", line, message)
	}
	return &Error{Cause: cause, Line: line, Message: message}
}
