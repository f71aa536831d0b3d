package scan

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// whyNoSudoku says what was seen in place of a Sudoku.
func whyNoSudoku(page Page, located vision.Located, grids []*GridReading, anySize bool) string {
	picture, size, other := page.Size, rules.Classic().Size(), located.Other
	if slices.ContainsFunc(grids, (*GridReading).isOverlapped) {
		return advice.Samurai
	}
	if answers := count(page.LeftOut, func(o *Omission) bool { return o.Reason == failure.PrintedAnswer }); answers > 1 {
		return fmt.Sprintf(advice.OnlyAnswers, answers)
	}
	if len(grids) > 0 && !grids[0].guessed && other.X*other.Y <= len(grids[0].cells) {
		if why := grids[0].whyLeftOut(); why != "" {
			return why
		}
	}
	switch {
	case min(picture.X, picture.Y) < size*smallCell/2:
		return fmt.Sprintf(advice.TinyPicture, picture.X, picture.Y)
	case located.OtherCutOff && max(other.X, other.Y) <= size && other.X != other.Y:
		return fmt.Sprintf(advice.PartOfAGrid, other.X, other.Y)
	case min(other.X, other.Y) >= rules.MinSize:
		return advice.OtherGrid(other, anySize)
	}
	return advice.NothingSeen
}

// whyLeftOut says why a grid that was read is no puzzle, if the cause is evident.
func (g *GridReading) whyLeftOut() string {
	size, flaw := g.Mesh.Size(), g.Flaw()
	switch {
	case g.isStrayAnswer() && g.isSudoku():
		return advice.OnlyAnAnswer
	case g.sums != nil && (g.Rules == nil || !g.showsItsRegions()):
		return fmt.Sprintf(advice.NoBoxes, size)
	case g.sums != nil:
		return advice.UnreadSums
	case size != rules.Classic().Size() && (g.Rules == nil || !g.showsItsRegions()):
		return ""
	case g.Rules != nil && g.Oddity() == advice.ForeignSigns && g.showsItsRegions() && g.digits() < plentyOfDigits,
		g.Rules != nil && g.Oddity() == advice.StrayBorders && g.clearDigits() >= g.fewestDigits():
		return g.Oddity().Refusal(size)
	case g.clearDigits() >= plentyOfDigits && flaw == "":
		return fmt.Sprintf(advice.ManyRepeats, size)
	case g.digits() < g.fewestDigits() && !g.hasGlare():
		return fmt.Sprintf(advice.NoDigitsSeen, size)
	case flaw != "":
		return flaw.Refusal(size)
	}
	return ""
}
