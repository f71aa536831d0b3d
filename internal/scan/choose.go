package scan

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

const (
	// answerScale separates yesterday's answer from a filled-in puzzle, by its size beside another grid.
	answerScale = 0.75
	// fullShare of its cells hold print in an answer, allowing for a few digits that are not seen.
	fullShare = 0.87
	// incidentalShare of the picture is less than a grid covers if the picture was taken of it.
	incidentalShare = 0.06
	// asideScale is the size beside a solved puzzle below which a grid in a photo is not even read.
	asideScale = 0.5
)

// choose returns the grids that the user means, in reading order.
func choose(grids []*GridReading) []*GridReading {
	sudokus := slices.DeleteFunc(slices.Clone(grids), func(g *GridReading) bool { return !g.isSudoku() || g.isStrayAnswer() })
	chosen := slices.DeleteFunc(slices.Clone(sudokus), func(g *GridReading) bool { return slices.ContainsFunc(sudokus, g.yieldsTo) })
	slices.SortStableFunc(chosen, func(a, b *GridReading) int { return a.Mesh.Compare(b.Mesh) })
	return chosen
}

// isAnswer reports whether the grid is printed full.
func (g *GridReading) isAnswer() bool {
	printed := count(g.Evidence, func(c *evidence.Cell) bool { return c.Best() != 0 && !c.IsHandwritten() })
	return float64(printed) > fullShare*float64(len(g.Evidence))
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

func isIncidental(mesh geometry.Mesh, picture image.Point) bool {
	return mesh.Side()*mesh.Side() < incidentalShare*float64(picture.X*picture.Y)
}

// yieldsTo reports whether g is left out because of another Sudoku in the picture: for being
// smaller and no clear puzzle, or for being cut off beside a whole one.
func (g *GridReading) yieldsTo(other *GridReading) bool {
	return g.Side() < answerScale*other.Side() && (g.isAnswer() || !g.Firm) ||
		cutOff(g.cells) && !cutOff(other.cells) && other.Side() >= answerScale*g.Side()
}

// dwarfs reports whether a site is too small beside g to be meant, however it reads.
func (g *GridReading) dwarfs(site geometry.Site) bool {
	return g.Sure && !g.inBook && !cutOff(g.cells) && site.Side() < asideScale*g.Side()
}
