package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
)

// notes returns the pencil marks of a grid whose large digits are settled.
func (g *GridReading) notes() settle.Notes {
	cells := make([]settle.NotedCell, len(g.cells))
	for c, digit := range g.Givens.Filled(g.Entries) {
		e := &g.Evidence[c]
		cells[c] = settle.NotedCell{
			Glyphs: slices.DeleteFunc(slices.Clone(e.Glyphs), func(glyph evidence.Glyph) bool { return g.isPartOfSum(c, glyph.Box) }),
			Filled: digit != 0, Cut: !g.cells[c].IsWhole() || g.Mesh.IsSqueezed(g.square(c)),
			Unread: g.Rules.Size() > evidence.GlyphDigits && e.IsNoted() && digit == 0,
		}
	}
	return settle.PencilMarks(cells).UpTo(g.Rules.Size())
}

func (g *GridReading) isPartOfSum(c int, box evidence.Box) bool {
	const slack = 0.02 // cells
	if g.sums == nil || g.sums[c].Height == 0 {
		return false
	}
	sum := g.sums[c]
	return math.Abs(box.X-sum.X) < sum.Width/2+slack && math.Abs(box.Y-sum.Y) < sum.Height/2+slack
}
