package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/rules"
)

func newHintCommand() *cobra.Command {
	var o options
	var all bool
	cmd := &cobra.Command{
		Use:   "hint [INPUT...]",
		Short: "Give the next logical step and its reason",
		Long: `Give the easiest next step and its reason, and no other answers. A mistake by
the player comes first. A cell is named by its row and column, from r1c1 at the
top left to r9c9.`,
		Example: `  sudokuscan hint photo.jpg -o hint.jpg
  sudokuscan hint puzzle.txt --all`,
		RunE: func(cmd *cobra.Command, args []string) error {
			question := report.Question{Mode: report.Hint, Walkthrough: all}
			return runBatch(cmd, args, o, task{question: question, suffix: "hint", prose: true, tell: tellHints})
		},
	}
	o.addFlags(cmd, "the hint")
	cmd.Flags().BoolVar(&all, "all", false, "give every step, to the end of the puzzle")
	return cmd
}

func tellHints(r *reply, at origin, a *report.Answer) {
	r.heading(at)
	if len(a.Walkthrough) < 2 {
		tellHint(r, "", a.Rules, a.Hint)
		r.warnAbout(at, a)
		return
	}
	for i, hint := range a.Walkthrough {
		tellHint(r, fmt.Sprintf("%2d. ", i+1), a.Rules, hint)
	}
	if a.Difficulty != "" {
		r.say("Difficulty: " + string(a.Difficulty))
	}
}

// tellHint prints what to do, and below it a line for each step of the reasoning.
func tellHint(r *reply, number string, under *rules.Rules, hint sudokuscan.Suggestion) {
	if hint.Kind != sudokuscan.HintPlace {
		r.say(number + hint.Text)
		return
	}
	r.say(fmt.Sprintf("%sWrite %s in %v.", number, under.Symbol(uint8(hint.Digit)), hint.Cells[0]))
	indent := strings.Repeat(" ", len(number)+2)
	for _, step := range hint.Deductions {
		r.say(fmt.Sprintf("%s%s (%s)", indent, step.Text, step.Technique))
	}
}
