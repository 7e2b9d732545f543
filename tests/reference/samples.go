package reference

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"

	"coppice/learn/table"
	"coppice/tests/fixture"
)

// WekaSample reads one of the ARFF files that come with Weka. The test fails if it is not there.
func WekaSample(t testing.TB, name string) *table.Table {
	t.Helper()
	folder := cmp.Or(os.Getenv("COPPICE_WEKA_SAMPLES"), "/usr/share/doc/weka/examples")
	return fixture.Table(t, string(fixture.Bytes(t, filepath.Join(folder, name+".arff"))))
}
