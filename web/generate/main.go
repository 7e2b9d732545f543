// Command generate compiles the Vugu templates of a folder to Go.
//
// It stands in for vugugen, which has no flag to stop it from turning static markup into a string.
// Such markup is parsed anew at each render, which loses its focus and its listeners.
//
// Usage: generate FOLDER
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/vugu/vugu/gen"
)

// indentation would become text nodes, which double the size of the code and the time of a render.
var indentation = regexp.MustCompile(`>\n\s*<`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FOLDER")
	}
	templates, err := filepath.Glob(filepath.Join(os.Args[1], "*.vugu"))
	if err != nil {
		log.Fatal(err)
	}
	for _, path := range templates {
		if err := compile(path); err != nil {
			log.Fatal(fmt.Errorf("%s: %w", path, err))
		}
	}
}

// compile writes the Build method of TablePane for table-pane.vugu. The _js keeps it out of native builds.
func compile(path string) error {
	template, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	folder, name := filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), ".vugu")
	parser := gen.ParserGo{PackageName: filepath.Base(folder), OutDir: folder, OutFile: name + "_gen_js.go", NoOptimizeStatic: true}
	for word := range strings.SplitSeq(name, "-") {
		parser.StructType += strings.ToUpper(word[:1]) + word[1:]
	}
	return parser.Parse(bytes.NewReader(indentation.ReplaceAll(template, []byte("><"))), path)
}
