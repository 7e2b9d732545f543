//go:build js

package browser

import "github.com/hack-pad/safejs"

// BlobOf copies bytes into a blob.
func BlobOf(data []byte) (Blob, error) {
	array, err := Global("Uint8Array").TryNew(len(data))
	if err != nil {
		return Blob{}, err
	}
	if _, err := safejs.CopyBytesToJS(array.js, data); err != nil {
		return Blob{}, err
	}
	blob, err := Global("Blob").TryNew([]any{array})
	return Blob{blob}, err
}
