package api

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// textReply is hints, a verdict a line, or grids in a layout.
func (a *call) textReply(answers []game.Answer) (out job.Reply, err error) {
	var text bytes.Buffer
	switch a.mode {
	case game.Hint:
		a.writeHints(&text, answers)
	case game.Check:
		for i := range answers {
			fmt.Fprintln(&text, wording.CheckLine(&answers[i]))
		}
	default:
		err = a.writeGrids(&text, answers)
	}
	return job.Reply{Status: http.StatusOK, MediaType: job.TextType + inUTF8, Body: text.Bytes()}, err
}

// writeHints keeps each hint on one line, unless the command's longer layout was asked for.
func (a *call) writeHints(w io.Writer, answers []game.Answer) {
	for i := range answers {
		if !a.reasons && !a.walkthrough && !a.rate && !a.count {
			fmt.Fprintln(w, answers[i].Hint.Text)
			continue
		}
		if len(answers) > 1 {
			fmt.Fprintln(w, "# puzzle", i+1)
		}
		fmt.Fprintln(w, strings.Join(wording.HintLines(&answers[i]), "\n"))
	}
}

func (a *call) writeGrids(w io.Writer, answers []game.Answer) (err error) {
	grids := notation.NewPuzzleEncoder(w)
	if a.mode == game.Solve {
		grids = notation.NewSolutionEncoder(w)
	}
	for i := range answers {
		answer := &answers[i]
		item := notation.Item{Sheet: *answer.Game, Solution: answer.Solution, Note: wording.Comment(answer)}
		if item.Format, err = batch.FormatFor(a.format, answer); err != nil {
			return err
		}
		if a.mode == game.Solve {
			item.Entries = nil // a layout that repeats the puzzle gets the clues alone
		}
		if err := grids.Encode(item); err != nil {
			return err
		}
	}
	return grids.Close()
}
