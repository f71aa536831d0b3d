package wording

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Repairs names all that was read otherwise than it looked, with the old value and the new one, or nothing.
func Repairs(a *game.Answer) string {
	var repairs []string
	for _, part := range a.CorrectedParts {
		repairs = append(repairs, part.String()+partChange(a.Rules, part))
	}
	symbol := func(digit uint8) string {
		if digit == 0 {
			return "blank"
		}
		return a.Rules.Symbol(digit)
	}
	for _, cell := range a.Corrected {
		if c := a.Rules.Index(cell); c < len(a.FirstRead) {
			repairs = append(repairs, fmt.Sprintf("%v from %s to %s", cell, symbol(a.FirstRead[c]), symbol(a.Read()[c])))
		}
	}
	if repairs == nil {
		return ""
	}
	return "repaired " + english.List(repairs) + ", to fit the rules"
}

// partChange follows the name of a repaired part. The rules have its new value.
func partChange(r *rules.Rules, part rules.Part) string {
	first, last := r.Index(part.Cells[0]), r.Index(part.Cells[len(part.Cells)-1])
	var cage rules.Group
	for _, each := range r.OfKind(rules.Cage) {
		if slices.Contains(each.Cells, first) {
			cage = each
		}
	}
	switch isBorder := r.Region(first) != r.Region(last); part.Kind {
	case rules.PartSum:
		if part.Was == 0 {
			return fmt.Sprintf(" (its cage has %d)", cage.Sum)
		}
		return fmt.Sprintf(" from %d to %d", part.Was, cage.Sum)
	case rules.PartCageBorder:
		isBorder = !slices.Contains(cage.Cells, last)
		fallthrough
	case rules.PartRegionBorder:
		return map[bool]string{true: " from absent to present", false: " from present to absent"}[isBorder]
	}
	return ""
}
