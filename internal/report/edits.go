package report

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Edits are the user's word on some cells: for each, a digit in the page's own symbols, or a blank.
type Edits map[rules.Cell]string

const blankSymbol = "."

// ErrSeveralToEdit refuses edits to an input of several puzzles, since a cell's name does not say which is meant.
var ErrSeveralToEdit = badPuzzle("cells can be set in one puzzle only, and this input has several; " +
	"pick one by its corners, or give its text or JSON alone")

// Add takes "r4c3=7", or several such joined by commas. The last word on a cell counts.
func (e Edits) Add(text string) error {
	for edit := range strings.SplitSeq(text, ",") {
		name, symbol, _ := strings.Cut(strings.TrimSpace(edit), "=")
		if symbol == "" {
			return fmt.Errorf("%.20q is not a cell and its digit; write r4c3=7, or r4c3=. for a blank", edit)
		}
		cell, err := rules.ParseCell(strings.ToLower(name))
		if err != nil {
			return err
		}
		e[cell] = symbol
	}
	return nil
}

// ApplyToOnly is [Edits.Apply] for all the games of an input, which must be one if there are edits.
func (e Edits) ApplyToOnly(ctx context.Context, games []sudokuscan.Game) ([]sudokuscan.Game, error) {
	if len(e) == 0 {
		return games, nil
	}
	if len(games) > 1 {
		return nil, ErrSeveralToEdit
	}
	game, err := e.Apply(ctx, games[0])
	return []sudokuscan.Game{game}, err
}

// Apply returns a game with the edits made, and solved again. A clue stays a clue,
// and an entry an entry. Blank cells come last, so that the order of the edits
// does not matter: they get entries if the clues have one solution by then, and otherwise clues.
func (e Edits) Apply(ctx context.Context, g sudokuscan.Game) (sudokuscan.Game, error) {
	g = editableCopy(g)
	inBlanks := make(rules.Digits, g.Rules.Len())
	for _, cell := range slices.SortedFunc(maps.Keys(e), rules.Cell.Compare) {
		c, digit, err := e.resolve(cell, g.Rules)
		if err != nil {
			return sudokuscan.Game{}, err
		}
		switch g.Kind(c) {
		case sudokuscan.Given:
			g.Givens[c], g.Entries[c] = digit, 0
		case sudokuscan.Entry:
			g.Entries[c] = digit
		default:
			inBlanks[c] = digit
		}
		confirm(&g, cell, digit)
	}
	g, err := g.Solve(ctx)
	switch {
	case err != nil || inBlanks.Count() == 0:
		return g, err
	case g.Status == sudokuscan.Solved || g.Status == sudokuscan.Unsure:
		g.Entries = g.Entries.Filled(inBlanks)
	default:
		g.Givens = g.Givens.Filled(inBlanks)
	}
	return g.Solve(ctx)
}

// resolve returns the index and the digit of a cell's edit in a grid.
func (e Edits) resolve(cell rules.Cell, r *rules.Rules) (index int, digit uint8, err error) {
	index, highest := r.Index(cell), uint8(r.Size())
	if index < 0 {
		return 0, 0, badPuzzle("cannot set %v: the grid ends at %v", cell, r.Cell(r.Len()-1))
	}
	if e[cell] == blankSymbol {
		return index, 0, nil
	}
	for digit := uint8(1); digit <= highest; digit++ {
		if strings.EqualFold(e[cell], r.Symbol(digit)) {
			return index, digit, nil
		}
	}
	return 0, 0, badPuzzle("cannot set %v to %.20q: this puzzle's digits run from %s to %s, and %q is a blank",
		cell, e[cell], r.Symbol(1), r.Symbol(highest), blankSymbol)
}

// editableCopy returns a game that has Entries, and shares with g nothing that an edit changes.
func editableCopy(g sudokuscan.Game) sudokuscan.Game {
	g.Givens, g.Entries = slices.Clone(g.Givens), make(rules.Digits, g.Rules.Len()).Filled(g.Entries)
	g.Marks, g.Confidence = slices.Clone(g.Marks), slices.Clone(g.Confidence)
	g.Uncertain, g.UncertainMarks, g.Corrected = slices.Clone(g.Uncertain), slices.Clone(g.UncertainMarks), slices.Clone(g.Corrected)
	return g
}

// confirm drops the doubts about a cell that the user has set, and the pencil marks under its digit.
func confirm(g *sudokuscan.Game, cell rules.Cell, digit uint8) {
	isCell := func(other rules.Cell) bool { return other == cell }
	g.Uncertain, g.Corrected = slices.DeleteFunc(g.Uncertain, isCell), slices.DeleteFunc(g.Corrected, isCell)
	if g.Confidence != nil {
		g.Confidence[g.Rules.Index(cell)] = 1
	}
	if g.Marks != nil && digit != 0 {
		g.Marks[g.Rules.Index(cell)], g.UncertainMarks = 0, slices.DeleteFunc(g.UncertainMarks, isCell)
	}
}
