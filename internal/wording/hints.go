package wording

import (
	"fmt"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// HintLines words the hint, or the numbered walk-through and its difficulty. Any rating comes last.
func HintLines(a *game.Answer) (lines []string) {
	if len(a.Walkthrough) < 2 {
		lines = hintLines(a, "", a.Hint)
	} else {
		lines = walkthroughLines(a)
	}
	if measures := Measures(a); measures != "" {
		lines = append(lines, "The puzzle has "+measures+".")
	}
	return lines
}

func walkthroughLines(a *game.Answer) (lines []string) {
	for i, hint := range a.Walkthrough {
		lines = append(lines, hintLines(a, fmt.Sprintf("%2d. ", i+1), hint)...)
	}
	if a.Difficulty != "" {
		lines = append(lines, "Difficulty: "+string(a.Difficulty))
	}
	return lines
}

// hintLines says what to do, and below it has a line for each step of the reasoning.
func hintLines(a *game.Answer, number string, hint game.Suggestion) []string {
	if hint.Kind != game.HintPlace {
		return []string{number + hint.Text}
	}
	lines := []string{number + advice.Write(a.Rules.Symbol(uint8(hint.Digit)), hint.Cells[0])}
	indent := strings.Repeat(" ", len(number)+2)
	for _, step := range hint.Deductions {
		lines = append(lines, fmt.Sprintf("%s%s (%s)", indent, step.Text, step.Technique))
	}
	return lines
}

// OtherSteps says how to see the steps that a picture does not show, unless the user has picked one.
func OtherSteps(q game.Question, answers []game.Answer) string {
	steps := 0
	for i := range answers {
		steps = max(steps, len(answers[i].Hint.Deductions))
	}
	if steps < 2 || q.Step > 0 {
		return ""
	}
	return fmt.Sprintf("the picture shows step 1 of %d; draw another with --step N, and the digit with --step %[1]d", steps)
}
