package sudokuscan

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A Hint is the next thing for a player to do. It gives away nothing else.
type Hint struct {
	Kind HintKind `json:"kind"`
	// Text is the whole hint in plain English.
	Text string `json:"text"`
	// Cells holds the cell to fill, or the cells to fix or to confirm.
	Cells []solver.Cell `json:"cells"`
	// Digit is the digit to write. It is 0 unless Kind is [HintPlace].
	Digit int `json:"digit,omitempty"`
	// Because holds the cells that justify the hint, in reading order.
	Because []solver.Cell `json:"because,omitempty"`
	// Steps is the reasoning behind Digit, a technique at a time.
	Steps []logic.Step `json:"steps,omitempty"`
}

// A HintKind says what a [Hint] asks of the player.
type HintKind string

// The kinds of hint.
const (
	HintPlace    HintKind = "place"    // write Digit into the cell
	HintMistake  HintKind = "mistake"  // erase the wrong entries in Cells
	HintComplete HintKind = "complete" // nothing: the puzzle is finished
	HintNone     HintKind = "none"     // the puzzle is not Solved, so no step can be relied on
)

// Hint returns the easiest next step. Mistakes come first, and are named
// without their right digits. A puzzle that is not [Solved] gets a hint of kind
// [HintNone] that says why.
func (p Puzzle) Hint(ctx context.Context) (Hint, error) {
	switch {
	case p.Status != Solved:
		return p.noHint(), nil
	case len(p.Mistakes) > 0:
		return p.mistakeHint(), nil
	case p.Read == p.Solution:
		return Hint{Kind: HintComplete, Text: "The puzzle is complete, and every digit is right.", Cells: []solver.Cell{}}, nil
	}
	move, err := logic.Next(ctx, p.Read)
	if err != nil {
		return Hint{}, err
	}
	return placeHint(move), nil
}

// Walkthrough returns every hint from here to the finished grid. The first is
// the one that [Puzzle.Hint] returns.
func (p Puzzle) Walkthrough(ctx context.Context) ([]Hint, error) {
	if p.Status != Solved || p.Read == p.Solution {
		hint, err := p.Hint(ctx)
		return []Hint{hint}, err
	}
	var hints []Hint
	if len(p.Mistakes) > 0 {
		hints = append(hints, p.mistakeHint())
	}
	position := p.Read
	for _, c := range p.Mistakes {
		position[c] = 0
	}
	moves, err := logic.Walkthrough(ctx, position)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		hints = append(hints, placeHint(move))
	}
	return hints, nil
}

func placeHint(move logic.Move) Hint {
	hint := Hint{
		Kind:  HintPlace,
		Text:  fmt.Sprintf("Write %d in %v.", move.Digit, move.Cell),
		Cells: []solver.Cell{move.Cell},
		Digit: move.Digit,
		Steps: move.Steps,
	}
	for _, step := range move.Steps {
		hint.Text += " " + step.Text
		hint.Because = append(hint.Because, step.Because...)
	}
	slices.Sort(hint.Because)
	hint.Because = slices.DeleteFunc(slices.Compact(hint.Because), func(c solver.Cell) bool { return c == move.Cell })
	return hint
}

func (p Puzzle) mistakeHint() Hint {
	text := "The entries in %s are wrong. Erase them before you go on."
	if len(p.Mistakes) == 1 {
		text = "The entry in %s is wrong. Erase it before you go on."
	}
	return Hint{Kind: HintMistake, Text: fmt.Sprintf(text, english.List(p.Mistakes)), Cells: slices.Clone(p.Mistakes)}
}

func (p Puzzle) noHint() Hint {
	hint := Hint{Kind: HintNone, Cells: []solver.Cell{}}
	switch p.Status {
	case Unsure:
		hint.Text = "There is no hint until the reading is confirmed."
		hint.Cells = append(hint.Cells, p.Uncertain...)
	case Ambiguous:
		hint.Text = "There is no hint, because the clues have several solutions."
	default:
		hint.Text = "There is no hint, because the clues have no solution."
		hint.Cells = append(hint.Cells, p.Clashes...)
	}
	if len(hint.Cells) > 0 {
		hint.Text += " Look at " + english.List(hint.Cells) + "."
	}
	return hint
}
