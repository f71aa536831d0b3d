package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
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
			t := task{show: sudokuscan.ShowHint, suffix: "hint", prose: true, answer: nextHint, tell: tellHints}
			if all {
				t.answer = allHints
			}
			return runBatch(cmd, args, o, t)
		},
	}
	o.addFlags(cmd, "the hint")
	cmd.Flags().BoolVar(&all, "all", false, "give every step, to the end of the puzzle")
	return cmd
}

func nextHint(ctx context.Context, p sudokuscan.Puzzle) (report.Puzzle, error) {
	hint, err := p.Hint(ctx)
	return report.Hinted(p, hint, nil), err
}

func allHints(ctx context.Context, p sudokuscan.Puzzle) (report.Puzzle, error) {
	hints, err := p.Walkthrough(ctx)
	if err != nil {
		return report.Puzzle{}, err
	}
	return report.Hinted(p, hints[0], hints), nil
}

func tellHints(r *reply, at origin, p *report.Puzzle) {
	r.heading(at)
	if len(p.Walkthrough) < 2 {
		tellHint(r, "", *p.Hint)
		r.warnUnlessSolved(at, p)
		return
	}
	for i, hint := range p.Walkthrough {
		tellHint(r, fmt.Sprintf("%2d. ", i+1), hint)
	}
	r.say("Difficulty: " + string(p.Difficulty))
}

// tellHint prints what to do, and below it a line for each step of the reasoning.
func tellHint(r *reply, number string, hint sudokuscan.Hint) {
	if hint.Kind != sudokuscan.HintPlace {
		r.say(number + hint.Text)
		return
	}
	r.say(fmt.Sprintf("%sWrite %d in %v.", number, hint.Digit, hint.Cells[0]))
	indent := strings.Repeat(" ", len(number)+2)
	for _, step := range hint.Steps {
		r.say(fmt.Sprintf("%s%s (%s)", indent, step.Text, step.Technique))
	}
}
