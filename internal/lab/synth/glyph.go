package synth

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Glyph is one thing that is printed or written in a cell.
type Glyph struct {
	Kind    evidence.GlyphKind
	Digit   uint8 // of a large digit, a note or a dot
	Written bool
	Box     evidence.Box // from the grid's corner
}

// add records that some glyphs were drawn in a cell.
func (g *Game) add(c int, glyphs ...Glyph) { g.Glyphs[c] = append(g.Glyphs[c], glyphs...) }

// Find returns a cell's first glyph of a kind.
func (g *Game) Find(c int, kind evidence.GlyphKind) (Glyph, bool) {
	if i := slices.IndexFunc(g.Glyphs[c], func(glyph Glyph) bool { return glyph.Kind == kind }); i >= 0 {
		return g.Glyphs[c][i], true
	}
	return Glyph{}, false
}

// Noted returns the pencil marks of a cell that has no large digit.
func (g *Game) Noted(c int) (marks rules.Set) {
	for _, glyph := range g.Glyphs[c] {
		if g.Marks[c] && (glyph.Kind == evidence.Note || glyph.Kind == evidence.Dot) {
			marks |= rules.SetOf(glyph.Digit)
		}
	}
	return marks
}

// isEmpty reports whether a cell holds nothing but its cage's sum.
func (g *Game) isEmpty(c int) bool {
	return !slices.ContainsFunc(g.Glyphs[c], func(glyph Glyph) bool { return glyph.Kind != evidence.SumFigure })
}
