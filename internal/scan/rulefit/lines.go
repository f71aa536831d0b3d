package rulefit

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// weighByHeavyLines adds the boxes that a grid's heaviest lines make, if they make any. Over a whole line a slight
// difference shows, or an unusual style, which the look misses. In a small grid, so few lines could differ by chance.
func (g GridSigns) weighByHeavyLines(plan evidence.Plan) {
	const fewestCells, heavier, odds = 8, 1.4, 3 // along a side; a ratio of weights; log odds
	if g.Size < fewestCells {
		return
	}
	var across, down []float64
	for line := 1; line < g.Size; line++ {
		across, down = append(across, plan.LineWeight(line, false, 0, g.Size)), append(down, plan.LineWeight(line, true, 0, g.Size))
	}
	standOut := func(weights []float64, every int) bool {
		byKind := map[bool][]float64{} // by whether a line is between boxes
		for i, weight := range weights {
			byKind[(i+1)%every == 0] = append(byKind[(i+1)%every == 0], weight)
		}
		return slices.Min(byKind[true]) > heavier*stats.Median(byKind[false]) && slices.Min(byKind[true]) > slices.Max(byKind[false])
	}
	for _, r := range boxShapes(g.Size) {
		if rows, cols := r.Box(); standOut(across, rows) && standOut(down, cols) && g.regionFence().count(isStray(r, 0)) < g.Size/2 {
			for _, s := range g.regionFence().inner {
				if ofA, ofB := s.names(); r.Region(s.cells[0]) != r.Region(s.cells[1]) {
					g.Signs[s.cells[0]].Region[ofA] = max(g.Signs[s.cells[0]].Region[ofA], odds)
					g.Signs[s.cells[1]].Region[ofB] = max(g.Signs[s.cells[1]].Region[ofB], odds)
				}
			}
		}
	}
}
