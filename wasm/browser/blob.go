//go:build js

package browser

import "github.com/hack-pad/safejs"

// Blob is bytes that the browser holds. It passes between threads without being copied.
type Blob struct{ Value }

// Bytes reads the blob. It blocks.
func (b Blob) Bytes() ([]byte, error) {
	buffer, err := b.Call("arrayBuffer").Await()
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	_, err = safejs.CopyBytesToGo(data, Global("Uint8Array").New(buffer).js)
	return data, err
}

// Snapshot copies a chosen file, which would become unreadable as soon as it changed on disk. It blocks.
func Snapshot(file Value) (Blob, error) {
	blob, err := Global("Response").New(file.Call("stream")).Call("blob").Await()
	return Blob{blob}, err
}
