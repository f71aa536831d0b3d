package scan

import (
	"context"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/settle"
	"github.com/sudokuscan/sudokuscan/vision"
)

// readNotes reads a grid's pencil marks. It starts with the cells in which the scout saw some, so a grid
// without any costs nothing. If those do hold marks, the other open cells are read too, since the
// scout overlooks a faint mark at a cell's edge. It returns a closer view if the marks needed that.
func (j Job) readNotes(ctx context.Context, v view, g *Grid) (view, settle.Notes, error) {
	var noted, others []int
	cells, found := g.cells, make([]settle.NotedCell, len(g.cells))
	for c, digit := range g.Givens.Filled(g.Entries) {
		switch found[c].Cut = !cells[c].IsWhole(); {
		case digit != 0:
		case g.Evidence[c].IsNoted():
			noted, found[c].Noted = append(noted, c), true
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
	err := j.findMarks(cells, noted, found)
	if err != nil || !settle.HasNotes(found) {
		return v, settle.Notes{}, err
	}
	if v.tooCoarseFor(g.Mesh, ampleForMarks) {
		if v, err = j.decode(ctx, v.index, picture.CloserPixels); err != nil {
			return v, settle.Notes{}, err
		}
		cells, others = j.cut(v, g.Mesh), append(others, noted...)
	}
	err = j.findMarks(cells, others, found)
	return v, settle.PencilMarks(found), err
}

// findMarks fills in what the mark reader finds in some of the cells.
func (j Job) findMarks(cells []vision.Cell, some []int, found []settle.NotedCell) error {
	defer j.Clock.time("read")()
	asked := make([]*vision.Cell, len(some))
	for i, c := range some {
		asked[i] = &cells[c]
	}
	marks, err := j.Reader.ReadMarks(asked)
	for i := range marks {
		found[some[i]].Marks = marks[i]
	}
	return err
}
