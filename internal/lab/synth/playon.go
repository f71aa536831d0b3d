package synth

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/rules"
)

// PlayOn has a player write on a real photo of a classic that nobody has begun, and then takes it again, so that
// light, blur and noise act on pen and print alike. The glyphs of the clues are not known.
func (m *Maker) PlayOn(seed uint64, photo *image.RGBA, mesh geometry.Mesh, clues rules.Digits) Picture {
	r := Recipe{Variety: 1}
	d, q := newDice(seed), newQuirks(seed, r)
	r.CellSize, r.Entries, r.Marks = d.between(36, 75), d.between(0.1, 0.9), d.between(0.2, 0.9)
	g := Game{Rules: rules.Classic(), Givens: clues, Solution: newSolution(d)}
	g.play(d, r)
	page := newSheet(r.CellSize, 1, 9, 9)
	page.fill(grey(255))
	player := m.newPlayer(d, q, page, &g)
	for c, clue := range clues {
		if clue == 0 {
			player.play(c, page.middleOf(c))
		}
	}
	q.showsRules = true // and so no stray cages
	m.addNotes(q, page, &g, player.newNoter)

	g.Mesh = page.lattice(mesh.Size())
	img := warp(photo, page.img.Rect.Size(), grey(200), func(x, y float64) (float64, float64) {
		at := mesh.At((x-page.x0)/page.cell, (y-page.y0)/page.cell)
		return at.X, at.Y
	})
	ink := blurred(page.img, 0.3+0.03*r.CellSize*d.Float64()*d.Float64()).Pix
	for i, v := range ink {
		img.Pix[i] = uint8(int(img.Pix[i]) * int(v) / 255)
	}
	wear := d.between(0.01, 0.3)
	light(d, img, wear, false)
	return Picture{degrade(d, img, r.CellSize, wear), []Game{g}}
}
