package converter

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"coppice/learn/read"
	"coppice/learn/read/charset"
)

const (
	previewLines = 8
	previewWidth = 200
	// previewBytes is how much of a file is decoded at each place that a preview shows.
	previewBytes = 64 << 10
)

// previewText shows the first lines. If they are ASCII, which looks the same in
// every encoding, it shows the header and then the first line that is not UTF-8.
func previewText(data []byte, encoding string) (string, error) {
	show := func(from, lines int) (string, error) {
		text, err := charset.Show(data[from:min(len(data), from+previewBytes)], encoding)
		return firstLines(text, lines), err
	}
	start, err := show(0, previewLines)
	isUTF16 := bytes.IndexByte(data[:min(len(data), previewBytes)], 0) >= 0
	if err != nil || isUTF16 || strings.ContainsFunc(strings.ReplaceAll(start, "…", ""), isBeyondASCII) {
		return start, err
	}
	invalid := read.FirstInvalid(data)
	if invalid < 0 {
		return start, nil
	}
	from, lead := bytes.LastIndexAny(data[:invalid], "\r\n")+1, ""
	// Only up to its first byte beyond ASCII can a line be cut between two characters for certain.
	if plain := bytes.IndexFunc(data[from:], isBeyondASCII); plain > previewWidth/2 {
		from, lead = from+plain-previewWidth/2, "…"
	}
	header, _, _ := strings.Cut(start, "\n")
	rest, err := show(from, previewLines-1)
	return header + "\n" + lead + rest, err
}

func isBeyondASCII(char rune) bool { return char >= utf8.RuneSelf }

// firstLines returns so many lines that are not empty, each cut to the preview's width.
func firstLines(text []byte, most int) string {
	var lines []string
	for line := range bytes.FieldsFuncSeq(text, func(char rune) bool { return char == '\r' || char == '\n' }) {
		chars := bytes.Runes(line)
		if len(chars) > previewWidth {
			chars = append(chars[:previewWidth], '…')
		}
		if lines = append(lines, string(chars)); len(lines) == most {
			break
		}
	}
	return strings.Join(lines, "\n")
}
