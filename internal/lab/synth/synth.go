// Package synth makes labelled pictures of Sudokus from a seed: printed pages
// with handwriting, screenshots of apps, and photos of both. It serves the
// training of the models and the tests.
package synth

import (
	"image"
	"math/rand/v2"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Maker makes pictures. The zero Maker uses the Go fonts and pen strokes of
// its own, so its pictures depend on nothing that is installed.
type Maker struct {
	Fonts     []*Font            // for print and apps
	HandFonts []*Font            // fonts that imitate handwriting
	Written   [10][]*image.Alpha // scanned handwriting, by digit
	Hands     []*Hand            // recorded pen strokes
}

// gridCells is the number of cells in a made grid.
const gridCells = len(solver.Grid{})

// A Medium is what the puzzle is shown on.
type Medium int

// The media.
const (
	Paper Medium = iota
	LightScreen
	DarkScreen
)

// A Recipe says what a picture shows. All that it leaves open is left to chance.
type Recipe struct {
	Medium   Medium
	CellSize float64 // in pixels, roughly
	Margin   float64 // around the grids, in cells
	Grids    int     // side by side; 0 means 1
	Entries  float64 // share of the open cells that the player has filled
	Marks    float64 // share of the rest with pencil marks
	Mistake  bool    // one entry is wrong
	Wear     float64 // from 0, a clean copy, to 1, a poor photo
	Turn     float64 // clockwise, in degrees
	Damage   Damage
	Variety  float64 // from 0, the usual styles alone, to 1, with every unusual one at times
	Copied   bool    // on paper, the clues are handwritten too
	Notes    Notes
}

// A Picture is an image with the truth about it.
type Picture struct {
	Image   *image.RGBA
	Puzzles []Puzzle
}

// A Puzzle is the truth about one grid.
type Puzzle struct {
	Grid                      vision.Grid
	Givens, Entries, Solution solver.Grid
	Marks                     [gridCells]bool // cells with pencil marks only
	// Boxes holds the place of each large digit, or of one of the pencil marks, measured from the grid's corner.
	Boxes [gridCells]evidence.Box
	Lone  [gridCells]bool // cells with just one pencil mark
	// Small holds each cell's pencil marks and the digits of its cage's sum, unless the recipe has PlainNotes.
	Small [gridCells][]SmallDigit
}

// Read returns every large digit of the puzzle.
func (p *Puzzle) Read() solver.Grid {
	read := p.Givens
	for c, digit := range p.Entries {
		read[c] += digit
	}
	return read
}

// Make returns the picture for a seed and a recipe.
func (m *Maker) Make(seed uint64, r Recipe) Picture {
	d, q := newDice(seed), newQuirks(seed, r)
	grids := max(r.Grids, 1)
	// A photo is drawn larger than it is taken, so that fine lines survive.
	cell := r.CellSize
	if r.Wear > 0 {
		cell = max(cell*1.15, 36)
	}
	const pitch = 10.2 // from one grid to the next, in cells
	page := newSheet(cell, r.Margin, pitch*float64(grids-1)+9, 9)
	var look style = m.newPrint(d, q, r)
	if r.Medium != Paper {
		look = m.newApp(d, q, r.Medium == DarkScreen)
	}
	look.background(page, grids)
	pic := Picture{Image: page.img}
	for i := range grids {
		puzzle := newPuzzle(d, r)
		at := page.shifted(pitch*float64(i), 0)
		look.grid(at, &puzzle)
		if r.Notes != PlainNotes {
			m.addNotes(q, at, &puzzle, r.Medium)
		}
		puzzle.Grid = at.lattice()
		pic.Puzzles = append(pic.Puzzles, puzzle)
	}
	if r.Wear > 0 || r.Turn != 0 {
		pic.photograph(d, r, r.CellSize/cell)
	}
	pic.damage(d, r.Damage)
	pic.Image = degrade(d, pic.Image, r.CellSize, r.Wear)
	pic.Image = q.pass(pic.Image, r)
	return pic
}

// A style draws one kind of page.
type style interface {
	background(page sheet, grids int)
	grid(page sheet, p *Puzzle)
}

// dice is the source of all chance in a picture.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice                { return dice{rand.New(rand.NewPCG(seed, 9))} }
func (d dice) between(lo, hi float64) float64 { return lo + (hi-lo)*d.Float64() }
func (d dice) chance(p float64) bool          { return d.Float64() < p }
func (d dice) about(spread float64) float64   { return d.NormFloat64() * spread }
func (d dice) digit() uint8                   { return uint8(1 + d.IntN(9)) }
func oneOf[T any](d dice, items []T) T        { return items[d.IntN(len(items))] }
