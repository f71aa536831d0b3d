package synth

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A DecoyKind is something that is no 9×9 Sudoku.
type DecoyKind int

// The kinds of decoy.
const (
	Prose       DecoyKind = iota // a framed advert among text
	Crossword                    // black squares and small numbers
	Chessboard                   // squares of two shades
	Table                        // a digit in every cell, in no order
	OtherSudoku                  // scattered digits, and heavy lines around boxes
)

// Decoy returns a photo of a page with a decoy of n×n cells on it.
func Decoy(seed uint64, kind DecoyKind, n int) *image.RGBA {
	const wear = 0.3
	d := newDice(seed)
	pic := Picture{Image: decoySheet(d, kind, n).img}
	pic.photograph(d, Recipe{Wear: wear}, 1)
	return degrade(d, pic.Image, decoyCell, wear)
}

// DecoyPage returns the flat page of such a photo, and the lattice that it shows, if any.
func DecoyPage(seed uint64, kind DecoyKind, n int) (*image.RGBA, []geometry.Mesh) {
	s := decoySheet(newDice(seed), kind, n)
	if kind == Prose {
		return s.img, nil
	}
	return s.img, []geometry.Mesh{s.lattice(n)}
}

// decoyCell is the side of a decoy's cells, in pixels.
const decoyCell = 44

func decoySheet(d dice, kind DecoyKind, n int) sheet {
	const cell, margin = decoyCell, 1.5
	maker, side := new(Maker), float64(n)
	s, paper, ink := newSheet(cell, margin, side, side), grey(235), grey(30)
	s.fill(paper)
	large, small := newFace(d, maker.font(d), 0.55*cell), newFace(d, maker.font(d), 0.22*cell)
	small.prose(d, s, -margin, side+0.4, side+margin, side+margin, ink, 1)
	for i := range n * n {
		x, y := float64(i%n), float64(i/n)
		switch {
		case kind == Crossword && d.chance(0.2), kind == Chessboard && (i%n+i/n)%2 == 1:
			s.rect(x, y, 1, 1, ink, 0.9)
		case kind == Crossword && d.chance(0.3):
			s.stamp(small.digit(d.digit()), x+0.18, y+0.2, ink, 1)
		case kind == Table, kind == OtherSudoku && d.chance(0.4):
			s.stamp(large.digit(d.digit()), x+0.5, y+0.5, ink, 1)
		}
	}
	boxWidth := map[int]int{4: 2, 6: 3, 8: 4, 10: 5, 12: 4, 16: 4}[n]
	for i := range n + 1 {
		across, down := 0.025, 0.025
		if kind == OtherSudoku && boxWidth > 0 && i%boxWidth == 0 {
			down = 0.08
		}
		if kind == OtherSudoku && boxWidth > 0 && i%(n/boxWidth) == 0 {
			across = 0.08
		}
		if kind != Prose || i%n == 0 {
			s.rect(float64(i)-down/2, 0, down, side, ink, 1)
			s.rect(0, float64(i)-across/2, side, across, ink, 1)
		}
	}
	if kind == Prose {
		large.prose(d, s, 0.3, 0.2, side-0.3, 2.2, ink, 1)
		small.prose(d, s, 0.3, 2.4, side-0.3, side-0.2, ink, 1)
	}
	return s
}
