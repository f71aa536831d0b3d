package sudokuscan

import (
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// This file is the 9×9 view of the package. It only converts to and from [Game].

// A Result is a [Reading] of classic puzzles.
type Result struct {
	Puzzles       []Puzzle // in reading order; at least one
	Width, Height int      // of the upright picture, or of a PDF's first page
	Stages        []Stage

	source source
}

// A Puzzle is a classic [Game].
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

	Corners *Corners `json:"corners,omitempty"` // from r1c1, clockwise unless mirrored; nil for a typed puzzle
	Cells   []Cell   `json:"cells,omitempty"`   // 81 items; nil for a typed puzzle

	place *Place // nil for a typed puzzle
}

// A Cell is what was read in one cell of a [Puzzle].
type Cell struct {
	Cell       solver.Cell `json:"cell"`
	Digit      int         `json:"digit"` // 0 for Blank and Marks
	Kind       Kind        `json:"kind"`
	Confidence float64     `json:"confidence"` // the probability that Digit is what the page shows
}

// A Hint is a [Suggestion] for a [Puzzle].
type Hint struct {
	Kind    HintKind      `json:"kind"`
	Text    string        `json:"text"`
	Cells   []solver.Cell `json:"cells"`
	Digit   int           `json:"digit,omitempty"`
	Because []solver.Cell `json:"because,omitempty"`
	Steps   []logic.Step  `json:"steps,omitempty"`
}

// Scan is [Scanner.Read] under the classic rules, whatever the options say.
func (s *Scanner) Scan(ctx context.Context, data []byte, options ...ScanOption) (*Result, error) {
	reading, err := s.Read(ctx, data, append(slices.Clip(options), WithRules(rules.Classic()))...)
	if err != nil {
		return nil, err
	}
	result := &Result{Width: reading.Width, Height: reading.Height, Stages: reading.Stages, source: reading.source}
	for _, game := range reading.Games {
		p, err := puzzleOf(ctx, game)
		if err != nil {
			return nil, err
		}
		result.Puzzles = append(result.Puzzles, p)
	}
	return result, nil
}

// Draw is [Reading.Draw].
func (r *Result) Draw(ctx context.Context, d Drawing) (*image.RGBA, error) {
	reading := Reading{Width: r.Width, Height: r.Height, source: r.source}
	for _, p := range r.Puzzles {
		reading.Games = append(reading.Games, p.game())
	}
	return reading.Draw(ctx, d)
}

// Solve solves a typed puzzle from its clues, and checks the player's entries,
// if any, against the solution. An entry in a clue's cell is ignored.
func Solve(ctx context.Context, givens, entries solver.Grid) (Puzzle, error) {
	return Puzzle{}.Revise(ctx, givens, entries)
}

// Revise solves the puzzle again from digits that a person has confirmed. The
// result keeps its place in the picture, so it can replace p in a [Result].
func (p Puzzle) Revise(ctx context.Context, givens, entries solver.Grid) (Puzzle, error) {
	game := Game{Rules: rules.Classic(), Givens: givens[:], Entries: entries[:], Page: p.Page, Place: p.place}
	for _, cell := range p.Cells {
		game.noted, game.Confidence = append(game.noted, cell.Kind == Marks), append(game.Confidence, 1)
	}
	game, err := game.Solve(ctx)
	if err != nil {
		return Puzzle{}, err
	}
	revised, err := puzzleOf(ctx, game)
	revised.Corners = p.Corners
	return revised, err
}

// Outline is [Place.Outline]. It is zero for a typed puzzle.
func (p Puzzle) Outline(c solver.Cell) Corners {
	if p.place == nil {
		return Corners{}
	}
	return p.place.Outline(rules.Classic().Cell(int(c)))
}

// Print is [Game.Print].
func (p Puzzle) Print(ctx context.Context, show Show) (*image.RGBA, error) {
	return p.game().Print(ctx, show)
}

// Hint is [Game.Hint].
func (p Puzzle) Hint(ctx context.Context) (Hint, error) {
	suggestion, err := p.game().Hint(ctx)
	if err != nil {
		return Hint{}, err
	}
	return hintOf(suggestion), nil
}

// Walkthrough is [Game.Walkthrough].
func (p Puzzle) Walkthrough(ctx context.Context) (hints []Hint, err error) {
	suggestions, err := p.game().Walkthrough(ctx)
	for _, suggestion := range suggestions {
		hints = append(hints, hintOf(suggestion))
	}
	return hints, err
}

func puzzleOf(ctx context.Context, g Game) (p Puzzle, err error) {
	p = Puzzle{
		Status: g.Status, Page: g.Page, Read: solver.Grid(g.Read()), Givens: solver.Grid(g.Givens), Advice: g.Advice.Text, place: g.Place,
		Mistakes: listOf(g.Mistakes), Corrected: listOf(g.Corrected), Uncertain: listOf(g.Uncertain), Clashes: classicCells(g.Clashes),
	}
	copy(p.Solution[:], g.Solution)
	if g.Place != nil {
		p.Corners = new(g.Place.Corners())
	}
	for c, confidence := range g.Confidence {
		p.Cells = append(p.Cells, Cell{solver.Cell(c), int(p.Read[c]), g.Kind(c), confidence})
	}
	p.Difficulty, err = g.Difficulty(ctx)
	return p, err
}

func (p Puzzle) game() Game {
	g := Game{
		Rules: rules.Classic(), Status: p.Status, Page: p.Page, Place: p.place, Givens: p.Givens[:], Entries: p.Read[:],
		Mistakes: generalCells(p.Mistakes), Uncertain: generalCells(p.Uncertain), Clashes: generalCells(p.Clashes),
	}
	if p.Solution != (solver.Grid{}) {
		g.Solution = p.Solution[:]
	}
	return g
}

func hintOf(s Suggestion) Hint {
	hint := Hint{Kind: s.Kind, Text: s.Text, Cells: listOf(s.Cells), Digit: s.Digit, Because: classicCells(s.Because)}
	for _, d := range s.Deductions {
		step := logic.Step{Technique: d.Technique, Text: d.Text, Because: classicCells(d.Because)}
		for _, mark := range d.Removes {
			step.Removes = append(step.Removes, logic.Candidate{Cell: classicCell(mark.Cell), Digit: mark.Digit})
		}
		hint.Steps = append(hint.Steps, step)
	}
	return hint
}

func classicCell(c rules.Cell) solver.Cell { return solver.Cell(rules.Classic().Index(c)) }

func classicCells(cells []rules.Cell) (converted []solver.Cell) {
	for _, c := range cells {
		converted = append(converted, classicCell(c))
	}
	return converted
}

// listOf is never nil, so that JSON shows a list.
func listOf(cells []rules.Cell) []solver.Cell { return append([]solver.Cell{}, classicCells(cells)...) }

func generalCells(cells []solver.Cell) (converted []rules.Cell) {
	for _, c := range cells {
		converted = append(converted, rules.Classic().Cell(int(c)))
	}
	return converted
}
