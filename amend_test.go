package sudokuscan_test

import (
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

func isLabel(c color.RGBA) bool { return c == color.RGBA{238, 241, 246, 255} }

// hasPrint reports whether a cell has anything black between its lines.
func hasPrint(img *image.RGBA, cell int) bool {
	return !extent(img, cellArea(cell).Inset(cellSide/8), isBlack).Empty()
}

func TestADrawingAmendsThePictureToTheGame(t *testing.T) {
	game, open := finishedGame()
	right, wrong, erased, replaced := open[0], open[1], open[2], open[3]
	solution := slices.Clone(game.Entries)

	// The paper has the clues, and wrong digits in two more cells.
	paper := sudokuscan.Game{Rules: game.Rules, Givens: slices.Clone(game.Givens)}
	paper.Givens[erased], paper.Givens[replaced] = solution[erased]%9+1, solution[replaced]%9+1
	game.Place.Digits = paper.Givens
	game.Entries = make(rules.Digits, 81)
	game.Entries[right], game.Entries[wrong], game.Entries[replaced] = solution[right], solution[wrong]%9+1, solution[replaced]
	game = solvedGame(t, game)

	for _, show := range append(everyShow, sudokuscan.ShowNothing) {
		img, err := paper.Print(t.Context(), sudokuscan.ShowNothing)
		if err = errors.Join(err, game.Draw(t.Context(), img, show)); err != nil {
			t.Fatal(err)
		}
		wantLabels, wantRings := []int{right, wrong, replaced}, []int{wrong}
		if show == sudokuscan.ShowNothing {
			wantRings = nil
		}
		if labels, rings := cellsWith(img, isLabel), cellsWith(img, isRed); !slices.Equal(labels, wantLabels) || !slices.Equal(rings, wantRings) {
			t.Errorf("show %d: labels on %v and rings on %v, want %v and %v", show, labels, rings, wantLabels, wantRings)
		}
		if hasPrint(img, erased) || hasPrint(img, replaced) {
			t.Errorf("show %d: the paper's wrong digits are visible", show)
		}
		if answered := slices.Contains(cellsWith(img, isBlue), erased); answered != (show == sudokuscan.ShowSolution) {
			t.Errorf("show %d: the erased cell has its answer: %v", show, answered)
		}
	}
}

func TestAPlaceWithUnfitDigitsIsRefused(t *testing.T) {
	for name, digits := range map[string]rules.Digits{
		"too few": make(rules.Digits, 80), "too many": make(rules.Digits, 82), "too high": append(make(rules.Digits, 80), 10),
	} {
		game, _ := finishedGame()
		game.Place.Digits = digits
		err := solvedGame(t, game).Draw(t.Context(), image.NewRGBA(image.Rect(0, 0, pageSide, pageSide)), sudokuscan.ShowSolution)
		if failure, ok := errors.AsType[*sudokuscan.Error](err); !ok || failure.Code != sudokuscan.BadPuzzle {
			t.Errorf("%s: got %v, want a bad puzzle", name, err)
		}
	}
}

func TestAPlaceKeepsItsDigitsThroughJSON(t *testing.T) {
	for _, digits := range []rules.Digits{nil, {1, 0, 3}} {
		var back sudokuscan.Place
		text, err := json.Marshal(sudokuscan.Place{Digits: digits})
		if err = errors.Join(err, json.Unmarshal(text, &back)); err != nil || !slices.Equal(back.Digits, digits) || (back.Digits == nil) != (digits == nil) {
			t.Errorf("%s came back with %#v, %v", text, back.Digits, err)
		}
	}
}
