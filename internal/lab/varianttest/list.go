// Package varianttest makes puzzles of any rules for tests, and holds the naive
// solver that ours is checked against. None of it calls package solver.
package varianttest

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Puzzle is one line of a list.
type Puzzle struct {
	Description rules.Description `json:"rules"`
	Givens      rules.Digits      `json:"givens"`
	Solution    rules.Digits      `json:"solution"` // nil if the list has none
}

// Rules builds the puzzle's rules.
func (p Puzzle) Rules(tb testing.TB) *rules.Rules {
	tb.Helper()
	r, err := p.Description.Rules()
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// List returns a standard list of variants, such as "killer", or skips the test.
func List(tb testing.TB, name string) (puzzles []Puzzle) {
	tb.Helper()
	text, err := os.ReadFile(corpus.Path(tb, "puzzles/variant/"+name+".jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var p Puzzle
		if err := json.Unmarshal(line, &p); err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}
