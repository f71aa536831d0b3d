package scan

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// whyNoSudoku says what was seen in place of a Sudoku.
func whyNoSudoku(page Page, lattices []vision.Lattice, anySize bool) advice.Refusal {
	var largest vision.Lattice
	for _, l := range lattices {
		if l.Overlapping && !l.IsGrid() {
			return advice.UnclearOverlap
		}
		if math.Abs(l.Outline.Area()) > math.Abs(largest.Outline.Area()) {
			largest = l
		}
	}
	if answers := count(page.LeftOut, func(o *Omission) bool { return o.Reason == failure.PrintedAnswer }); answers > 1 {
		return advice.OnlyAnswers.Of(answers)
	}
	if len(page.Others) > 0 && largest.IsGrid() {
		if why := page.Others[0].whyRefused(); why.Text != "" {
			return why
		}
	}
	switch cells := largest.Cells; {
	case min(page.Size.X, page.Size.Y) < rules.ClassicSize*smallCell/2:
		return advice.TinyPicture.Of(page.Size.X, page.Size.Y)
	case isCutOff(largest):
		return advice.PartOfAGrid.Of(cells.X, cells.Y)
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
func (g *GridReading) whyRefused() advice.Refusal {
	size, flaw, hasRegions := g.size(), g.Flaw(), g.Rules != nil && g.showsItsRegions()
	switch {
	case g.isBeyondUs:
		return advice.OverlapWithMore
	case rulefit.IsChinese(g.symbols):
		return advice.ChineseNumerals.Of(size)
	case g.seen.ShowsOutsideClues():
		return advice.OutsideClues.Refusal(size)
	case g.isStrayAnswer() && g.isSudoku():
		return advice.OnlyAnAnswer
	case g.sums != nil && !hasRegions:
		return advice.NoBoxes.Of(size)
	case count(g.Evidence, (*evidence.Cell).IsLettered) >= g.fewestDigits() && hasRegions:
		return advice.OtherSymbols.Of(size)
	case g.symbols.AreOwn() && hasRegions && g.clearDigits() < g.fewestDigits():
		return advice.FewLetters.Of(size)
	case g.seen.ShowsForeignRule():
		return advice.ForeignSigns.Refusal(size)
	case g.sums != nil && flaw != "":
		return flaw.Refusal(size)
	case g.sums != nil:
		return advice.UnreadSums
	case size != rules.ClassicSize && !hasRegions:
		return advice.Refusal{}
	case g.Rules != nil && g.Oddity() == advice.StrayBorders && g.clearDigits() >= g.fewestDigits():
		return g.Oddity().Refusal(size)
	case g.clearDigits() >= plentyOfDigits && flaw == "":
		return advice.ManyRepeats.Of(size)
	case g.Givens.Count()+g.Entries.Count() < g.fewestDigits() && !g.hasGlare():
		return advice.NoDigitsSeen.Of(size)
	case flaw != "":
		return flaw.Refusal(size)
	}
	return advice.Refusal{}
}
