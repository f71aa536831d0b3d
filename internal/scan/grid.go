package scan

import (
	"context"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/settle"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Grid is one lattice that has been read, whether or not it proved to be a Sudoku.
type Grid struct {
	settle.Verdict
	Rules    *rules.Rules
	Mesh     vision.Mesh // upright, in full-size pixels
	Evidence []evidence.Cell

	cells      []vision.Cell
	guessed    bool // its cell lines were not seen
	incidental bool // it is too small to be what the picture was taken of
}

// read cuts out a grid's cells, recognises them the right way up, and settles on what they show.
func (j Job) read(ctx context.Context, v view, mesh vision.Mesh) (*Grid, error) {
	cells := j.cut(v, mesh)
	found, turns, err := j.recognise(cells)
	if turns != 0 && err == nil {
		mesh = mesh.Turned(turns)
		cells = j.cut(v, mesh)
		found, _, err = j.recognise(cells)
	}
	if err != nil {
		return nil, err
	}
	defer j.Clock.time("settle")()
	verdict, err := settle.Grid(ctx, j.Rules, found)
	return &Grid{Verdict: verdict, Rules: j.Rules, Mesh: mesh, Evidence: found, cells: cells}, err
}

// recognise returns the evidence for some cells, and how their digits seem to be turned.
func (j Job) recognise(cells []vision.Cell) (found []evidence.Cell, turns int, err error) {
	defer j.Clock.time("read")()
	found, turns, err = j.Reader.Recognise(cells)
	for c := range found {
		// What is left of a cut digit may look like another.
		if cells[c].Outside {
			found[c] = evidence.Unseen(j.Rules.Size())
		}
	}
	return found, turns, err
}

// ClueHeight returns the usual height of the clues, in cells, or 0 if there are none.
func (g *Grid) ClueHeight() float64 {
	return g.amongClues(func(ink vision.Ink) float64 { return ink.Height })
}

// amongClues returns the median of a measure over the clues, or 0 without clues.
func (g *Grid) amongClues(measure func(vision.Ink) float64) float64 {
	var values []float64
	for c, digit := range g.Givens {
		if digit != 0 {
			values = append(values, measure(g.cells[c].Ink))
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
