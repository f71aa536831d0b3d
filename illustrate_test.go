package sudokuscan_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// gameWithLongHint returns a made game, placed on a blank page, whose hint has several steps.
func gameWithLongHint(t *testing.T) (sudokuscan.Game, sudokuscan.Suggestion) {
	t.Helper()
	game, _ := finishedGame()
	game.Entries = nil
	for seed := range uint64(500) {
		puzzle := synth.NewGame(seed, tidy)
		game.Givens = puzzle.Givens
		hints, err := solvedGame(t, game).Walkthrough(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, hint := range hints {
			if len(hint.Deductions) > 2 {
				return solvedGame(t, game), hint
			}
			if len(hint.Deductions) > 1 {
				break // what it rules out would shorten the later hints
			}
			game.Givens[game.Rules.Index(hint.Cells[0])] = uint8(hint.Digit)
		}
	}
	t.Fatal("no made puzzle needs a hint of three steps")
	return game, sudokuscan.Suggestion{}
}

// hasAnswer reports whether a cell has the blue frame and digit of an answer.
func hasAnswer(img *image.RGBA, cell int) bool {
	area := cellArea(cell)
	return extent(img, area, isBlue).Dx() > cellSide*9/10 && extent(img, area.Inset(cellSide/5), isBlue).Dy() > cellSide*4/10
}

func isPink(c color.RGBA) bool { return c == color.RGBA{255, 185, 185, 255} }

func TestEachStepStrikesOutItsOwnCandidatesAndOnlyTheLastGivesTheDigit(t *testing.T) {
	game, hint := gameWithLongHint(t)
	for i, step := range hint.Deductions {
		img := onBlankPage(t, game, sudokuscan.ShowStep(i+1))
		var want, got []logic.Candidate
		for _, h := range step.Diagram.Highlights {
			if h.Role == logic.Removed {
				want = append(want, h.Candidate)
			}
		}
		for cell := range 81 {
			for key := range 9 {
				at := cellArea(cell).Min.Add(image.Pt(25+key%3*35, 25+key/3*35))
				if !extent(img, image.Rectangle{at, at}.Inset(-12), isPink).Empty() {
					got = append(got, logic.Candidate{Cell: game.Rules.Cell(cell), Digit: key + 1})
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("step %d strikes out %v, want %v", i+1, got, want)
		}
		if got := hasAnswer(img, game.Rules.Index(hint.Cells[0])); got != (i == len(hint.Deductions)-1) {
			t.Errorf("step %d of %d: the digit is drawn: %v", i+1, len(hint.Deductions), got)
		}
	}
	_, err := game.Print(t.Context(), sudokuscan.ShowStep(len(hint.Deductions)+1))
	if !hasCode(err, sudokuscan.BadPuzzle) || !strings.Contains(err.Error(), "ask for one from 1 to") {
		t.Errorf("a step past the last gives %v", err)
	}
}

func TestANudgeShowsWhereToLookAndNoDigit(t *testing.T) {
	game, hint := gameWithLongHint(t)
	img := onBlankPage(t, game, sudokuscan.ShowNudge)
	yellow := cellsWith(img, func(c color.RGBA) bool { return c.R > 240 && c.B < 140 })
	if got, want := game.Rules.Cells(yellow), hint.Nudge().Cells; !slices.Equal(got, want) {
		t.Errorf("the nudge highlights %v, want %v", got, want)
	}
	if hasAnswer(img, game.Rules.Index(hint.Cells[0])) || cellsWith(img, isPink) != nil {
		t.Error("the nudge gives more away than where to look")
	}
}

func TestThePlayersPencilMarksGiveWayToTheCandidates(t *testing.T) {
	game, _ := gameWithLongHint(t)
	noted := image.NewRGBA(image.Rect(0, 0, pageSide, pageSide))
	draw.Draw(noted, noted.Rect, image.White, image.Point{}, draw.Src)
	for cell, digit := range game.Givens {
		if corner := cellArea(cell).Min; digit == 0 {
			draw.Draw(noted, image.Rect(8, 8, 30, 40).Add(corner), image.NewUniform(color.Gray{90}), image.Point{}, draw.Src)
		}
	}
	if err := game.Draw(t.Context(), noted, sudokuscan.ShowHint); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(noted.Pix, onBlankPage(t, game, sudokuscan.ShowHint).Pix) {
		t.Error("the pencil marks show in the drawing")
	}
}

func TestDrawingAHintStopsAtTheDeadline(t *testing.T) {
	game, _ := gameWithLongHint(t)
	ctx, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, err := game.Print(ctx, sudokuscan.ShowHint); !hasCode(err, sudokuscan.Timeout) {
		t.Errorf("got %v, want a timeout", err)
	}
}

func TestAPrintedGridShowsTheNotesThatNoAnswerReplaces(t *testing.T) {
	game, open := finishedGame()
	game.Marks = make([]rules.Set, 81)
	game.Marks[open[0]] = rules.SetOf(9)
	wrong := game.Entries[open[1]]%9 + 1 // or a check would make room for a caption
	game.Entries = make(rules.Digits, 81)
	game.Entries[open[1]] = wrong
	middle := cellArea(open[0]).Inset(6)
	for show, want := range map[sudokuscan.Show]bool{sudokuscan.ShowNothing: true, sudokuscan.ShowMistakes: true, sudokuscan.ShowSolution: false} {
		img, err := solvedGame(t, game).Print(t.Context(), show)
		if err != nil {
			t.Fatal(err)
		}
		note := extent(img, middle, func(c color.RGBA) bool { return c == color.RGBA{115, 115, 115, 255} })
		if bottomRight := (image.Rectangle{middle.Max.Sub(image.Pt(40, 40)), middle.Max}); !note.Empty() != want || !note.In(bottomRight) {
			t.Errorf("show %d: the note covers %v of the cell %v", show, note, middle)
		}
	}
}
