package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

func newSolveCommand() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "solve [INPUT...]",
		Short: "Print the solution; -o also draws it on the picture",
		Long: `Print the solution of each puzzle. A solution that rests on a doubtful reading,
or is one of several, comes with a warning and exit status 1.`,
		Example: `  sudokuscan solve photo.jpg -o solved.jpg
  sudokuscan solve photos/ -o solved/
  sudokuscan solve puzzles.txt > solutions.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return runBatch(cmd, args, o, task{
				show: sudokuscan.ShowSolution, suffix: "solved", solutions: true,
				answer: func(_ context.Context, p sudokuscan.Puzzle) (report.Puzzle, error) { return report.Full(p), nil },
				tell:   tellSolution,
			})
		},
	}
	o.addFlags(cmd, "the solution")
	o.addFormatFlag(cmd)
	return cmd
}

func tellSolution(r *reply, at origin, p *report.Puzzle) {
	r.addGrid(at, p)
	if p.Status == sudokuscan.Solved && len(p.Mistakes) > 0 {
		r.warn(at, "solved from the clues, with "+wrongEntries(p))
	}
}

// wrongEntries words a puzzle's mistakes, as in "2 mistakes: r1c1 and r2c2".
func wrongEntries(p *report.Puzzle) string {
	return english.Count(len(p.Mistakes), "mistake") + ": " + english.List(p.Mistakes)
}
