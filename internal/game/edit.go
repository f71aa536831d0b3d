package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An Edit is one change by a person. The page's script has a copy of [Game.Edit] in web/assets/edit.js, and
// both are held to the cases in testdata/edits.json.
type Edit struct {
	Action Action
	Cell   rules.Cell
	Digit  uint8
	// Playing makes a digit in a blank cell the player's entry, and not a clue that was missed.
	Playing bool
	Sum     int
	Notes   []rules.Set // by cell
}

// An Action says what an [Edit] does.
type Action string

// The actions. The last three take no cell.
const (
	// Write puts Digit into Cell, or 0 for a blank. A clue stays a clue, and an entry an entry. It ends
	// the doubt about the cell's digit even if that stays the same, and says nothing of a sum or a border.
	Write      Action = "write"
	Erase      Action = "erase"       // takes a cell's digit, or else its notes
	Note       Action = "note"        // adds Digit to a cell's notes, or takes it away
	Switch     Action = "switch"      // makes a clue an entry, or an entry a clue
	SetSum     Action = "sum"         // gives the cage that holds Cell a Sum, and ends the doubt about that
	Confirm    Action = "confirm"     // ends every doubt that a cell is marked for
	ConfirmAll Action = "confirm-all" // ends every doubt
	SetNotes   Action = "set-notes"   // replaces all notes by Notes
	PruneNotes Action = "prune-notes" // takes away the notes that are not among Notes
)

// Edit returns the game with a change made, to be solved again. It shares with g nothing that has changed.
func (g Game) Edit(e Edit) (Game, error) {
	if err := g.checkEdit(e); err != nil {
		return Game{}, failure.New(failure.BadPuzzle, "cannot set %v: %v", e.Cell, err)
	}
	before, c := g, g.Rules.Index(e.Cell)
	g.Givens, g.Entries = slices.Clone(g.Givens), make(rules.Digits, len(g.Givens)).Filled(g.Entries)
	g.Marks = append(slices.Clone(g.Marks), make([]rules.Set, len(g.Givens)-len(g.Marks))...)
	g.forgetVerdict()
	switch e.Action {
	case Write:
		g.write(c, e.Digit, e.Playing)
	case Erase:
		if max(g.Givens[c], g.Entries[c]) == 0 {
			g.setMarks(c, 0)
		}
		g.write(c, 0, false)
	case Note:
		g.setMarks(c, g.Marks[c]^rules.SetOf(e.Digit))
	case Switch:
		g.Givens[c], g.Entries[c] = g.Entries[c], g.Givens[c]
	case SetSum:
		if err := g.setSum(e.Cell, e.Sum); err != nil {
			return Game{}, failure.New(failure.BadPuzzle, "cannot set the sum in %v: %v", e.Cell, err)
		}
	case Confirm:
		g.Uncertain, g.UncertainMarks = without(g.Uncertain, e.Cell), without(g.UncertainMarks, e.Cell)
		g.UncertainParts = slices.DeleteFunc(slices.Clone(g.UncertainParts), func(p rules.Part) bool { return slices.Contains(p.Cells, e.Cell) })
	case ConfirmAll:
		g.Uncertain, g.UncertainMarks, g.UncertainParts = nil, nil, nil
	case SetNotes:
		g.Marks, g.UncertainMarks = slices.Clone(e.Notes), nil
	case PruneNotes:
		for i := range g.Marks {
			g.Marks[i] &= e.Notes[i]
		}
	default:
		return Game{}, failure.New(failure.BadPuzzle, "there is no edit %.20q", e.Action)
	}
	if g.Rules != before.Rules || !slices.Equal(g.Givens, before.Givens) {
		g.RuledOut = nil // it was told of another puzzle
	}
	return g, nil
}

func (g *Game) checkEdit(e Edit) error {
	if err := g.Check(); err != nil {
		return err
	}
	switch {
	case g.Rules.Index(e.Cell) < 0 && e.Action != ConfirmAll && e.Action != SetNotes && e.Action != PruneNotes:
		if g.Rules.Overlaps() {
			return errors.New("it lies in none of the grids")
		}
		return fmt.Errorf("the grid ends at %v", g.Rules.Cell(g.Rules.Len()-1))
	case int(e.Digit) > g.Rules.Size():
		return fmt.Errorf("the digits end at %d", g.Rules.Size())
	case (e.Action == SetNotes || e.Action == PruneNotes) && len(e.Notes) != g.Rules.Len():
		return errors.New("the notes must be one set for each cell")
	}
	return nil
}

func without(cells []rules.Cell, gone ...rules.Cell) []rules.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c rules.Cell) bool { return slices.Contains(gone, c) })
}

func (g *Game) write(c int, digit uint8, playing bool) {
	if g.Givens[c] == 0 && (g.Entries[c] != 0 || playing) {
		g.Entries[c] = digit
	} else {
		g.Givens[c], g.Entries[c] = digit, 0
	}
	cell := g.Rules.Cell(c)
	g.Uncertain, g.Corrected = without(g.Uncertain, cell), without(g.Corrected, cell)
	if digit != 0 && slices.Contains(g.UncertainMarks, cell) {
		g.setMarks(c, 0) // or they would come back unmarked, once the digit is erased
	}
	if c < len(g.Confidence) {
		g.Confidence = slices.Clone(g.Confidence)
		g.Confidence[c] = 1
	}
}

func (g *Game) setMarks(c int, marks rules.Set) {
	g.Marks[c], g.UncertainMarks = marks, without(g.UncertainMarks, g.Rules.Cell(c))
}

// setSum leaves the rules a draft, since they may make sense only once another sum has been set.
func (g *Game) setSum(cell rules.Cell, sum int) (err error) {
	d := g.Rules.Describe()
	i := slices.IndexFunc(d.Cages, func(cage rules.CageDescription) bool { return slices.Contains(cage.Cells, cell) })
	if i < 0 {
		return errors.New("no cage holds it; add one on the page, or in the JSON")
	}
	isItsSum := func(p rules.Part) bool {
		return p.Kind == rules.PartSum && slices.Contains(d.Cages[i].Cells, p.Cells[0])
	}
	for _, part := range g.UncertainParts {
		if isItsSum(part) {
			g.Uncertain = without(g.Uncertain, part.Cells...) // they were marked for its sake
		}
	}
	g.UncertainParts = slices.DeleteFunc(slices.Clone(g.UncertainParts), isItsSum)
	g.CorrectedParts = slices.DeleteFunc(slices.Clone(g.CorrectedParts), isItsSum)
	if d.Cages[i].Sum != sum {
		d.Cages = slices.Clone(d.Cages)
		d.Cages[i].Sum = sum
		g.Rules, err = d.Draft()
	}
	return err
}
