package sudokuscan

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/settle"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A reading is one grid that has been read, whether or not it proved to be a Sudoku.
type reading struct {
	grid     vision.Grid // upright, in full-size pixels
	guessed  bool        // its cell lines were not seen
	tiny     bool        // it is too small to be what the picture was taken of
	cuts     *[81]vision.Cell
	evidence [81]settle.Cell
	verdict  settle.Verdict
	puzzle   Puzzle
}

// readGrid cuts out a grid's cells, reads them the right way up, and settles on a puzzle.
func (p *page) readGrid(ctx context.Context, grid vision.Grid) (*reading, error) {
	r := &reading{grid: grid}
	turns, err := p.look(r)
	if turns != 0 && err == nil {
		r.grid = grid.Turned(turns)
		_, err = p.look(r)
	}
	if err != nil {
		return nil, err
	}
	defer p.time("settle")()
	if r.verdict, err = settle.Grid(ctx, &r.evidence); err != nil {
		return nil, err
	}
	return r, r.solve(ctx)
}

// look gathers the evidence for r's cells, and returns how its digits seem to be turned.
func (p *page) look(r *reading) (turns int, err error) {
	r.cuts = p.cut(&r.grid)
	defer p.time("read")()
	var evidence []ocr.Evidence
	evidence, turns, err = p.reader.Read(r.cuts[:])
	for c, e := range evidence {
		r.evidence[c] = settle.Cell{Evidence: e, Ink: r.cuts[c].Ink}
		// What is left of a cut digit may look like another.
		if r.cuts[c].Outside {
			r.evidence[c] = settle.Unseen()
		}
	}
	return turns, err
}

func (p *page) cut(grid *vision.Grid) *[81]vision.Cell {
	defer p.time("cut")()
	scaled := grid.Scaled(scaleOf(p.decoded))
	return p.picture.Cut(&scaled)
}

// solve turns the verdict into the puzzle that the user gets.
func (r *reading) solve(ctx context.Context) (err error) {
	v, p := &r.verdict, &r.puzzle
	if *p, err = Solve(ctx, v.Givens, v.Entries); err != nil {
		return err
	}
	if p.Status == Solved && !v.Sure {
		p.Status = Unsure
	}
	p.Corrected, p.Uncertain = append(p.Corrected, v.Corrected...), append(p.Uncertain, v.Uncertain...)
	for c := range solver.Cell(81) {
		p.Cells = append(p.Cells, p.describe(c, r.evidence[c].Marks > 0.5, v.Confidence[c]))
	}
	corners := cornersOf(r.grid.Square(0, 0, 9))
	p.Corners = &corners
	p.place = &place{r.grid, r.usual(func(ink vision.Ink) float64 { return ink.Height })}
	if p.Status != Solved {
		p.Advice = r.advice()
	}
	return nil
}

// usual returns the median of a measure over the clues, or 0 without clues.
func (r *reading) usual(measure func(vision.Ink) float64) float64 {
	var values []float64
	for c, digit := range r.verdict.Givens {
		if digit != 0 {
			values = append(values, measure(r.cuts[c].Ink))
		}
	}
	return stats.Median(values)
}

// count returns how many cells pass a test.
func count(test func(c int) bool) (n int) {
	for c := range 81 {
		if test(c) {
			n++
		}
	}
	return n
}

func (r *reading) digits() int { return count(func(c int) bool { return r.puzzle.Read[c] != 0 }) }

func (r *reading) clearDigits() int {
	return count(func(c int) bool { return slices.Max(r.evidence[c].Likelihood[1:]) > 0.9 })
}

func (r *reading) cutOff() bool { return count(func(c int) bool { return r.cuts[c].Outside }) > 0 }
