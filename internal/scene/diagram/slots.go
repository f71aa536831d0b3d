package diagram

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// Slots lay out the small digits of a grid. Each has the place of its key on a phone or, where
// the picture is too coarse for that, its turn among those of its cell.
type Slots struct {
	Rules      *rules.Rules
	CellPixels float64 // 0 for vectors

	candidates []rules.Set
}

const (
	slotInset  = 0.05 // from the cell's lines
	cagedInset = 0.09 // the same, within a cage
	widestSlot = 0.4  // so that a lone candidate does not pass for a large digit
	slotFigure = 0.7  // the height of a digit, as a share of its slot
	// legiblePixels is the height under which candidates give up their fixed places to grow.
	legiblePixels = 10
)

// A slot is the square that a candidate has to itself.
type slot struct {
	centre scene.Point
	side   float64
}

// holding puts a scene into the slot, whose middle is its origin and whose side is 1.
func (s slot) holding(content scene.Scene) scene.Scene { return content.Placed(s.centre, s.side) }

func inSlot(ink scene.Ink, symbol string) scene.Scene {
	if symbol == "" {
		return nil
	}
	return scene.Scene{scene.Symbol(ink, symbol, scene.Point{}, slotFigure)}
}

// Notes writes some digits in each cell, as a player would.
func (s Slots) Notes(notes []rules.Set) (all scene.Scene) {
	s.candidates = notes
	for i, set := range notes {
		for digit := range set.All() {
			at := s.of(logic.Candidate{Cell: s.Rules.Cell(i), Digit: int(digit)})
			all = append(all, at.holding(inSlot(scene.Pencil, s.Rules.Symbol(digit)))...)
		}
	}
	return all
}

func (s Slots) arePacked() bool {
	return s.CellPixels > 0 && s.among(s.Rules.Size(), 0).side*slotFigure*s.CellPixels < legiblePixels
}

func (s Slots) of(c logic.Candidate) slot {
	count, turn := s.Rules.Size(), c.Digit-1
	if set := s.candidates[s.Rules.Index(c.Cell)]; set.Has(uint8(c.Digit)) && s.arePacked() {
		count, turn = set.Len(), (set & (rules.SetOf(uint8(c.Digit)) - 1)).Len()
	}
	at := s.among(count, turn)
	at.centre = at.centre.Plus(scene.Corner(c.Cell.Point()))
	return at
}

// among divides a cell into a number of slots, and returns one of them, counted from 0.
func (s Slots) among(count, turn int) slot {
	inset, top := slotInset, slotInset
	if s.Rules.Has(rules.Cage) {
		inset, top = cagedInset, rules.SumHeight
	}
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	rows := (count + columns - 1) / columns
	width, height := (1-2*inset)/float64(columns), (1-inset-top)/float64(rows)
	return slot{scene.Pt(inset+(float64(turn%columns)+0.5)*width, top+(float64(turn/columns)+0.5)*height), min(width, height, widestSlot)}
}

// nearestFree returns the slot of a candidate's cell that is nearest to it, among those of no taken digit.
func (s Slots) nearestFree(c logic.Candidate, taken rules.Set) (nearest logic.Candidate, ok bool) {
	away := func(other logic.Candidate) float64 { return geometry.Distance(s.of(c).centre, s.of(other).centre) }
	for digit := 1; digit <= s.Rules.Size() && !s.arePacked(); digit++ {
		if free := (logic.Candidate{Cell: c.Cell, Digit: digit}); !taken.Has(uint8(digit)) && (!ok || away(free) < away(nearest)) {
			nearest, ok = free, true
		}
	}
	return nearest, ok
}
