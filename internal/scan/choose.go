package scan

import (
	"cmp"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// answerScale separates yesterday's answer from a filled-in puzzle, by its size beside another grid.
	answerScale = 0.75
	// fullShare of its cells hold print in an answer, allowing for a few digits that are not seen.
	fullShare = 0.87
	// digitHeight, in cells, separates a digit from a speck before it is read.
	digitHeight = 0.3
	// incidentalShare of the picture is less than a grid covers if the picture was taken of it.
	incidentalShare = 0.06
	// slipped, in cells, separates a fit that has another corner from one that has it more exactly.
	slipped = 0.75
	// asideScale is the size beside a solved puzzle below which a grid in a photo is not even read.
	asideScale = 0.5
)

// choose returns the grids that the user means, in reading order.
func choose(grids []*GridReading) []*GridReading {
	sudokus := slices.DeleteFunc(slices.Clone(grids), func(g *GridReading) bool {
		return !g.isSudoku() || g.isStrayAnswer() || slices.ContainsFunc(grids, g.isPartOfOverlapping)
	})
	var chosen []*GridReading
	for i, g := range sudokus {
		beaten := false
		for j, other := range sudokus {
			beaten = beaten || i != j && g.yieldsTo(other, j < i)
		}
		if !beaten {
			chosen = append(chosen, g)
		}
	}
	slices.SortStableFunc(chosen, func(a, b *GridReading) int { return a.Mesh.Compare(b.Mesh) })
	return chosen
}

// isAnswer reports whether the grid is printed full.
func (g *GridReading) isAnswer() bool {
	return nearlyAll(g.Evidence, func(c *evidence.Cell) bool { return c.Best() != 0 && !c.IsHandwritten() })
}

// isStrayAnswer reports whether the grid is an answer that is too small to be meant. A book
// that has been solved differs from a page of answers by the colour of what was filled in.
func (g *GridReading) isStrayAnswer() bool {
	return g.incidental && g.isAnswer() && (!g.inBook || !g.hasColouredEntries())
}

func (g *GridReading) hasColouredEntries() bool {
	const coloured = 40 // levels between the strongest channel and the weakest, beyond those of the clues
	chroma := func(ink evidence.Ink) float64 { return slices.Max(ink.Colour[:]) - slices.Min(ink.Colour[:]) }
	return g.Entries.Count() > 0 && g.among(g.Entries, chroma) > g.among(g.Givens, chroma)+coloured
}

// looksFull reports whether some cells hold an answer, without reading them.
func looksFull(cells []vision.Cell) bool { return nearlyAll(cells, holdsDigit) }

func holdsDigit(c *vision.Cell) bool { return !c.Bare && c.Ink.Height > digitHeight }

// areEnough reports whether another attempt has nothing to add to the grids that were read.
func areEnough(grids []*GridReading) bool {
	const several = 4
	isPuzzle := func(g *GridReading) bool { return !g.isAnswer() }
	isDoubtful := func(g *GridReading) bool { return !g.Sure }
	chosen := choose(grids)
	switch {
	case slices.ContainsFunc(grids, (*GridReading).isOverlapped):
		return true
	case len(grids) >= several && grids[0].inBook && !slices.ContainsFunc(grids, isPuzzle):
		return true // a page of answers
	}
	return slices.ContainsFunc(chosen, isPuzzle) && !slices.ContainsFunc(chosen, isDoubtful) && !mayHideCrowd(grids)
}

// mayHideCrowd reports whether a lattice that is no Sudoku may have the boxes of many grids for its cells.
func mayHideCrowd(grids []*GridReading) bool {
	const boxScale = 2.5 // a box beside a cell, with room for perspective
	return slices.ContainsFunc(grids, func(lattice *GridReading) bool {
		return !lattice.isSudoku() && slices.ContainsFunc(grids, func(g *GridReading) bool { return g.Sure && lattice.Mesh.CellSize() > boxScale*g.Mesh.CellSize() })
	})
}

func nearlyAll[Cell any](cells []Cell, test func(*Cell) bool) bool {
	return float64(count(cells, test)) > fullShare*float64(len(cells))
}

func isIncidental(mesh geometry.Mesh, picture image.Point) bool {
	return mesh.Side()*mesh.Side() < incidentalShare*float64(picture.X*picture.Y)
}

// yieldsTo reports whether g is left out because of another Sudoku in the picture.
func (g *GridReading) yieldsTo(other *GridReading, otherCameFirst bool) bool {
	smaller := g.Mesh.Side() < answerScale*other.Mesh.Side()
	switch {
	case g.Mesh.Overlaps(other.Mesh): // two fits of one grid
		if g.Sure != other.Sure {
			return other.Sure
		}
		if g.Mesh.Size() != other.Mesh.Size() && g.showsItsRegions() != other.showsItsRegions() {
			return other.showsItsRegions()
		}
		worse := cmp.Or(other.cages()-g.cages(), other.clearDigits()-g.clearDigits(), len(g.Uncertain)-len(other.Uncertain))
		return worse > 0 || worse == 0 && otherCameFirst
	case smaller && (g.isAnswer() || !g.Sure):
		return true
	}
	// A neighbour that is cut off yields to a whole puzzle.
	return cutOff(g.cells) && !cutOff(other.cells) && other.Mesh.Side() >= answerScale*g.Mesh.Side()
}

// supersedes reports whether a mesh would yield to g however it reads. It may
// have the mesh's cells cut, which costs a twentieth of reading them.
func (g *GridReading) supersedes(mesh geometry.Mesh, cut func() []vision.Cell) bool {
	switch {
	case g.overlapped:
		return g.isNear(mesh)
	case g.overflow != nil && !g.Sure && mesh.Size() > g.Mesh.Size():
		return false // g may be a part of it
	case g.isEvidentVariant() && g.Mesh.Overlaps(mesh) && (mesh.Size() != g.Mesh.Size() || !g.Mesh.IsWithin(slipped/2, mesh)):
		return true // only a more exact fit could read better
	case cutOff(g.cells) && !g.guessed && g.readsCleanly() && g.Mesh.Overlaps(mesh) && !g.Mesh.IsWithin(slipped, mesh):
		return true // it has been squeezed into the picture
	case !g.Sure || cutOff(g.cells):
		return g.Mesh.Size() == mesh.Size() && g.Mesh.Coincides(mesh)
	}
	scale := mesh.Side() / g.Mesh.Side()
	if g.Mesh.Overlaps(mesh) || scale < asideScale && !g.inBook {
		return true
	}
	if scale >= answerScale {
		return false
	}
	cells := cut()
	return cutOff(cells) || looksFull(cells)
}
