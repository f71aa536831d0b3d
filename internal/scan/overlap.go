package scan

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/vision"
)

// withOtherGrids reads the rest of a site's grids after its first, and returns them as one puzzle. A cell that two share has been read twice.
func (j Job) withOtherGrids(v view, site geometry.Site, first *GridReading) (*GridReading, error) {
	grids, signs := []*GridReading{first}, []rulefit.GridSigns{first.seen}
	for _, mesh := range site.Meshes()[1:] {
		g, look, err := j.look(v, mesh)
		if err == nil {
			err = j.recognise(v, g, look)
		}
		if err != nil {
			return nil, err
		}
		grids, signs = append(grids, g), append(signs, g.seen)
	}
	whole := &GridReading{Site: site, seen: rulefit.Overlapping(site.Grids, signs), isBeyondUs: slices.ContainsFunc(grids, (*GridReading).hasCagesOrLetters)}
	for square := range site.Mesh.Size() * site.Mesh.Size() {
		var readings []*evidence.Cell
		var cell vision.Cell
		for i, g := range grids {
			if at := image.Pt(square%site.Mesh.Size(), square/site.Mesh.Size()).Sub(site.Grids[i]); at.In(image.Rect(0, 0, g.size(), g.size())) {
				c := at.Y*g.size() + at.X
				readings, cell = append(readings, &g.Evidence[c]), g.cells[c]
			}
		}
		if readings != nil {
			whole.Evidence = append(whole.Evidence, evidence.Average(readings, slices.Repeat([]float64{1}, len(readings))))
			whole.cells, whole.squares = append(whole.cells, cell), append(whole.squares, square)
		}
	}
	return whole, nil
}

// hasCagesOrLetters reports whether one of several grids has what is read only in a grid by itself.
func (g *GridReading) hasCagesOrLetters() bool {
	return g.symbols != "" || g.seen.IsKiller()
}
