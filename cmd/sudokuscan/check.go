package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

func newCheckCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "check [INPUT...]",
		Short: "Name the wrong entries without giving the solution away",
		Long: `Name the player's wrong entries, but not their right digits. Text does not tell
clues from entries, so there check says whether the grid can still be completed,
and which cells clash.`,
		Example: "  sudokuscan check photo.jpg -o checked.jpg",
		RunE: func(cmd *cobra.Command, args []string) error {
			return runBatch(cmd, args, o, task{
				show: sudokuscan.ShowMistakes, suffix: "checked", prose: true, mistakesFail: true,
				answer: func(_ context.Context, p sudokuscan.Puzzle) (report.Puzzle, error) { return report.Checked(p), nil },
				tell:   tellVerdict,
			})
		},
	}
	o.addFlags(cmd, "a ring on each mistake")
	return cmd
}

func tellVerdict(r *reply, at origin, p *report.Puzzle) {
	if at.inBatch {
		r.say(at.String() + ": " + verdict(p))
	} else {
		r.say(verdict(p))
	}
}

func verdict(p *report.Puzzle) string {
	blanks := strings.Count(p.Read.String(), ".")
	switch {
	case p.Status == sudokuscan.Unsure && len(p.Mistakes) > 0:
		return "Not checked: " + doubt(p) + " If the reading is right, it shows " + wrongEntries(p) + "."
	case p.Status == sudokuscan.Unsolvable:
		return "Something is wrong. " + p.Advice
	case p.Status != sudokuscan.Solved:
		return "Not checked: " + doubt(p)
	case len(p.Mistakes) > 0:
		return wrongEntries(p) + "."
	case blanks == 0:
		return "Complete, with no mistakes."
	default:
		return "No mistakes so far, with " + english.Count(blanks, "cell") + " to go."
	}
}
