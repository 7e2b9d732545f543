// Command site assembles the static site around the built modules. Run it from the top of the repository.
//
// Usage: site APP.wasm CONVERT.wasm WASM_EXEC.js FOLDER
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"text/template"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 5 {
		log.Fatal("usage: site APP.wasm CONVERT.wasm WASM_EXEC.js FOLDER")
	}
	if err := assemble(os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		log.Fatal(err)
	}
}

func assemble(app, convert, support, folder string) error {
	static, _ := filepath.Glob("web/static/*") // Only a malformed pattern fails.
	styles, _ := filepath.Glob("web/style/*.css")
	sources := map[string][]string{"coppice.wasm": {app}, "convert.wasm": {convert}, "wasm_exec.js": {support}, "coppice.css": styles}
	for _, path := range static {
		sources[filepath.Base(path)] = []string{path}
	}
	// Every address carries a digest of the site, so a cache never mixes two builds.
	files, digest := map[string][]byte{}, sha256.New()
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		for _, path := range sources[name] {
			content, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			files[name] = append(files[name], content...)
		}
		digest.Write(files[name])
	}
	page, err := template.ParseFiles("index.html")
	if err != nil {
		return err
	}
	var index bytes.Buffer
	if err := page.Execute(&index, struct {
		Version     string
		ModuleBytes int
	}{hex.EncodeToString(digest.Sum(nil)[:5]), len(files["coppice.wasm"])}); err != nil {
		return err
	}
	files["index.html"] = index.Bytes()
	return write(folder, files)
}

func write(folder string, files map[string][]byte) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
