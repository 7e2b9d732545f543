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
	named, err := htmlindex.Get(name)
	if err != nil {
		message := fmt.Sprintf("encoding %q is unknown; try utf-8, windows-1252, gbk, big5, shift_jis or euc-kr", name)
		return nil, &read.Error{Cause: read.ErrOption, Message: message}
	}
	if named == unicode.UTF8 && utf8.Valid(data) {
		return data, nil // Any U+FFFD in it is the file's own.
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(named.NewDecoder()), data)
	// The decoders do not fail at a bad byte: they write U+FFFD. IndexRune finds both.
	at := bytes.IndexRune(text, utf8.RuneError)
	if at < 0 && err == nil {
		return text, nil
	}
	if at < 0 {
		at = len(text)
	}
	line := read.LineAt(text, at)
	message := fmt.Sprintf("line %d is not valid %s; name another encoding, or save the file as UTF-8", line, name)
	return nil, &read.Error{Cause: read.ErrEncoding, Line: line, Message: message}
}
