package scan

import (
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/vision"
)

// readNotes reads a grid's pencil marks. It starts with the cells in which the cell classifier saw some, so a grid
// without any costs nothing. If those do hold marks, the other open cells are read too, since the
// cell classifier overlooks a faint mark at a cell's edge. It returns a closer view if the marks needed that.
func (j Job) readNotes(ctx context.Context, v view, g *GridReading) (view, settle.Notes, error) {
	if g.Rules.Size() > evidence.MarkDigits {
		return v, settle.Notes{}, nil
	}
	var noted, others []int
	cells, found := g.cells, make([]settle.NotedCell, len(g.cells))
	for c, digit := range g.Givens.Filled(g.Entries) {
		switch found[c].Cut = !cells[c].IsWhole(); {
		case digit != 0:
		case g.Evidence[c].IsNoted(), g.Evidence[c].IsLettered():
			noted = append(noted, c)
		default:
			others = append(others, c)
		}
	}
	if len(noted) == 0 {
		return v, settle.Notes{}, nil
	}
	if err := ctx.Err(); err != nil {
		return v, settle.Notes{}, err
	}
	err := j.findMarks(g, cells, noted, found)
	if err != nil || !settle.HasNotes(found) {
		return v, settle.Notes{}, err
	}
	closer, err := j.closeEnough(ctx, v, g.Mesh, ampleForMarks)
	if err != nil {
		return v, settle.Notes{}, err
	}
	if closer.picture != v.picture {
		v, cells, others = closer, j.cut(closer, g.Mesh), append(others, noted...)
	}
	err = j.findMarks(g, cells, others, found)
	return v, settle.PencilMarks(found).UpTo(g.Rules.Size()), err
}

// findMarks fills in what the mark reader finds in some of the cells.
func (j Job) findMarks(g *GridReading, cells []vision.Cell, some []int, found []settle.NotedCell) error {
	defer j.Clock.time("read")()
	asked := make([]*vision.Cell, len(some))
	for i, c := range some {
		asked[i] = &cells[c]
	}
	marks, err := j.Reader.ReadMarks(asked)
	for i := range marks {
		c := some[i]
		found[c].Marks = slices.DeleteFunc(marks[i], func(m evidence.Mark) bool { return g.isPartOfSum(c, m) })
		found[c].Noted = g.Evidence[c].IsNoted() && !g.Evidence[c].IsLettered()
		// A run of marks, such as 47, has the outline of one wide letter.
		if g.Evidence[c].IsLettered() && !found[c].HasRun() {
			found[c].Marks = nil
		}
	}
	return err
}

func (g *GridReading) isPartOfSum(c int, m evidence.Mark) bool {
	const slack = 0.02 // cells
	if g.sums == nil || g.sums[c].Height == 0 {
		return false
	}
	sum := g.sums[c]
	return math.Abs(m.X-sum.X) < sum.Width/2+slack && math.Abs(m.Y-sum.Y) < sum.Height/2+slack
}
