package scan

import (
	"cmp"
	"context"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/settle"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Grid is one lattice that has been read, whether or not it proved to be a Sudoku.
type Grid struct {
	settle.Verdict
	Rules    *rules.Rules
	Mesh     vision.Mesh // upright, in full-size pixels
	Evidence []evidence.Cell
	Notes    settle.Notes // only of a grid that is chosen as a Sudoku

	cells      []vision.Cell
	guessed    bool // its cell lines were not seen
	incidental bool // it is too small to be what the picture was taken of
}

// plausiblePose is the highest cost of a pose that is tried when the likelier ones give nothing to rely on.
const plausiblePose = 12

// read reads a grid in its likeliest pose, and if that gives nothing to rely on, in the next.
func (j Job) read(ctx context.Context, v view, mesh vision.Mesh) (*Grid, error) {
	cells := j.cut(v, mesh)
	survey := j.survey(cells)
	var first *Grid
	for _, pose := range survey.Poses[:2] {
		if pose.Cost > plausiblePose {
			break
		}
		g, seen := &Grid{Rules: j.Rules, Mesh: mesh, cells: cells}, survey
		if pose.Mirrored || pose.Turns != 0 {
			g.Mesh = pose.Undo(mesh)
			g.cells = j.cut(v, g.Mesh)
			seen = j.survey(g.cells)
		}
		var err error
		if g.Evidence, err = j.recognise(g.cells, seen); err != nil {
			return nil, err
		}
		if g.Verdict, err = j.settle(ctx, g.Evidence); err != nil || g.Sure {
			return g, err
		}
		first = cmp.Or(first, g)
	}
	return first, nil
}

func (j Job) survey(cells []vision.Cell) ocr.Survey {
	defer j.Clock.time("read")()
	return j.Reader.Survey(cells)
}

func (j Job) recognise(cells []vision.Cell, survey ocr.Survey) ([]evidence.Cell, error) {
	defer j.Clock.time("read")()
	found, err := j.Reader.Recognise(survey)
	for c := range found {
		if cells[c].Outside {
			found[c] = found[c].Cut(j.Rules.Size())
		}
	}
	return found, err
}

func (j Job) settle(ctx context.Context, found []evidence.Cell) (settle.Verdict, error) {
	defer j.Clock.time("settle")()
	return settle.Grid(ctx, j.Rules, found)
}

// ClueHeight returns the usual height of the clues, in cells, or 0 if there are none.
func (g *Grid) ClueHeight() float64 {
	return g.amongClues(func(ink evidence.Ink) float64 { return ink.Height })
}

// amongClues returns the median of a measure over the clues, or 0 without clues.
func (g *Grid) amongClues(measure func(evidence.Ink) float64) float64 {
	var values []float64
	for c, digit := range g.Givens {
		if digit != 0 {
			values = append(values, measure(g.Evidence[c].Ink))
		}
	}
	return stats.Median(values)
}

// count returns how many of some cells pass a test.
func count[Cell any](cells []Cell, test func(*Cell) bool) (n int) {
	for c := range cells {
		if test(&cells[c]) {
			n++
		}
	}
	return n
}

func (g *Grid) digits() int { return g.Givens.Count() + g.Entries.Count() }

func (g *Grid) clearDigits() int {
	const clearly = 0.9 // the probability of one digit
	return count(g.Evidence, func(c *evidence.Cell) bool { return c.Clarity() > clearly })
}

func cutOff(cells []vision.Cell) bool {
	return count(cells, func(c *vision.Cell) bool { return c.Outside }) > 0
}
