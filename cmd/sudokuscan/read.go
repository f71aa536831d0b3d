package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
)

func newReadCommand() *cobra.Command {
	var o options
	var links bool
	cmd := &cobra.Command{
		Use:   "read [INPUT...]",
		Short: "Print the grid as it stands, with . for blanks",
		Long: `Print each grid as it stands, the player's entries included. With --format this
converts puzzles from one text format to another. Rules and doubts that a grid
cannot show go into a comment, which is read back. To keep entries and pencil
marks apart from the clues, use --json or --format candidates.`,
		Example: `  sudokuscan read photo.jpg --format line
  sudokuscan read puzzle.sdk --links
  sudokuscan read puzzles.txt -o printable.pdf`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if links && o.hasFormat() {
				return errors.New("--links and --format both choose the layout; use one of them")
			}
			return runTask(cmd, args, o, readTask(links))
		},
	}
	o.addFlags(cmd, "the puzzle")
	o.addFormatFlag(cmd)
	cmd.Flags().BoolVar(&links, "links", false, "print links that open the clues in other Sudoku tools")
	return cmd
}

func readTask(links bool) task {
	t := task{question: game.Question{Mode: game.Read, Links: links}, suffix: "read", tell: (*reply).addGrid}
	if links {
		t.tell, t.prose = tellLinks, true
	}
	return t
}

func tellLinks(r *reply, at origin, a *game.Answer) {
	r.heading(at)
	for _, link := range a.Links {
		r.say(link.URL)
	}
	if a.Links == nil {
		r.warn(at, "no other tool can be given these rules, so this puzzle has no links")
		r.worsen(failed)
	}
	r.warn(at, wording.Warning(a))
}
