//go:build js

// Command convert is the module that reads workbooks and legacy encodings. convert.js runs it in a worker.
package main

import (
	"encoding/json"

	"coppice/wasm/browser"
	"coppice/wasm/convert/converter"
	"coppice/wasm/protocol"
)

func main() {
	requests := make(chan browser.Value, 1) // The page sends one at a time.
	browser.Self().On("message", func(event browser.Value) { requests <- event.Get("data") })
	for request := range requests {
		reply, err := answer(request)
		if err != nil {
			reply = browser.Object{"error": err.Error()}
		}
		browser.Self().Call("postMessage", reply)
	}
}

func answer(request browser.Value) (browser.Object, error) {
	var conversion protocol.Conversion
	if err := json.Unmarshal([]byte(request.Get("json").Text()), &conversion); err != nil {
		return nil, err
	}
	data, err := browser.Blob{Value: request.Get("file")}.Bytes()
	if err != nil {
		return nil, err
	}
	converted, text, err := converter.Convert(data, conversion)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(converted)
	reply := browser.Object{"json": string(encoded)}
	if err != nil || text == nil {
		return reply, err
	}
	blob, err := browser.BlobOf(text)
	reply["text"] = blob.Value
	return reply, err
}
