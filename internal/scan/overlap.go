package scan

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// withOtherGrids reads the rest of a site's grids after its first, and returns them as one puzzle. A cell that two share has been read twice.
func (j Job) withOtherGrids(v view, site geometry.Site, first *GridReading) (*GridReading, error) {
	grids := []*GridReading{first}
	for _, mesh := range site.Meshes()[1:] {
		g, look, err := j.look(v, mesh)
		if err == nil {
			err = j.recognise(v, g, look)
		}
		if err != nil {
			return nil, err
		}
		grids = append(grids, g)
	}
	whole := &GridReading{Site: site, seen: meanSigns(grids), isBeyondUs: slices.ContainsFunc(grids, (*GridReading).isMoreThanClassic)}
	for _, grid := range site.Grids {
		whole.seen.Grids = append(whole.seen.Grids, rules.CellAt(grid))
	}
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
			whole.Evidence = append(whole.Evidence, evidence.Average(readings, alike(readings)))
			whole.cells, whole.squares = append(whole.cells, cell), append(whole.squares, square)
		}
	}
	return whole, nil
}

// meanSigns leave out what only one grid shows, such as the shading of a box that it shares.
func meanSigns(grids []*GridReading) rulefit.GridSigns {
	mean := rulefit.GridSigns{Size: grids[0].size(), Asking: grids[0].seen.Asking}
	for c := range grids[0].seen.Signs {
		var signs []*evidence.Signs
		for _, g := range grids {
			signs = append(signs, &g.seen.Signs[c])
		}
		mean.Signs = append(mean.Signs, evidence.AverageSigns(signs, alike(signs)))
	}
	return mean
}

func alike[T any](readings []T) (weights []float64) {
	return slices.Repeat([]float64{1}, len(readings))
}

// isMoreThanClassic reports whether one of several grids has what is read only in a grid by itself.
func (g *GridReading) isMoreThanClassic() bool {
	return g.symbols != "" || g.seen.IsKiller() || g.seen.ShowsOtherRegionsThan(rules.Classic())
}
