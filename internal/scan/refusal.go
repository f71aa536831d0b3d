package scan

import (
	"fmt"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// whyNoSudoku says what was seen in place of a Sudoku.
func whyNoSudoku(page Page, lattices []vision.Lattice, anySize bool) string {
	var largest vision.Lattice
	for _, l := range lattices {
		if l.Overlapping {
			return advice.Samurai
		}
		if math.Abs(l.Outline.Area()) > math.Abs(largest.Outline.Area()) {
			largest = l
		}
	}
	if answers := count(page.LeftOut, func(o *Omission) bool { return o.Reason == failure.PrintedAnswer }); answers > 1 {
		return fmt.Sprintf(advice.OnlyAnswers, answers)
	}
	if len(page.Others) > 0 && largest.IsGrid() {
		if why := page.Others[0].whyRefused(); why != "" {
			return why
		}
	}
	switch cells := largest.Cells; {
	case min(page.Size.X, page.Size.Y) < rules.ClassicSize*smallCell/2:
		return fmt.Sprintf(advice.TinyPicture, page.Size.X, page.Size.Y)
	case isCutOff(largest):
		return fmt.Sprintf(advice.PartOfAGrid, cells.X, cells.Y)
	case min(cells.X, cells.Y) >= rules.MinSize:
		return advice.OtherGrid(cells, anySize)
	}
	return advice.NothingSeen
}

// isCutOff reports whether a lattice looks like a part of the usual grid, whose rest is outside the picture.
func isCutOff(l vision.Lattice) bool {
	return l.CutOff && max(l.Cells.X, l.Cells.Y) <= rules.ClassicSize && l.Cells.X != l.Cells.Y
}

// whyRefused says why a grid that was read is no puzzle, if a cause was measured.
func (g *GridReading) whyRefused() string {
	size, flaw, hasRegions := g.Mesh.Size(), g.Flaw(), g.Rules != nil && g.showsItsRegions()
	switch {
	case g.isStrayAnswer() && g.isSudoku():
		return advice.OnlyAnAnswer
	case g.sums != nil && !hasRegions:
		return fmt.Sprintf(advice.NoBoxes, size)
	case count(g.Evidence, (*evidence.Cell).IsLettered) >= g.fewestDigits() && hasRegions:
		return fmt.Sprintf(advice.OtherSymbols, size)
	case g.seen.ShowsForeignRule():
		return advice.ForeignSigns.Refusal(size)
	case g.sums != nil && flaw != "":
		return flaw.Refusal(size)
	case g.sums != nil:
		return advice.UnreadSums
	case size != rules.ClassicSize && !hasRegions:
		return ""
	case g.Rules != nil && g.Oddity() == advice.StrayBorders && g.clearDigits() >= g.fewestDigits():
		return g.Oddity().Refusal(size)
	case g.clearDigits() >= plentyOfDigits && flaw == "":
		return fmt.Sprintf(advice.ManyRepeats, size)
	case g.Givens.Count()+g.Entries.Count() < g.fewestDigits() && !g.hasGlare():
		return fmt.Sprintf(advice.NoDigitsSeen, size)
	case flaw != "":
		return flaw.Refusal(size)
	}
	return ""
}
