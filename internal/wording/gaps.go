package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// Losses says in a few words what the user is likely to miss, or nothing.
func Losses(g failure.Gaps) string {
	var losses []string
	for _, failed := range g.FailedPages {
		losses = append(losses, fmt.Sprintf("page %d could not be read (%s)", failed.Page, failed.Code))
	}
	if lost := slices.DeleteFunc(slices.Clone(g.LeftOut), func(o failure.Omission) bool { return !o.IsLoss() }); len(lost) > 0 {
		losses = append(losses, LeftOut(lost))
	}
	return strings.Join(losses, "; ")
}

var omissionWords = []struct {
	reason failure.Reason
	words  string
}{
	{failure.PastLimit, "past the limit of 48 on a page"},
	{failure.Unclear, "whose digits could not be read"},
	{failure.Overlapping, "of a Samurai or the like"},
	{failure.CutOff, "cut off by the picture's edge"},
	{failure.Smaller, "much smaller than the puzzle"},
	{failure.PrintedAnswer, "printed small and full, as answers are"},
}

// LeftOut counts the grids that were left out by their reasons, or says nothing.
func LeftOut(omissions []failure.Omission) string {
	counts := map[failure.Reason]int{}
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
