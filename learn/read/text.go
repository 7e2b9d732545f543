package read

import (
	"bytes"
	"strings"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sniffedBytes is how much of a file is searched for signs that it is not a table.
const sniffedBytes = 8192

// decode returns the file's text. For UTF-8 that is a view of data, since a copy could
// take 256 MB, so whatever outlives the call of Table must be cloned.
func decode(data []byte) (string, error) {
	if err := CheckSize(int64(len(data))); err != nil {
		return "", err
	}
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		var err error
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
			return "", fail(ErrEncoding, 0, "the file is not valid UTF-16: %v", err)
		}
		if at := bytes.IndexRune(data, utf8.RuneError); at >= 0 {
			return "", fail(ErrEncoding, LineAt(data, at), "is not valid UTF-16; save the file again as UTF-8")
		}
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := checkFormat(data[:min(len(data), sniffedBytes)]); err != nil {
		return "", err
	}
	if at := FirstInvalid(data); at >= 0 {
		return "", fail(ErrEncoding, LineAt(data, at),
			"is not UTF-8; save the file as UTF-8, or name its encoding (such as windows-1252 or gbk)")
	}
	return unsafe.String(unsafe.SliceData(data), len(data)), nil //nolint:gosec // Never written to, never kept.
}

// IsWorkbook reports whether a file starts as a workbook does. Package xlsx reads it, or says what else it is.
func IsWorkbook(data []byte) bool {
	return hasPrefix(string(data[:min(len(data), 4)]), "PK\x03\x04", "\xd0\xcf\x11\xe0")
}

// checkFormat names the files that are most often opened by mistake.
func checkFormat(start []byte) error {
	text := strings.ToLower(string(bytes.TrimSpace(start)))
	switch nul := bytes.IndexByte(start, 0); {
	case IsWorkbook(start):
		return fail(ErrWorkbook, 0, "the file is a workbook or a zip archive, not text; save the sheet as CSV")
	case nul >= 0:
		return fail(ErrFormat, LineAt(start, nul), "holds binary data, not text; save the table as CSV in UTF-8")
	case hasPrefix(text, "<!doctype", "<html", "<?xml"):
		return fail(ErrFormat, 0, "the file is a web page or XML; save the table as CSV")
	case hasPrefix(strings.Join(strings.Fields(text), ""), `{"`, `[{"`):
		return fail(ErrFormat, 0, "the file is JSON; save the table as CSV")
	}
	return nil
}

func hasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// FirstInvalid returns the offset of the first byte that is not UTF-8, or -1.
func FirstInvalid(data []byte) int {
	const stride = 4096 // Valid is many times faster than DecodeRune.
	for at := 0; at < len(data); {
		end := min(at+stride, len(data))
		for end < len(data) && !utf8.RuneStart(data[end]) {
			end++
		}
		if utf8.Valid(data[at:end]) {
			at = end
		}
		for at < end {
			char, size := utf8.DecodeRune(data[at:])
			if char == utf8.RuneError && size == 1 {
				return at
			}
			at += size
		}
	}
	return -1
}

// LineAt returns the line, counted from 1, that holds the byte at offset.
func LineAt(text []byte, offset int) int {
	return 1 + lineBreaks(string(text[:offset]))
}

// lineBreaks counts LF, CRLF and CR.
func lineBreaks(text string) int {
	breaks := 0
	for i := range len(text) {
		if text[i] == '\r' || text[i] == '\n' && (i == 0 || text[i-1] != '\r') {
			breaks++
		}
	}
	return breaks
}
