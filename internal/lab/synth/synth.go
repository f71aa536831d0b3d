// Package synth makes labelled pictures of Sudokus from a seed: printed pages
// with handwriting, screenshots of apps, and photos of both. It serves the
// training of the models and the tests.
package synth

import (
	"cmp"
	"image"
	"math/rand/v2"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Maker makes pictures. The zero Maker uses the Go fonts and pen strokes of
// its own, so its pictures depend on nothing that is installed.
type Maker struct {
	Fonts       []*Font              // for print and apps
	ScriptFonts []*Font              // that have Arabic or Persian digits, or Chinese numerals
	HandFonts   []*Font              // fonts that imitate handwriting
	Written     [10][]*image.Alpha   // scanned handwriting, by digit
	Writers     [][10][]*image.Alpha // the same, of one person each
	Hands       []*Hand              // recorded pen strokes
}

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
	Variant  Variant
	Medium   Medium
	CellSize float64 // in pixels, roughly
	Margin   float64 // around the grids, in cells
	Grids    int     // side by side; 0 means 1
	// Places, in place of Grids, are the top left corners of the grids, in cells. None is negative.
	Places  []geometry.Point
	Letters float64 // share of the open cells that a printed letter marks, as in a prize puzzle
	Entries float64 // share of the open cells that the player has filled
	Marks   float64 // share of the rest with pencil marks
	Mistake bool    // one entry is wrong
	Defiant bool    // the entries of a 9×9 grid obey its rows, columns and boxes, and break a further rule
	Wear    float64 // from 0, a clean copy, to 1, a poor photo
	Turn    float64 // clockwise, in degrees
	Damage  Damage
	Variety float64 // from 0, the usual styles alone, to 1, with every unusual one at times
	Copied  bool    // on paper, the clues are handwritten too
	// MixedNotes change their style every few cells, and their fixed places hold any
	// digit. A reader that learns from them has to go by a mark's shape.
	MixedNotes bool
}

// A Picture is an image with the truth about it.
type Picture struct {
	Image *image.RGBA
	Games []Game
}

// A Game is the truth about one grid. Its slices are by cell, and its boxes are measured from the grid's corner.
type Game struct {
	Rules                     *rules.Rules
	Mesh                      geometry.Mesh
	Givens, Entries, Solution rules.Digits
	Marks                     []bool // it has pencil marks only
	Glyphs                    [][]Glyph
	Sums                      []Sum
	Foreign                   []bool // it has the sign of a rule other than groups and cages
	Drawn                     []Drawn
	Outside                   []image.Point // the places around the grid that hold a clue, as columns and rows
}

// A Sum is that of a cage, as it is printed in one cell. The other cells have the zero Sum.
type Sum struct {
	Text string
	Box  evidence.Box
}

// NewGame returns the digits that a recipe asks for, without a picture.
func NewGame(seed uint64, r Recipe) Game { return newGame(newDice(seed), r) }

// Read returns every large digit.
func (g *Game) Read() rules.Digits { return g.Givens.Filled(g.Entries) }

// Make returns the picture for a seed and a recipe.
func (m *Maker) Make(seed uint64, r Recipe) Picture {
	if r.Variant.Symbols.AreOwn() {
		m = m.withScript(seed, string(r.Variant.Symbols), r.Variant.Loose)
		if r.Copied = false; r.Medium == Paper { // its pens know only digits
			r.Entries, r.Mistake = 0, false
		}
	}
	d, q := newDice(seed), newQuirks(seed, r)
	// A photo is drawn larger than it is taken, so that fine lines survive.
	cell := r.CellSize
	if r.Wear > 0 {
		cell = max(cell*1.15, 36)
	}
	side := float64(cmp.Or(r.Variant.Size, rules.Classic().Size()))
	places, width, height := r.places(side), 0.0, 0.0
	for _, place := range places {
		width, height = max(width, place.X+side), max(height, place.Y+side)
	}
	var whole Game
	if r.Variant.Layout != "" {
		whole = newGame(d, r)
		places, width, height = nil, float64(whole.Rules.Width()), float64(whole.Rules.Height())
	}
	page := newSheet(cell, r.Margin, width, height)
	look := m.newStyle(d, q, r)
	look.background(page, width, height)
	q.surround(m, page, width, height)
	pic := Picture{Image: page.img}
	if whole.Rules != nil {
		pic.Games = []Game{m.drawOverlapping(seed, r, page, whole)}
	}
	for i, place := range places {
		game := newGame(d, r)
		at := page.shifted(place.X, place.Y)
		at.rules = game.Rules
		look.grid(at, &game, m.newDecor(seed+uint64(i), r.Variant, &game))
		m.addLetters(q.dice, at, &game, r.Letters)
		q.addClutter(at, r.Medium)
		game.Mesh = at.lattice(game.Rules.Size())
		pic.Games = append(pic.Games, game)
	}
	if r.Wear > 0 || r.Turn != 0 {
		pic.photograph(d, r, r.CellSize/cell)
	}
	pic.damage(d, r.Damage)
	pic.Image = degrade(d, pic.Image, r.CellSize, r.Wear)
	pic.Image = q.pass(pic.Image, r)
	return pic
}

func (r Recipe) places(side float64) (places []geometry.Point) {
	const gap = 1.2 // cells
	if r.Places != nil {
		return r.Places
	}
	for i := range max(r.Grids, 1) {
		places = append(places, geometry.Pt((side+gap)*float64(i), 0))
	}
	return places
}

// A style draws one kind of page.
type style interface {
	background(page sheet, width, height float64) // of all the grids together, in cells
	grid(page sheet, g *Game, d *decor)
}

func (m *Maker) newStyle(d dice, q quirks, r Recipe) style {
	if paper := m.newPrint(d, q, r); r.Medium == Paper {
		return paper
	}
	return m.newApp(d, q, r.Medium == DarkScreen)
}

// dice is the source of all chance in a picture.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice                { return dice{rand.New(rand.NewPCG(seed, 9))} }
func (d dice) between(lo, hi float64) float64 { return lo + (hi-lo)*d.Float64() }
func (d dice) chance(p float64) bool          { return d.Float64() < p }
func (d dice) about(spread float64) float64   { return d.NormFloat64() * spread }
func (d dice) digit() uint8                   { return uint8(1 + d.IntN(9)) }
func oneOf[T any](d dice, items []T) T        { return items[d.IntN(len(items))] }
