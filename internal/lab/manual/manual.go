// Package manual serves tests that run what the README and the docs show.
package manual

import (
	"io/fs"
	"os"
	"regexp"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/module"
)

// A Block is some fenced code.
type Block struct{ Page, Code string }

// Blocks returns those of a language in the pages that match some patterns, from the module's root.
func Blocks(tb testing.TB, language string, patterns ...string) (blocks []Block) {
	tb.Helper()
	root := os.DirFS(module.Root(tb))
	fenced := regexp.MustCompile("(?ms)^```" + language + "\n(.*?)^```$")
	for _, pattern := range patterns {
		pages, _ := fs.Glob(root, pattern) // a malformed one matches nothing
		for _, page := range pages {
			text, err := fs.ReadFile(root, page)
			if err != nil {
				tb.Fatal(err)
			}
			for _, match := range fenced.FindAllStringSubmatch(string(text), -1) {
				blocks = append(blocks, Block{page, match[1]})
			}
		}
	}
	if blocks == nil {
		tb.Fatalf("%v show no %s", patterns, language)
	}
	return blocks
}
