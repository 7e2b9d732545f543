package charset_test

import (
	"errors"
	"strings"
	"testing"

	"coppice/learn/read"
	"coppice/learn/read/charset"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"windows-1252", "caf\xe9 \x80", "café €"},
		{"Latin1", "\xef\xbb\xbfcafé", "café"},
		{"gbk", "\xba\xc3\xb9\xcf", "好瓜"},
		{"utf-16le", "a\x00\xe9\x00", "aé"},
		{"utf-8", "a\ufffd", "a\ufffd"},
	} {
		if got, err := charset.Decode([]byte(c.data), c.name); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q and %v, want %q", c.name, got, err, c.want)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for _, c := range []struct {
		name, data string
		cause      error
		message    string
	}{
		{"gbk", "a\nb\xba\n", read.ErrEncoding, "line 2 is not valid gbk"},
		{"utf-8", "a\n\xe9", read.ErrEncoding, "line 2 is not valid utf-8"},
		{"klingon", "a", read.ErrOption, `"klingon" is unknown`},
	} {
		if _, err := charset.Decode([]byte(c.data), c.name); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.message)
		}
	}
}
