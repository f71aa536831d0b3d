package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
)

// Gaps are what is missing from the puzzles of a picture or PDF.
type Gaps struct {
	FailedPages []FailedPage          `json:"failed_pages,omitempty"`
	LeftOut     []sudokuscan.Omission `json:"left_out,omitempty"`
	Interrupted bool                  `json:"interrupted,omitzero"` // the user stopped the reading before the last page
}

// A FailedPage is a page of a PDF that could not be read.
type FailedPage struct {
	Page    int             `json:"page"`
	Code    sudokuscan.Code `json:"code"`
	Message string          `json:"message"`
}

// Fail records the failure of one of several pages.
func (g *Gaps) Fail(page int, failure *sudokuscan.Error) {
	g.FailedPages = append(g.FailedPages, FailedPage{page, failure.Code, failure.Message})
}

// WhyNoPuzzle returns the failure of a PDF whose several pages gave no puzzle.
func (g *Gaps) WhyNoPuzzle() *sudokuscan.Error {
	if len(g.FailedPages) > 0 {
		first := g.FailedPages[0]
		return &sudokuscan.Error{Code: first.Code, Message: fmt.Sprintf("no page gave a puzzle; on page %d, %s", first.Page, first.Message)}
	}
	return &sudokuscan.Error{Code: sudokuscan.NoGrid, Message: "no Sudoku found on any page of the PDF"}
}

// Losses says in a few words what the user is likely to miss, or nothing.
func (g *Gaps) Losses() string {
	var losses []string
	for _, failed := range g.FailedPages {
		losses = append(losses, fmt.Sprintf("page %d could not be read (%s)", failed.Page, failed.Code))
	}
	if lost := slices.DeleteFunc(slices.Clone(g.LeftOut), func(o sudokuscan.Omission) bool { return !o.IsLoss() }); len(lost) > 0 {
		losses = append(losses, LeftOut(lost))
	}
	return strings.Join(losses, "; ")
}

var omissionWords = []struct {
	reason sudokuscan.Reason
	words  string
}{
	{sudokuscan.PastLimit, "past the limit of 48 on a page"},
	{sudokuscan.Unclear, "whose digits could not be read"},
	{sudokuscan.Overlapping, "of a Samurai or the like"},
	{sudokuscan.CutOff, "cut off by the picture's edge"},
	{sudokuscan.Smaller, "much smaller than the puzzle"},
	{sudokuscan.PrintedAnswer, "printed small and full, as answers are"},
}

// LeftOut counts the grids that were left out by their reasons, or says nothing.
func LeftOut(omissions []sudokuscan.Omission) string {
	counts := map[sudokuscan.Reason]int{}
	for _, o := range omissions {
		counts[o.Reason]++
	}
	var parts []string
	for _, w := range omissionWords {
		if counts[w.reason] > 0 {
			parts = append(parts, english.Count(counts[w.reason], "grid")+" "+w.words)
		}
	}
	if parts == nil {
		return ""
	}
	return "left out " + english.List(parts)
}
