package scan

import (
	"context"
	"math"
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
	read, err := j.Reader.ReadMarks(v.picture.Plan(g.Mesh.Scaled(v.Scale()).Grown(1)))
	if stop(); err != nil {
		return v, err
	}
	g.seen.Marks, g.seen.OutsideClues = read.Marks, read.OutsideClues
	for _, odds := range read.HasSymbol {
		g.seen.Filled = append(g.seen.Filled, odds > 0)
	}
	switch {
	case g.seen.ShowsMarks():
		const leastOdds = 1e-4 // that this reader may give a digit, which the others have seen in a bulb or a line
		for c, odds := range read.HasSymbol {
			g.Evidence[c].Discount(min(max(math.Exp(odds), leastOdds), 1))
		}
	case !g.seen.ShowsShading() && !g.seen.ShowsOutsideClues():
		return v, nil
	}
	return v, j.settle(ctx, g)
}
