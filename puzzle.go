package sudokuscan

import (
	"context"
	"fmt"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Status says how far a puzzle's solution can be relied on.
type Status string

// The statuses of a [Puzzle].
const (
	Solved     Status = "solved"     // one solution, and a reading to rely on
	Unsure     Status = "unsure"     // the likeliest reading and its solution, to be confirmed
	Ambiguous  Status = "ambiguous"  // several solutions, of which one is given
	Unsolvable Status = "unsolvable" // no solution
)

// A Kind says what a cell holds.
type Kind string

// The kinds of a [Cell].
const (
	Blank Kind = "blank" // nothing
	Marks Kind = "marks" // pencil marks only
	Given Kind = "given" // a printed clue
	Entry Kind = "entry" // a digit that the player put in
)

// A Cell is what was read in one cell of a picture.
type Cell struct {
	Cell       solver.Cell `json:"cell"`
	Digit      int         `json:"digit"` // 0 for Blank and Marks
	Kind       Kind        `json:"kind"`
	Confidence float64     `json:"confidence"` // the probability that Digit is what the page shows
}

// Corners are four points as x, y in the pixels of the upright, full-size picture.
type Corners [4][2]int

// A Puzzle is one Sudoku with all that is known about it.
type Puzzle struct {
	Status Status `json:"status"`
	Page   int    `json:"page,omitzero"` // from 1 in a PDF, otherwise 0

	Read     solver.Grid `json:"read"`              // every large digit, wrong entries included
	Givens   solver.Grid `json:"givens"`            // the clues; all of Read if they cannot be told apart
	Solution solver.Grid `json:"solution,omitzero"` // zero when Unsolvable

	Mistakes  []solver.Cell `json:"mistakes"`          // entries that differ from the solution
	Corrected []solver.Cell `json:"corrected"`         // where the rules overruled the readers
	Uncertain []solver.Cell `json:"uncertain"`         // cells that a person should look at
	Clashes   []solver.Cell `json:"clashes,omitempty"` // clues that repeat in a row, column or box

	Difficulty logic.Difficulty `json:"difficulty,omitzero"` // set when the clues have one solution
	Advice     string           `json:"advice,omitzero"`     // what to do, when Status is not Solved

	Corners *Corners `json:"corners,omitempty"` // clockwise from r1c1; nil for a typed puzzle
	Cells   []Cell   `json:"cells,omitempty"`   // 81 items; nil for a typed puzzle

	place *place // nil for a typed puzzle
}

// place is where a puzzle lies in its picture, and how its clues look there.
type place struct {
	grid       vision.Grid // in full-size pixels
	clueHeight float64     // in cells
}

// Solve solves a typed puzzle from its clues, and checks the player's entries,
// if any, against the solution. An entry in a clue's cell is ignored.
func Solve(ctx context.Context, givens, entries solver.Grid) (Puzzle, error) {
	p := Puzzle{Givens: givens, Read: givens, Mistakes: []solver.Cell{}, Corrected: []solver.Cell{}, Uncertain: []solver.Cell{}}
	for c, given := range givens {
		if digit := max(given, entries[c]); digit > 9 {
			return Puzzle{}, &Error{BadPuzzle, fmt.Sprintf("%v holds %d; a digit is 1 to 9, or 0 for a blank", solver.Cell(c), digit)}
		}
		if given == 0 {
			p.Read[c] = entries[c]
		}
	}
	solution, outcome, err := solver.Solve(ctx, givens)
	if err != nil {
		return Puzzle{}, public(err)
	}
	switch outcome {
	case solver.None:
		p.Status, p.Clashes = Unsolvable, givens.Clashes()
		p.Advice = "No solution fits these clues. Check them against the puzzle."
		if len(p.Clashes) > 0 {
			p.Advice = "A digit repeats in a row, column or box. Check " + english.List(p.Clashes) + "."
		}
	case solver.Several:
		p.Status, p.Solution = Ambiguous, solution
		p.Advice = "These clues have several solutions. Check whether one is missing."
		if fitting, outcome, _ := solver.Solve(ctx, p.Read); outcome != solver.None {
			p.Solution = fitting // of the several, show one that agrees with the player
		}
	case solver.One:
		p.Status, p.Solution = Solved, solution
		for c, digit := range p.Read {
			if digit != 0 && digit != solution[c] {
				p.Mistakes = append(p.Mistakes, solver.Cell(c))
			}
		}
		p.Difficulty, err = logic.Rate(ctx, givens)
	}
	return p, public(err)
}

// Revise solves the puzzle again from digits that a person has confirmed. The
// result keeps its place in the picture, so it can replace p in a [Result].
func (p Puzzle) Revise(ctx context.Context, givens, entries solver.Grid) (Puzzle, error) {
	revised, err := Solve(ctx, givens, entries)
	if err != nil {
		return Puzzle{}, err
	}
	revised.Page, revised.Corners, revised.place = p.Page, p.Corners, p.place
	for _, cell := range p.Cells {
		revised.Cells = append(revised.Cells, revised.describe(cell.Cell, cell.Kind == Marks, 1))
	}
	return revised, nil
}

// describe returns the Cell that agrees with p.Read and p.Givens.
func (p Puzzle) describe(c solver.Cell, marked bool, confidence float64) Cell {
	kind := Blank
	switch {
	case p.Givens[c] != 0:
		kind = Given
	case p.Read[c] != 0:
		kind = Entry
	case marked:
		kind = Marks
	}
	return Cell{Cell: c, Digit: int(p.Read[c]), Kind: kind, Confidence: math.Round(confidence*1e4) / 1e4}
}

// Outline returns where a cell lies in the picture, clockwise from its own
// top left corner. It is zero for a typed puzzle.
func (p Puzzle) Outline(c solver.Cell) Corners {
	if p.place == nil {
		return Corners{}
	}
	return cornersOf(p.place.grid.Square(float64(c.Col()), float64(c.Row()), 1))
}

func cornersOf(quad vision.Quad) (corners Corners) {
	for i, point := range quad {
		corners[i] = [2]int{int(math.Round(point.X)), int(math.Round(point.Y))}
	}
	return corners
}
