package advice

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Question asks about a part of the rules.
func Question(p rules.Part) string {
	switch p.Kind {
	case rules.PartLines, rules.PartDots:
		return fmt.Sprintf("What do the %s mean?", p.Kind)
	case rules.PartShading:
		return "What do the marked cells mean?"
	case rules.PartAllShown:
		return "Is every mark shown?"
	case rules.PartLink:
		return fmt.Sprintf("Does a line run from %v to %v?", p.Cells[0], p.Cells[1])
	}
	return fmt.Sprintf("What is %v?", p)
}

// assumed says what some rules take a part for, which no picture could tell, and how to settle it.
func assumed(p rules.Part, r *rules.Rules) string {
	meaning := "a rule"
	if kind := p.Meaning(r); kind != "" {
		meaning = english.Plural(kind.Noun())
	}
	switch p.Kind {
	case rules.PartAllShown:
		return fmt.Sprintf("It has one solution if every dot or letter that could be there is shown, which was assumed. Confirm %v, or name the rule all-shown.", p.Cells[0])
	case rules.PartDots:
		return fmt.Sprintf("The filled dots were assumed to mean what white ones do: digits that differ by 1. If so, confirm %v.", p.Cells[0])
	case rules.PartLines:
		return fmt.Sprintf("Lines like that at %v were assumed to be %s. Confirm %[1]v, or name the rule: %[3]s.", p.Cells[0], meaning, english.Choice(p.Kind.Meanings()))
	}
	return fmt.Sprintf("Cells marked like %v were assumed to be %s. Confirm %[1]v, or name the rule: %[3]s.", p.Cells[0], meaning, english.Choice(p.Kind.Meanings()))
}

// assumptions names each, before the advice on any other doubts.
func (f Facts) assumptions() (a Advice, others Facts) {
	others = f
	others.UncertainParts = nil
	for _, p := range f.UncertainParts {
		if !p.Kind.IsAssumption() {
			others.UncertainParts = append(others.UncertainParts, p)
			continue
		}
		a = Advice{english.Join(" ", a.Text, assumed(p, f.Rules)), append(a.Cells, p.Cells...)}
		others.Uncertain = slices.DeleteFunc(slices.Clone(others.Uncertain), func(c rules.Cell) bool { return c == p.Cells[0] })
	}
	return a, others
}
