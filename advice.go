package sudokuscan

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// smallCell, in pixels, is where digits begin to be lost.
	smallCell = 16
	// blurredEdge separates a digit that blur has begun to close up from a soft one. See vision.Ink.Sharpness.
	blurredEdge = 0.24
	// mostNamed is the longest list of cells that a sentence holds.
	mostNamed = 8
)

// advice says why a puzzle is not solved, and what to do.
func (r *reading) advice() string {
	p := &r.puzzle
	check := "Check the digits against the puzzle."
	if n := len(p.Uncertain); n > mostNamed {
		check = fmt.Sprintf("Check the %d uncertain cells.", n)
	} else if n > 0 {
		check = "Check " + english.List(p.Uncertain) + "."
	}
	switch fault := r.fault(); {
	case fault != "":
		return check + " Or take another picture: " + fault + "."
	case p.Status == Unsure:
		return "Some digits are hard to read. " + check
	case len(p.Clashes) > 0 || len(p.Uncertain) == 0:
		return p.Advice
	case p.Status == Ambiguous:
		return "These clues have several solutions, so one may be hidden. " + check
	}
	return "No solution fits these clues. " + check
}

// fault names what is wrong with the picture of a grid, if anything evident is.
func (r *reading) fault() string {
	switch sharpness := r.usual(func(ink vision.Ink) float64 { return ink.Sharpness }); {
	case r.cutOff():
		return "the grid is partly outside this one, so step back until all four corners show"
	case r.grid.CellSize() < smallCell:
		return "the grid is too small in this one, so move closer"
	case r.hasGlare():
		return "glare hides part of the grid, so tilt it away from the light"
	case sharpness > 0 && sharpness < blurredEdge:
		return "this one is too blurred, so hold still and let the camera focus"
	}
	return ""
}

// hasGlare reports whether some cells are burnt out on paper that is not.
func (r *reading) hasGlare() bool {
	const burnt, paper = 250, 235
	darkest := func(c int) float64 { return slices.Min(r.cuts[c].Ink.Paper[:]) }
	return count(func(c int) bool { return darkest(c) >= burnt }) >= 2 && count(func(c int) bool { return darkest(c) < paper }) > 40
}

// whyNoGrid says what was seen in place of a Sudoku.
func (p *page) whyNoGrid() string {
	const retake = "take a sharp picture with the whole grid in it, or mark the grid's corners"
	other := p.found.Other
	if len(p.readings) > 0 && !p.readings[0].guessed && other.X*other.Y < 81 {
		switch r := p.readings[0]; {
		case r.tiny && r.isAnswer() && r.isSudoku():
			return "found only a small grid that is printed full, like the answer to an earlier puzzle; " + retake
		case r.clearDigits() >= 17 && r.fault() == "":
			return "no Sudoku found: the digits of the 9×9 grid repeat too often, so it looks like a table of numbers"
		case r.digits() < fewestDigits && !r.hasGlare():
			return "no Sudoku found: the 9×9 grid has no digits that can be read, so it may be empty, a crossword or too blurred"
		case r.fault() != "":
			return "found a 9×9 grid but cannot read it; take another picture: " + r.fault()
		}
	}
	switch {
	case min(p.decoded.Full.X, p.decoded.Full.Y) < 9*smallCell/2:
		return fmt.Sprintf("no Sudoku found: at %d×%d pixels the picture is too small; send a larger one", p.decoded.Full.X, p.decoded.Full.Y)
	case p.found.OtherCutOff && max(other.X, other.Y) <= 9 && other.X != other.Y:
		return fmt.Sprintf("no whole Sudoku found: a grid is partly outside the picture, with %d×%d cells showing; step back until all four corners show", other.X, other.Y)
	case other.X == 8 && other.Y == 8:
		return "no Sudoku found: saw a grid of 8×8 cells, like a chessboard; only 9×9 Sudokus can be read"
	case min(other.X, other.Y) >= 4 && (other.X != 9 || other.Y != 9):
		return fmt.Sprintf("no Sudoku found: saw a grid of %d×%d cells, like a crossword, a table or a puzzle of another size; only 9×9 Sudokus can be read", other.X, other.Y)
	}
	return "no Sudoku found; " + retake
}
