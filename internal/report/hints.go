package report

import (
	"fmt"
	"strings"

	"github.com/sudokuscan/sudokuscan"
)

// HintLines words the hint, or the numbered walk-through and its difficulty. Any rating comes last.
func (a *Answer) HintLines() (lines []string) {
	if len(a.Walkthrough) < 2 {
		lines = a.hintLines("", a.Hint)
	} else {
		lines = a.walkthroughLines()
	}
	if rating := a.RatingNote(); rating != "" {
		lines = append(lines, "The puzzle has "+rating+".")
	}
	return lines
}

func (a *Answer) walkthroughLines() (lines []string) {
	for i, hint := range a.Walkthrough {
		lines = append(lines, a.hintLines(fmt.Sprintf("%2d. ", i+1), hint)...)
	}
	if a.Difficulty != "" {
		lines = append(lines, "Difficulty: "+string(a.Difficulty))
	}
	return lines
}

// hintLines says what to do, and below it has a line for each step of the reasoning.
func (a *Answer) hintLines(number string, hint sudokuscan.Suggestion) []string {
	if hint.Kind != sudokuscan.HintPlace {
		return []string{number + hint.Text}
	}
	lines := []string{fmt.Sprintf("%sWrite %s in %v.", number, a.Rules.Symbol(uint8(hint.Digit)), hint.Cells[0])}
	indent := strings.Repeat(" ", len(number)+2)
	for _, step := range hint.Deductions {
		lines = append(lines, fmt.Sprintf("%s%s (%s)", indent, step.Text, step.Technique))
	}
	return lines
}
