package main

import (
	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/report"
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
	for _, line := range a.HintLines() {
		r.say(line)
	}
	r.warnAbout(at, a)
}
