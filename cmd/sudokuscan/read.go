package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

func newReadCommand() *cobra.Command {
	var o options
	var links bool
	cmd := &cobra.Command{
		Use:   "read [INPUT...]",
		Short: "Print the grid as it stands, with . for blanks",
		Long: `Print each grid as it stands, the player's entries included. With --format this
converts puzzles from one text format to another.`,
		Example: `  sudokuscan read photo.jpg --format line
  sudokuscan read puzzle.sdk --links
  sudokuscan read puzzle.sdk -o printable.png`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if links && o.format != "" {
				return errors.New("--links and --format both choose the layout; use one of them")
			}
			return runBatch(cmd, args, o, readTask(links))
		},
	}
	o.addFlags(cmd, "the puzzle")
	o.addFormatFlag(cmd)
	cmd.Flags().BoolVar(&links, "links", false, "print links that open the clues in other Sudoku tools")
	return cmd
}

func readTask(links bool) task {
	t := task{show: sudokuscan.ShowNothing, suffix: "read", tell: (*reply).addGrid}
	if links {
		t.tell, t.prose = tellLinks, true
	}
	t.answer = func(_ context.Context, p sudokuscan.Puzzle) (report.Puzzle, error) {
		answer := report.Full(p)
		if links {
			answer.Links = notation.Links(p.Givens)
		}
		return answer, nil
	}
	return t
}

func tellLinks(r *reply, at origin, p *report.Puzzle) {
	r.heading(at)
	for _, link := range p.Links {
		r.say(link.URL)
	}
	r.warnUnlessSolved(at, p)
}
