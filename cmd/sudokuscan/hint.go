package main

import (
	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/report"
)

func newHintCommand() *cobra.Command {
	var o options
	question := report.Question{Mode: report.Hint}
	cmd := &cobra.Command{
		Use:   "hint [INPUT...]",
		Short: "Give the next logical step and its reason",
		Long: `Give the easiest next step and its reason, and no other answers. A mistake by
the player comes first, and notes that list all candidates are built on. A cell
is named by its row and column, from r1c1 at the top left to r9c9.`,
		Example: `  sudokuscan hint photo.jpg -o hint.jpg
  sudokuscan hint photo.jpg --nudge
  sudokuscan hint puzzle.txt --all`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return runBatch(cmd, args, o, task{question: question, suffix: "hint", prose: true, tell: tellHints})
		},
	}
	o.addFlags(cmd, "the hint")
	cmd.Flags().BoolVar(&question.Walkthrough, "all", false, "give every step, to the end of the puzzle")
	cmd.Flags().BoolVar(&question.Nudge, "nudge", false, "say only what to look for and where, without the digit")
	cmd.MarkFlagsMutuallyExclusive("all", "nudge")
	return cmd
}

func tellHints(r *reply, at origin, a *report.Answer) {
	r.heading(at)
	for _, line := range a.HintLines() {
		r.say(line)
	}
	r.warn(at, a.Warning())
}
