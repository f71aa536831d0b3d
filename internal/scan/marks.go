package scan

import (
	"context"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// needsItsMarks reports whether a grid that has been settled is worth the mark reader's time, as a plain Sudoku is not.
func (g *GridReading) needsItsMarks() bool {
	return g.Rules != nil && g.given == nil && !g.Rules.Overlaps() && (!g.Sure || g.seen.MayHaveMarks())
}

// settleWithMarks reads a grid's thermos, dots and shading, and settles it again if it has any.
func (j Job) settleWithMarks(ctx context.Context, v view, g *GridReading) (_ view, err error) {
	if g.seen.MayHaveMarks() {
		if v, err = j.closeEnough(ctx, v, g.Mesh, ampleForMarks); err != nil {
			return v, err
		}
	}
	stop := j.Clock.time("read")
	read, err := j.Reader.ReadMarks(v.picture.Plan(g.Mesh.Scaled(v.Scale()).Grown(1), evidence.PlanCell))
	if stop(); err != nil {
		return v, err
	}
	g.seen.Marks, g.seen.OutsideClues = read.Marks, read.OutsideClues
	for _, odds := range read.HasSymbol {
		g.seen.Filled = append(g.seen.Filled, odds > 0)
	}
	switch {
	case g.seen.ShowsMarks():
		g.discountFalseDigits(read.HasSymbol)
	case !g.seen.ShowsShading() && !g.seen.ShowsOutsideClues():
		return v, nil
	}
	return v, j.settle(ctx, g)
}

// discountFalseDigits doubts those that the other readers have seen in a bulb or a line, and faint print among so few clues.
func (g *GridReading) discountFalseDigits(hasSymbol []float64) {
	const leastOdds, ghostShare = 1e-4, 0.25
	var contrasts []float64
	for c := range g.Evidence {
		if cell := &g.Evidence[c]; cell.Best() != 0 && !cell.IsHandwritten() {
			contrasts = append(contrasts, cell.Ink.Contrast())
		}
	}
	bold := evidence.BoldContrast(contrasts)
	for c, odds := range hasSymbol {
		cell := &g.Evidence[c]
		if !cell.IsHandwritten() && cell.Ink.Contrast() < ghostShare*bold {
			odds = min(odds, 0) + math.Log(leastOdds)/2
		}
		cell.Discount(min(max(math.Exp(odds), leastOdds), 1))
	}
}
