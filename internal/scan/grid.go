package scan

import (
	"context"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A GridReading is one lattice that has been read, whether or not it proved to be a Sudoku.
type GridReading struct {
	settle.Ruling               // zero if no rules make sense
	Mesh          geometry.Mesh // upright, in full-size pixels
	Evidence      []evidence.Cell
	Notes         settle.Notes // only of a grid that is chosen as a Sudoku

	cells      []vision.Cell
	seen       rulefit.GridSigns // zero if its rules were given, or it is plainly a classic
	sums       []evidence.Box    // by cell, around the sum that it shows; nil unless it is a Killer
	overflow   []int             // the cells whose digits are too high for its size
	overlapped bool              // it shares a box with another grid
	guessed    bool              // its cell lines were not seen
	incidental bool              // it is too small to be what the picture was taken of
	inBook     bool              // it is on a page of a PDF, where nothing shows by chance
}

// plausiblePose is the highest cost of a pose that is tried when the likelier ones give nothing to rely on.
const plausiblePose = 12

// A classifiedGrid is a grid's cells as they stand, and the cell classifier's first look at them.
type classifiedGrid struct {
	mesh       geometry.Mesh
	cells      []vision.Cell
	classified ocr.Classified
}

func (j Job) classify(v view, mesh geometry.Mesh) classifiedGrid {
	cells := j.cut(v, mesh)
	defer j.Clock.time("read")()
	return classifiedGrid{mesh, cells, j.Reader.Classify(cells)}
}

// plausible returns the likeliest pose, and the next if that is worth a try.
func plausible(poses []ocr.Pose) []ocr.Pose {
	if poses[1].Cost > plausiblePose {
		return poses[:1:1]
	}
	return poses[:2:2]
}

// inPoses reads a grid in each pose until one gives something to rely on.
func inPoses(poses []ocr.Pose, read func(ocr.Pose) (*GridReading, error)) (first *GridReading, err error) {
	for _, pose := range poses {
		g, err := read(pose)
		if err != nil || g.Sure {
			return g, err
		}
		if first == nil || g.readsBetterThan(first) {
			first = g
		}
	}
	return first, nil
}

// readUnder reads a grid whose rules are known.
func (j Job) readUnder(ctx context.Context, v view, r *rules.Rules, first classifiedGrid) (*GridReading, error) {
	return inPoses(plausible(first.classified.Poses), func(pose ocr.Pose) (g *GridReading, err error) {
		at := first
		if !pose.IsUpright() {
			at = j.classify(v, pose.Undo(first.mesh))
		}
		g = &GridReading{Ruling: settle.Ruling{Rules: r}, Mesh: at.mesh, cells: at.cells}
		if g.Evidence, err = j.recognise(at); err != nil {
			return nil, err
		}
		defer j.Clock.time("settle")()
		g.Verdict, err = settle.Grid(ctx, r, g.Evidence)
		return g, err
	})
}

func (j Job) recognise(at classifiedGrid) ([]evidence.Cell, error) {
	defer j.Clock.time("read")()
	found, err := j.Reader.Recognise(at.classified)
	return cutByEdge(found, at), err
}

// cutByEdge takes from the evidence what the picture's edge may have spoilt.
func cutByEdge(found []evidence.Cell, at classifiedGrid) []evidence.Cell {
	for c := range found {
		if at.cells[c].Outside {
			found[c] = found[c].Cut(at.mesh.Size())
		}
	}
	return found
}

// hasEvidentClues reports whether the givens are plainly the puzzle's own: printed, and either
// told from the player's digits or in a grid that has no small print and is not well under way.
func (g *GridReading) hasEvidentClues() bool {
	const mostStray, underWay = 2, 45
	written, noted := 0, 0
	for c := range g.Evidence {
		switch cell := &g.Evidence[c]; {
		case g.Givens[c] != 0 && cell.IsHandwritten():
			written++
		case cell.Best() == 0 && cell.IsNoted():
			noted++
		}
	}
	return written <= mostStray && (g.Entries.Count() > mostStray || noted <= mostStray && g.Givens.Count() < underWay)
}

// ClueHeight returns the usual height of the clues, in cells, or 0 if there are none.
func (g *GridReading) ClueHeight() float64 {
	return g.among(g.Givens, func(ink evidence.Ink) float64 { return ink.Height })
}

// among returns the median of a measure over the cells of some digits, or 0 if there are none.
func (g *GridReading) among(digits rules.Digits, measure func(evidence.Ink) float64) float64 {
	var values []float64
	for c, digit := range digits {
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

func (g *GridReading) cages() int {
	if g.Rules == nil {
		return 0
	}
	return len(g.Rules.OfKind(rules.Cage))
}

func (g *GridReading) digits() int { return g.Givens.Count() + g.Entries.Count() }

func (g *GridReading) clearDigits() int {
	const clearly = 0.9 // the probability of one digit
	return count(g.Evidence, func(c *evidence.Cell) bool { return c.Clarity() > clearly })
}

func cutOff(cells []vision.Cell) bool {
	return count(cells, func(c *vision.Cell) bool { return c.Outside }) > 0
}
