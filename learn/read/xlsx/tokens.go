package xlsx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// tokens streams the XML of a sheet or of the shared strings.
//
// The row iterator of excelize will not do: it tells neither a cell's type nor its style, and
// takes broken XML for the end of the sheet. Its other readers hold a whole sheet as structs.
type tokens struct {
	decoder *xml.Decoder
	depth   int
	err     error
}

func newTokens(part []byte) *tokens { return &tokens{decoder: xml.NewDecoder(bytes.NewReader(part))} }

// next returns nil at the end, and after an error.
func (t *tokens) next() xml.Token {
	if t.err != nil {
		return nil
	}
	token, err := t.decoder.RawToken()
	switch token.(type) {
	case xml.StartElement:
		t.depth++
	case xml.EndElement:
		t.depth--
	}
	if !errors.Is(err, io.EOF) {
		t.err = err
	} else if t.depth != 0 {
		t.err = io.ErrUnexpectedEOF
	}
	return token
}

// elements yields each element that is still to come, at any depth.
func (t *tokens) elements(yield func(xml.StartElement) bool) {
	for token := t.next(); token != nil; token = t.next() {
		if element, isStart := token.(xml.StartElement); isStart && !yield(element) {
			return
		}
	}
}

// contents is what a cell or a shared string holds.
type contents struct {
	text                 string
	hasValue, hasFormula bool
}

// contents reads to the end of the current element. It joins runs of rich text, and leaves out phonetic guides.
func (t *tokens) contents() (found contents) {
	var text strings.Builder
	inside, inGuide := "", false
	for depth := t.depth; t.depth >= depth; {
		switch token := t.next().(type) {
		case nil:
			return found
		case xml.StartElement:
			inside = token.Name.Local
			inGuide = inGuide || inside == "rPh"
			found.hasValue = found.hasValue || inside == "v" || inside == "t"
			found.hasFormula = found.hasFormula || inside == "f"
		case xml.EndElement:
			inside, inGuide = "", inGuide && token.Name.Local != "rPh"
		case xml.CharData:
			if inside == "v" || inside == "t" && !inGuide {
				text.Write(token)
			}
		}
	}
	found.text = oneLine(text.String())
	return found
}

// escaped matches Excel's way to write a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// oneLine makes a space of each line break, so that lines of text keep the numbers of their rows.
func oneLine(text string) string {
	if strings.Contains(text, "_x") {
		text = escaped.ReplaceAllStringFunc(text, func(code string) string {
			char, _ := strconv.ParseUint(code[2:6], 16, 16) // The pattern admits nothing else.
			return string(rune(char))
		})
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		text = strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
	}
	return strings.TrimSpace(text)
}

func attribute(element xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// sharedStrings returns the texts that cells refer to by number.
func sharedStrings(part []byte) ([]string, error) {
	var texts []string
	t := newTokens(part)
	for element := range t.elements {
		if element.Name.Local == "si" {
			texts = append(texts, t.contents().text)
		}
	}
	return texts, t.err
}
