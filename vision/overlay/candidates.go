package overlay

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// This file lays small digits out in a cell. All lengths are in cells.

// Candidates are the small digits of a grid.
type Candidates struct {
	Digits  [][]int  // by cell, in ascending order, from 1
	Symbols []string // how the page prints each digit, starting with 1
	Caged   bool     // they leave room for a cage's outline and its sum
}

// A Candidate is one small digit of a cell.
type Candidate struct{ Cell, Digit int }

const (
	candidateInset  = 0.06 // from the cell's lines
	candidateHeight = 0.68 // as a share of its slot
	widestSlot      = 0.4  // so that a lone candidate does not pass for a large digit
	// legiblePixels is the height under which candidates give up their fixed places to grow.
	legiblePixels = 10
)

// A slot is the square that a candidate has to itself.
type slot struct {
	cell   int
	centre geometry.Point
	side   float64
}

// slot returns a candidate's place: that of its key on a phone or, where the
// picture is too coarse for that, its turn among the cell's candidates.
func (c *Canvas) slot(all Candidates, one Candidate) slot {
	s := slotAmong(len(all.Symbols), one.Digit-1, all.Caged)
	digits := all.Digits[one.Cell]
	if turn := slices.Index(digits, one.Digit); turn >= 0 && s.side*candidateHeight*c.mesh.CellSize() < legiblePixels {
		s = slotAmong(len(digits), turn, all.Caged)
	}
	s.cell = one.Cell
	return s
}

// slotAmong divides a cell into a number of slots, and returns one of them, counted from 0.
func slotAmong(count, index int, caged bool) slot {
	inset, top := candidateInset, candidateInset
	if caged {
		inset, top = cageInset+cageWidth, sumInset+sumHeight+cageWidth
	}
	columns := int(math.Ceil(math.Sqrt(float64(count))))
	rows := (count + columns - 1) / columns
	width, height := (1-2*inset)/float64(columns), (1-inset-top)/float64(rows)
	return slot{
		centre: geometry.Point{X: inset + (float64(index%columns)+0.5)*width, Y: top + (float64(index/columns)+0.5)*height},
		side:   min(width, height, widestSlot),
	}
}

// Notes writes candidates as a player would, in pencil.
func (c *Canvas) Notes(all Candidates) {
	for cell, digits := range all.Digits {
		for _, digit := range digits {
			c.paint(cell, c.slot(all, Candidate{cell, digit}).lettering(all.Symbols[digit-1]), Pencil, 1)
		}
	}
}

func (s slot) lettering(symbol string) shape {
	const twoDigitScale = 0.85
	height := candidateHeight * s.side
	if len(symbol) > 1 {
		height *= twoDigitScale
	}
	return lettering(symbol, s.centre, height)
}
