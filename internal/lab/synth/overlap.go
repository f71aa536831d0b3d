package synth

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// drawOverlapping draws the grids of a game one over another, each in the same style. What a shared cell
// holds comes with the last, since an app paints over the one before.
func (m *Maker) drawOverlapping(seed uint64, r Recipe, page sheet, whole Game) Game {
	one, grids := mustDescribe(rules.Description{Size: whole.Rules.Size(), Diagonals: r.Variant.Diagonals, Windows: r.Variant.Windows}), whole.Rules.Grids()
	r.Copied, r.Variety = false, 0 // which would differ from grid to grid
	for n, grid := range grids {
		part := Game{Rules: one, Givens: make(rules.Digits, one.Len()), Solution: make(rules.Digits, one.Len())}
		part.play(newDice(seed), Recipe{})
		for c := range one.Len() {
			at := rules.Cell{Row: grid.Row + one.Cell(c).Row, Col: grid.Col + one.Cell(c).Col}
			i := whole.Rules.Index(at)
			if part.Solution[c] = whole.Solution[i]; !slices.ContainsFunc(grids[n+1:], func(later rules.Cell) bool { return whole.Rules.GridHolds(later, at) }) {
				part.Givens[c], part.Entries[c], part.Marks[c] = whole.Givens[i], whole.Entries[i], whole.Marks[i]
			}
		}
		at := page.shifted(float64(grid.Col), float64(grid.Row))
		at.rules = one
		m.newStyle(newDice(seed), newQuirks(seed, r), r).grid(at, &part, m.newDecor(seed, r.Variant, &part))
	}
	whole.Mesh = page.lattice(whole.Rules.Span())
	return whole
}
