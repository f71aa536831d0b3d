package main

import (
	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
)

func newCheckCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "check [INPUT...]",
		Short: "Name the wrong entries without giving the solution away",
		Long: `Name the player's wrong entries, but not their right digits. Where the notes list
all candidates, also name the cells whose notes lack their digit. Where a text
does not tell clues from entries, check says whether the grid can still be
completed, and which cells clash.`,
		Example: "  sudokuscan check photo.jpg -o checked.jpg",
		RunE: func(cmd *cobra.Command, args []string) error {
			return runTask(cmd, args, o, task{question: game.Question{Mode: game.Check}, suffix: "checked", prose: true, tell: tellVerdict})
		},
	}
	o.addFlags(cmd, "a ring on each mistake")
	return cmd
}

func tellVerdict(r *reply, at origin, a *game.Answer) {
	if at.inBatch {
		r.say(at.String() + ": " + wording.CheckLine(a))
	} else {
		r.say(wording.CheckLine(a))
	}
}
