package read

import "strings"

// lexer splits ARFF into tokens, a line at a time. Commas count as spaces, as they do in Weka.
type lexer struct {
	grid *grid
	at   int
	line int
	// err is the first error. Once it is set, every token is a line end.
	err error
}

type tokenKind int

const (
	lineEnd tokenKind = iota
	word
	quotedWord
	openBrace
	closeBrace
)

type token struct {
	kind tokenKind
	span span
}

func (t token) isText() bool { return t.kind == word || t.kind == quotedWord }

func (l *lexer) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fail(ErrARFF, l.line, format, args...)
	}
}

func (l *lexer) text(t token) string { return l.grid.cell(t.span) }

// firstToken moves to the next line that has a token, and returns it. At the end it returns a line end.
func (l *lexer) firstToken() token {
	for l.err == nil {
		if next := l.next(); next.kind != lineEnd || l.at == len(l.grid.text) {
			return next
		}
		l.at += lineEndSize(l.grid.text[l.at:])
		l.line++
	}
	return token{}
}

// next returns the next token of this line. It never moves past the line's end.
func (l *lexer) next() token {
	text := l.grid.text
	for l.at < len(text) && isGap(text[l.at]) && !isLineBreak(text[l.at]) {
		l.at++
	}
	if l.err != nil || l.at == len(text) {
		return token{}
	}
	start := l.at
	switch text[start] {
	case '%', '\n', '\r':
		comment, _ := cutLine(text[start:])
		l.at += len(comment)
		return token{}
	case '{':
		l.at++
		return token{openBrace, spanOf(start, l.at)}
	case '}':
		l.at++
		return token{closeBrace, spanOf(start, l.at)}
	case '\'', '"':
		return l.quoted()
	}
	end := start
	for end < len(text) && !isGap(text[end]) && text[end] != '{' && text[end] != '}' && text[end] != '%' {
		end++
	}
	l.at = end
	return token{word, spanOf(start, end)}
}

func isGap(char byte) bool { return char <= ' ' || char == ',' }

func isLineBreak(char byte) bool { return char == '\n' || char == '\r' }

func (l *lexer) quoted() token {
	text, mark := l.grid.text, l.grid.text[l.at]
	start, escaped := l.at+1, false
	for end := start; end < len(text) && !isLineBreak(text[end]); end++ {
		switch text[end] {
		case '\\':
			escaped = true
			if end+1 < len(text) && !isLineBreak(text[end+1]) {
				end++
			}
		case mark:
			l.at = end + 1
			if escaped {
				return token{quotedWord, l.unescape(text[start:end])}
			}
			return token{quotedWord, spanOf(start, end)}
		}
	}
	l.err = fail(ErrQuote, l.line, "opens a quote that does not close")
	return token{}
}

// unescape stores text in which each backslash has a character after it.
func (l *lexer) unescape(text string) span {
	start := l.grid.end()
	for {
		plain, rest, found := strings.Cut(text, `\`)
		l.grid.store(plain)
		if !found {
			return spanOf(start, l.grid.end())
		}
		if control := strings.IndexByte("ntr", rest[0]); control >= 0 {
			l.grid.store("\n\t\r"[control : control+1])
		} else {
			l.grid.store(rest[:1])
		}
		text = rest[1:]
	}
}
