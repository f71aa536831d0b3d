package web

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/report"
	"github.com/sudokuscan/sudokuscan/notation"
)

// textReply is hints, a verdict a line, or grids in a layout.
func (a *apiCall) textReply(answers []report.Answer, format notation.Format) (out reply, err error) {
	var text bytes.Buffer
	switch a.mode {
	case report.Hint:
		a.writeHints(&text, answers)
	case report.Check:
		for i := range answers {
			fmt.Fprintln(&text, answers[i].CheckLine())
		}
	default:
		err = a.writeGrids(&text, answers, format)
	}
	return reply{status: http.StatusOK, mediaType: textType + inUTF8, body: text.Bytes()}, err
}

// writeHints keeps each hint on one line, unless the command's longer layout was asked for.
func (a *apiCall) writeHints(w io.Writer, answers []report.Answer) {
	for i := range answers {
		if !a.reasons && !a.walkthrough && !a.rate {
			fmt.Fprintln(w, answers[i].Hint.Text)
			continue
		}
		if len(answers) > 1 {
			fmt.Fprintln(w, "# puzzle", i+1)
		}
		fmt.Fprintln(w, strings.Join(answers[i].HintLines(), "\n"))
	}
}

func (a *apiCall) writeGrids(w io.Writer, answers []report.Answer, format notation.Format) (err error) {
	grids := notation.NewPuzzleEncoder(w)
	if a.mode == report.Solve {
		grids = notation.NewSolutionEncoder(w)
	}
	for i := range answers {
		answer := &answers[i]
		item := notation.Item{Sheet: answer.Sheet(format), Solution: answer.Solution, Note: answer.Comment()}
		if a.mode == report.Solve {
			item.Entries = nil // a layout that repeats the puzzle gets the clues alone
		}
		err = cmp.Or(err, report.Fits(format, &answer.Game), grids.Encode(item))
	}
	return cmp.Or(err, grids.Close())
}
