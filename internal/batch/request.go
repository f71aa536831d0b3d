// Package batch takes the puzzles of an input to solved games, the same way for the command and the server.
package batch

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Request is what a user says of the puzzles in an input.
type Request struct {
	Rules       rules.Names
	Corrections game.Corrections
	Corners     *geometry.Corners // nil: find the grid
	Pages       Pages
	MaxPages    int
	Timeout     time.Duration // for solving a page's games again
}

// SolveTyped solves a game that a [notation.Decoder] has returned.
func (r *Request) SolveTyped(ctx context.Context, g *game.Game) (err error) {
	if g.Rules, err = r.Rules.Apply(g.Rules); err != nil {
		return failure.New(failure.BadPuzzle, "%v", err)
	}
	if len(r.Corrections) == 0 {
		return game.SolveInPlace(ctx, g)
	}
	corrected, err := r.Corrections.Apply(ctx, *g)
	if err == nil {
		*g = corrected
	}
	return err
}

// TextFailure gives an error from decoding its code. Any that is not about the text stays as it is.
func TextFailure(g *game.Game, err error) error {
	syntax, malformed := errors.AsType[*notation.SyntaxError](err)
	switch {
	case errors.Is(err, notation.ErrNotText):
		return failure.New(failure.UnsupportedFormat, "this is not a picture, a PDF or puzzle text; save it as JPEG, PNG or plain text")
	case malformed && g.Format == "":
		return failure.New(failure.BadPuzzle, "this is not a picture, a PDF or well-formed puzzle text: %v", syntax)
	case malformed:
		return failure.New(failure.BadPuzzle, "%v", syntax)
	}
	return err
}

// FormatFor returns the layout in which to write an answer: the one that was asked for, unless that
// is empty, or else the game's own. A typed variant stays readable to other programs as JSON.
func FormatFor(asked format.Format, a *game.Answer) (format.Format, error) {
	f := cmp.Or(asked, a.Format, format.Grid)
	if asked == "" && a.Mode == game.Read && a.Place == nil && f != format.Candidates && f != format.CSV && layout.HasHiddenRules(a.Rules) {
		f = format.JSON
	}
	if err := layout.Check(f, a.Game, a.Mode == game.Solve); err != nil {
		return "", failure.New(failure.BadPuzzle, "%v", err)
	}
	return f, nil
}
