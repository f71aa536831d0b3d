package report

import (
	"context"
	"errors"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/notation"
)

// This file goes between puzzle text and games.

// SolveSheet solves a typed puzzle under the named rules.
func SolveSheet(ctx context.Context, sheet *notation.Sheet, names RuleNames) (sudokuscan.Game, error) {
	r, err := names.Apply(sheet.Rules)
	if err != nil {
		return sudokuscan.Game{}, err
	}
	g := sudokuscan.Game{
		Rules: r, Givens: sheet.Givens, Entries: sheet.Entries, Marks: sheet.Marks,
		Uncertain: sheet.Uncertain, UncertainMarks: sheet.UncertainMarks, Unconfirmed: sheet.Unsure,
	}
	if sheet.Unsure && len(sheet.Uncertain) == 0 { // a doubt about no clue in particular is one about them all
		for c, digit := range sheet.Givens {
			if digit != 0 {
				g.Uncertain = append(g.Uncertain, sheet.Rules.Cell(c))
			}
		}
	}
	return g.Solve(ctx)
}

// Sheet returns the game as it is to be written in a layout.
func (a *Answer) Sheet(format notation.Format) notation.Sheet {
	return notation.Sheet{
		Rules: a.Rules, Givens: a.Givens, Entries: a.Entries, Marks: a.Marks,
		Unsure: a.Status == sudokuscan.Unsure, Uncertain: a.Uncertain, UncertainMarks: a.UncertainMarks, Format: format,
	}
}

// Fits says why a layout cannot hold a game.
func Fits(format notation.Format, g *sudokuscan.Game) error {
	if err := format.Check(g.Rules); err != nil {
		return badPuzzle("%v", err)
	}
	return nil
}

// TextFailure gives an error from reading a sheet its code. Any that is not about the text stays as it is.
func TextFailure(sheet *notation.Sheet, err error) error {
	syntax, malformed := errors.AsType[*notation.SyntaxError](err)
	switch {
	case errors.Is(err, notation.ErrNotText):
		return &sudokuscan.Error{
			Code:    sudokuscan.UnsupportedFormat,
			Message: "this is not a picture, a PDF or puzzle text; save it as JPEG, PNG or plain text",
		}
	case malformed && sheet.Format == "":
		return badPuzzle("this is not a picture, a PDF or well-formed puzzle text: %v", syntax)
	case malformed:
		return badPuzzle("%v", syntax)
	}
	return err
}
