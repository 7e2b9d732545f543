//go:build !js

package journeys

import (
	"encoding/base64"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"coppice/tests/fixture"
)

// convertInWorker speaks to convert.js as the page does, and returns the text or the error.
func (b *tab) convertInWorker(conversion string, file []byte) string {
	b.t.Helper()
	return evaluate[string](b, `(async () => {
		const worker = new Worker(coppice.workerURL.replace("worker.js", "convert.js"));
		const ask = message => new Promise(resolve => { worker.onmessage = event => resolve(event.data); worker.postMessage(message); });
		const file = new Blob([Uint8Array.from(atob(%q), char => char.charCodeAt(0))]);
		const ready = await ask({});
		const reply = ready.error ? ready : await ask({json: %q, file});
		return reply.error ?? reply.text.text();
	})()`, base64.StdEncoding.EncodeToString(file), conversion)
}

func TestTheSecondModuleConverts(t *testing.T) {
	book := excelize.NewFile()
	fixture.Must(t, book.SetSheetCol("Sheet1", "A1", &[]string{"天气", "晴"}))
	data, err := book.WriteToBuffer()
	fixture.Must(t, err)
	b := visit(t)
	if evaluate[bool](b, `performance.getEntriesByType("resource").some(entry => entry.name.includes("/convert."))`) {
		t.Error("the first load fetched the second module")
	}
	for conversion, file := range map[string][]byte{`{}`: data.Bytes(), `{"Encoding": "gbk"}`: []byte("\xcc\xec\xc6\xf8\n\xc7\xe7\n")} {
		if got := b.convertInWorker(conversion, file); got != "天气\n晴\n" {
			t.Errorf("%s gave %q", conversion, got)
		}
	}
}

func TestTheSecondModuleMayFailToArrive(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{"status 404": http.NotFound, "something else came": sending([]byte("<!doctype html>"))} {
		b := newTab(t, siteWith("convert.wasm", answer))
		b.load()
		if got := b.convertInWorker(`{}`, nil); !strings.Contains(got, "could not be loaded ("+want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
