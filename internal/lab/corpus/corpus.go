// Package corpus lets tests find the labelled pictures and puzzle lists that
// are other people's data, and so are kept outside the repository.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// variable names the folder that holds the data.
const variable = "SUDOKUSCAN_SHARED"

// Path returns the path of a file or folder of the data, such as
// "puzzles/top1465.txt". It skips the test when no data folder is named, and
// fails it when the folder lacks the file.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv(variable)
	if root == "" {
		tb.Skipf("needs %s: set %s to the folder that holds it", name, variable)
	}
	path := filepath.Join(root, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Fatalf("%s is set, but: %v", variable, err)
	}
	return path
}
