package eval

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

// MarkCounts are of the cells that have pencil marks in their label or in their reading.
type MarkCounts struct {
	Noted   int
	Exact   int // read with just the labelled marks
	Doubted int // listed as uncertain
	Lacking int // read with marks and not doubted, though a labelled mark is not among them
}

// Add counts a game against the marks of each cell, as in "124". It returns a remark on each cell that is not exact.
func (n *MarkCounts) Add(labels []string, game sudokuscan.Game) (remarks []string) {
	for c, want := range labels {
		var got string
		if game.Marks != nil {
			got = game.Marks[c].String()
		}
		if want == "" && got == "" {
			continue
		}
		cell := rules.Classic().Cell(c)
		doubted := slices.Contains(game.UncertainMarks, cell)
		n.Noted++
		n.Exact += one(got == want)
		n.Doubted += one(doubted)
		n.Lacking += one(got != "" && !doubted && strings.Trim(want, got) != "")
		if got != want {
			remarks = append(remarks, fmt.Sprintf("%v has the marks %q, read as %q, doubted: %t", cell, want, got, doubted))
		}
	}
	return remarks
}

func (n MarkCounts) String() string {
	return fmt.Sprintf("marks %d/%d, doubted %d, lacking %d", n.Exact, n.Noted, n.Doubted, n.Lacking)
}
