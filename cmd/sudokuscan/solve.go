package main

import (
	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/game"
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
  sudokuscan solve book.pdf --pages 2-9,12 -o solved.pdf
  sudokuscan solve book.pdf --format table --rate > puzzles.csv
  sudokuscan solve puzzles.txt > solutions.txt
  sudokuscan solve --rules diagonal puzzle.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return runTask(cmd, args, o, task{question: game.Question{Mode: game.Solve}, suffix: "solved", tell: (*reply).addGrid})
		},
	}
	o.addFlags(cmd, "the solution")
	o.addFormatFlag(cmd)
	return cmd
}
