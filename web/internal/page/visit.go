package page

import (
	"cmp"
	"context"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/batch"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// readGames returns the puzzles of the upload. Typed ones that are slow to solve are opened all the same.
func (j visit) readGames(ctx context.Context) ([]game.Game, error) {
	request, err := j.Request()
	if err != nil {
		return nil, err
	}
	if request.Corners != nil { // the user has marked them on one page
		request.Pages, _ = batch.ParsePages(strconv.Itoa(max(j.askedPage(), 1)))
	}
	games, err := j.Read(ctx, &request)
	if len(games) > 0 && failure.Is(err, failure.Timeout) {
		return games, nil
	}
	return games, err
}

// readAndPick also returns the puzzle that the field "pick" names, or else the first.
func (j visit) readAndPick(ctx context.Context) (games []game.Game, picked int, err error) {
	if games, err = j.readGames(ctx); err != nil {
		return nil, 0, err
	}
	if picked, _ = strconv.Atoi(j.Fields.Get("pick")); picked < 0 || picked >= len(games) {
		return nil, 0, failure.New(failure.BadPuzzle, "there is no puzzle %d here; pick another", picked+1)
	}
	return games, picked, nil
}

// missing tells of pages and puzzles that could not be read, or is empty.
func (j visit) missing() string { return english.Sentence(wording.Losses(j.Gaps)) }

// bringIn shows a puzzle of the plain form's upload as it was read.
func (j visit) bringIn(ctx context.Context, v *view) error {
	games, picked, err := j.readAndPick(ctx)
	if err != nil {
		return err
	}
	if v.Mode == game.Solve {
		v.Mode = cmp.Or(j.secretMode(), v.Mode)
	}
	f := form{Game: games[picked]}
	a, err := f.answer(ctx, v.Mode, j.Limit)
	if err != nil {
		return err
	}
	v.show(f, &a)
	v.Choices, v.Found, v.Missing = choicesOf(games, picked, v.Mode), len(games), j.missing()
	if j.Reading != nil {
		v.Photo, err = j.markedPhoto(ctx, &a)
	}
	return err
}

// revise answers the grid on the page, after the plain form's edits and the press of a button.
func (j visit) revise(ctx context.Context, v *view, button string) error {
	f, err := parseForm(j.Fields, v.Mode)
	if err != nil {
		return err
	}
	if button == "fill" { // with the hint that was on show, before what has been typed since
		if err := f.fillHint(ctx, j.Limit); err != nil {
			return err
		}
	}
	if err := f.edit(f.typed...); err != nil {
		return err
	}
	if f.Givens.Count() == 0 && f.Rules.NeedsClues() {
		return failure.New(failure.BadPuzzle, "the grid has no clues; type them in, or bring a picture of the puzzle")
	}
	a, err := f.answer(ctx, v.Mode, j.Limit)
	if err != nil {
		return err
	}
	if edits := f.press(button, j.Fields.Get("at"), &a); edits != nil {
		if err = f.edit(edits...); err == nil {
			a, err = f.answer(ctx, v.Mode, j.Limit)
		}
	}
	if v.variant = j.Fields.Get("variant"); err == nil {
		v.show(f, &a)
	}
	return err
}
