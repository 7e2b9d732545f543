// Package charset turns text in a named legacy encoding into UTF-8.
//
// It stands apart from package read because its tables are large.
package charset

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"coppice/learn/read"
)

// Decode converts data from the encoding that browsers know by that name, such as "gbk" or
// "windows-1252". A byte order mark overrules the name. Errors are of type *read.Error.
func Decode(data []byte, name string) ([]byte, error) {
	text, err := Show(data, name)
	if err != nil {
		return nil, err
	}
	// If nothing has changed, any U+FFFD is the file's own.
	at := bytes.IndexRune(text, utf8.RuneError)
	if at < 0 || utf8.Valid(data) && bytes.Equal(text, bytes.TrimPrefix(data, []byte("\ufeff"))) {
		return text, read.CheckSize(int64(len(text)))
	}
	line := read.LineAt(text, at)
	message := fmt.Sprintf("line %d is not valid %s; name another encoding, or save the file as UTF-8", line, name)
	return nil, &read.Error{Cause: read.ErrEncoding, Line: line, Message: message}
}

// Show is Decode for a preview: it writes U+FFFD for the bytes that it cannot decode.
func Show(data []byte, name string) ([]byte, error) {
	named, err := htmlindex.Get(name)
	if err != nil {
		message := fmt.Sprintf("encoding %q is unknown; try utf-8, windows-1252, gbk, big5, shift_jis or euc-kr", name)
		return nil, &read.Error{Cause: read.ErrOption, Message: message}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(named.NewDecoder()), data)
	if err != nil {
		return nil, &read.Error{Cause: read.ErrEncoding, Message: fmt.Sprintf("the file is not valid %s: %v", name, err)}
	}
	return text, nil
}
