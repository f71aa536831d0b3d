package scan

import (
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/ocr"
)

// needsItsMarks reports whether a grid that has been settled is worth the mark reader's time, as a plain Sudoku is not.
func (g *GridReading) needsItsMarks() bool {
	return g.Rules != nil && g.given == nil && !g.Rules.Overlaps() && (!g.Sure || g.seen.MayHaveMarks())
}

// settleWithMarks reads a grid's thermos, dots and shading, and settles it again if it has any, or has cages.
func (j Job) settleWithMarks(ctx context.Context, v view, g *GridReading, first firstLook) (_ view, err error) {
	if g.seen.MayHaveMarks() {
		if v, err = j.closeEnough(ctx, v, g.Mesh, ampleForMarks); err != nil {
			return v, err
		}
	}
	read, err := j.readMarks(v, g, first.plan)
	switch {
	case err != nil:
		return v, err
	case g.seen.ShowsMarks(), g.seen.IsKiller():
		g.reconsiderDigits(read.Cells)
		if err = j.reconsiderSigns(v, g, first, read.Signs); err != nil {
			return v, err
		}
	case g.seen.ShowsExtraRegions(): // such a puzzle has few clues, which the back of the page may outnumber
		g.reconsiderDigits(read.Cells)
	case !g.seen.ShowsShading() && !g.seen.ShowsOutsideClues():
		return v, nil
	}
	return v, j.settle(ctx, g)
}

// readMarks adds them to what is seen of a grid, and returns all that the mark reader saw.
func (j Job) readMarks(v view, g *GridReading, plan evidence.Plan) (ocr.MarkReading, error) {
	defer j.Clock.time("read")()
	read, err := j.Reader.ReadMarks(v.picture.Plan(g.Mesh.Scaled(v.Scale()).Grown(1), evidence.FinePlanCell))
	if err != nil {
		return read, err
	}
	for c := range read.Cells {
		read.Marks[c].Colour(plan, c)
		g.seen.Filled = append(g.seen.Filled, read.Cells[c].HasSymbol() > 0.5)
	}
	g.seen.OutsideClues = read.OutsideClues
	g.seen = g.seen.WithMarks(read.Marks)
	return read, nil
}

// reconsiderSigns adds the mark reader's view of the cages and regions, since it sees them closer than the look, which may take a bar or a thermo for a border.
func (j Job) reconsiderSigns(v view, g *GridReading, first firstLook, signs []evidence.Signs) error {
	const its = 0.6 // the mark reader's weight
	defer j.Clock.time("read")()
	for c := range signs {
		signs[c] = evidence.AverageSigns([]*evidence.Signs{&first.Signs[c], &signs[c]}, []float64{1 - its, its})
	}
	g.seen = g.seen.WithSigns(signs, first.plan)
	return j.readSums(v, g, first.Sums)
}

// reconsiderDigits adds the mark reader's view of each cell. It counts most on a line or a bulb, which
// the other readers may take for a stroke. Faint print among so few clues is likely from the back of the page.
func (g *GridReading) reconsiderDigits(read []evidence.Cell) {
	const (
		othersOnMark                      = 0.5           // the weight of the other readers
		itsOnMark, handOnMark, itsOffMark = 1.4, 0.6, 0.3 // and of the mark reader
		leastOdds, ghostShare             = 1e-4, 0.25
	)
	under, ghostly := g.seen.UnderMarks(), ghostShare*g.boldPrint()
	for c := range read {
		cell, knowsIt := &g.Evidence[c], g.hasPlainDigits() && !g.cells[c].Outside
		if cell.OnMark = slices.Contains(under, c); knowsIt && cell.OnMark {
			cell.Pool(&read[c], g.size(), othersOnMark, itsOnMark)
			cell.Handwritten = stats.Chance((1-handOnMark)*stats.LogOdds(cell.Handwritten) + handOnMark*stats.LogOdds(read[c].Handwritten))
			continue
		}
		if knowsIt && cell.Likelihood[0] < 1 {
			cell.Pool(&read[c], g.size(), 1, itsOffMark)
		}
		odds := math.Exp(min(stats.LogOdds(read[c].HasSymbol()), 0))
		if !cell.IsHandwritten() && cell.Ink.Contrast() < ghostly {
			odds *= math.Sqrt(leastOdds)
		}
		cell.Discount(max(odds, leastOdds))
	}
}

// boldPrint returns the contrast of the boldest printed digits.
func (g *GridReading) boldPrint() float64 {
	var contrasts []float64
	for c := range g.Evidence {
		if cell := &g.Evidence[c]; cell.Best() != 0 && !cell.IsHandwritten() {
			contrasts = append(contrasts, cell.Ink.Contrast())
		}
	}
	return evidence.BoldContrast(contrasts)
}
