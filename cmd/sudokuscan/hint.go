package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
)

func newHintCommand() *cobra.Command {
	var o options
	question := game.Question{Mode: game.Hint}
	cmd := &cobra.Command{
		Use:   "hint [INPUT...]",
		Short: "Give the next logical step and its reason",
		Long: `Give the easiest next step and its reason, and no other answers. A mistake by
the player comes first, and notes that list all candidates are built on. A cell
is named by its row and column, from r1c1 at the top left to r9c9.`,
		Example: `  sudokuscan hint photo.jpg -o hint.jpg
  sudokuscan hint photo.jpg -o hint.jpg --step 2
  sudokuscan hint photo.jpg --nudge
  sudokuscan hint puzzle.txt --all`,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case cmd.Flags().Changed("step") && question.Step < 1:
				return fmt.Errorf("--step takes a whole number from 1, not %d", question.Step)
			case question.Step > 0 && o.output == "":
				return errors.New("--step picks the step that -o draws; add -o with a file's name")
			}
			return runTask(cmd, args, o, task{question: question, suffix: "hint", prose: true, tell: tellHints})
		},
	}
	o.addFlags(cmd, "the hint")
	cmd.Flags().BoolVar(&question.Walkthrough, "all", false, "give every step, to the end of the puzzle")
	cmd.Flags().BoolVar(&question.Nudge, "nudge", false, "say only what to look for and where, without the digit")
	cmd.Flags().IntVar(&question.Step, "step", 0, "draw step `N` of the hint's reasoning with -o, in place of the first")
	cmd.MarkFlagsMutuallyExclusive("all", "nudge")
	cmd.MarkFlagsMutuallyExclusive("step", "nudge")
	return cmd
}

func tellHints(r *reply, at origin, a *game.Answer) {
	r.heading(at)
	for _, line := range wording.HintLines(a) {
		r.say(line)
	}
	r.warn(at, wording.Warning(a))
}
