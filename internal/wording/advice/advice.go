// Package advice has the sentences that a game or a reading carries with it: why it is not solved, what is wrong
// with its picture, and what a hint asks of the player. It lies below the game, so it is told plain facts.
package advice

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// mostNamed is the longest list of uncertain cells that a sentence holds.
const mostNamed = 8

var unseenNames = map[rules.Kind]string{rules.Knight: "anti-knight", rules.King: "anti-king", rules.NonConsecutive: "non-consecutive"}

// Advice says why a game is not solved, and what to do.
type Advice struct {
	Text  string       // one or two sentences
	Cells []rules.Cell // those that Text names
}

// Facts are what is known of a game that is not solved.
type Facts struct {
	Unsure, Ambiguous bool // it has one solution, or several; if neither, it has none
	Uncertain         []rules.Cell
	UncertainParts    []rules.Part
	Misfit            bool // a digit that was easy to read differs from the solution
	Legible           bool // every uncertain cell was easy to read
	Clashes           []rules.Cell
	Breach            string       // what the clashes do
	Open              []rules.Cell // in which its solutions differ
	OnlyAssumes       bool
	Pictured          bool // it is from a picture, which cannot tell what its marks mean
	Rules             *rules.Rules
	Unseen            rules.Kind // a rule that is never drawn, with which they would have just one
	Flaw              Flaw
	Oddity            Oddity
}

// Advise returns the advice that suits the facts best.
func (f Facts) Advise() Advice {
	if oddity := f.Oddity; f.Unsure && oddity == OutsideClues {
		f.Oddity = ""
		return f.Advise().after(oddity.sentence())
	}
	assumed, others := f.assumptions()
	if assumed.Text != "" && f.Unsure && f.OnlyAssumes {
		return assumed
	}
	rest := others.advise()
	switch {
	case assumed.Text != "" && !f.Unsure && f.Oddity == "" && f.Flaw == "":
		return Advice{Text: fmt.Sprintf("No meaning of the marks at %s gives one solution, so they may stand for a rule that sudokuscan does not know.", english.List(assumed.Cells)), Cells: assumed.Cells}
	case !f.Unsure:
		return rest
	}
	return Advice{english.Join(" ", assumed.Text, rest.Text), append(assumed.Cells, rest.Cells...)}
}

func (f Facts) advise() Advice {
	check := checkThese(f.Uncertain)
	part := func(kind rules.PartKind) int {
		return slices.IndexFunc(f.UncertainParts, func(p rules.Part) bool { return p.Kind == kind })
	}
	switch boxes, signs := part(rules.PartBoxes), part(rules.PartSigns); {
	case f.Oddity != "" && !f.Unsure:
		return Advice{Text: f.Oddity.sentence()}
	case signs >= 0:
		return confirm("If they mean nothing", f.UncertainParts[signs]).after(ForeignSigns.sentence())
	case boxes >= 0:
		return confirm("If it is a Sudoku", f.UncertainParts[boxes]).after("No boxes show, so this may be another game.")
	case len(f.UncertainParts) == 1 && f.UncertainParts[0].Was != 0:
		sum := f.UncertainParts[0]
		return checkParts(f.UncertainParts).after(fmt.Sprintf("The sum in %v looks like %d, which does not fit, so it may be misprinted.", sum.Cells[0], sum.Was))
	case len(f.UncertainParts) > 0:
		return checkParts(f.UncertainParts).orRetake(f.Flaw).after("The rules are hard to read.")
	case f.Unsure && f.Misfit:
		return check.after("The digits do not fit together, and the picture does not show which one is wrong.")
	case f.Unsure && f.Legible && f.Flaw == "":
		return check.after("Another reading would give another solution.")
	case f.Flaw != "":
		return check.orRetake(f.Flaw)
	case f.Unsure:
		return check.after("Some digits are hard to read.")
	case len(f.Clashes) > 0:
		return Advice{"Check " + english.List(f.Clashes) + ".", f.Clashes}.after(f.Breach)
	case f.Unseen != "":
		return Advice{Text: fmt.Sprintf("These clues have several solutions, but just one under the %s rule. If the puzzle states that, name the rule %s.", unseenNames[f.Unseen], f.Unseen)}
	case f.Ambiguous && len(f.Uncertain) > 0:
		return check.after("These clues have several solutions, so one may be hidden.")
	case f.Ambiguous:
		return differIn(f.Open).after("These clues have several solutions. One may be missing, or the puzzle may have a further rule.")
	case f.Pictured && slices.ContainsFunc(f.Rules.Extras(), func(c rules.Constraint) bool { return c.Kind.Statement() != "" }):
		return check.after("No solution fits these clues and marks. One may be misread, or the marks may stand for a rule that sudokuscan does not know.")
	case len(f.Uncertain) > 0:
		return check.after("No solution fits these clues.")
	case f.Rules.Has(rules.Cage):
		return Advice{Text: "No solution fits these clues and cages. Check them against the puzzle."}
	}
	return Advice{Text: "No solution fits these clues. Check them against the puzzle."}
}

func differIn(open []rules.Cell) Advice {
	const mostOpen = 4 * mostNamed // they are all that the advice has to give
	switch {
	case len(open) == 0:
		return Advice{}
	case len(open) > mostOpen:
		return Advice{Text: fmt.Sprintf("They differ in %d cells.", len(open))}
	}
	return Advice{"They differ in " + english.List(open) + ".", open}
}

func confirm(condition string, part rules.Part) Advice {
	return Advice{fmt.Sprintf("%s, confirm %v.", condition, part.Cells[0]), part.Cells}
}

func checkParts(parts []rules.Part) Advice {
	if len(parts) > mostNamed {
		return Advice{Text: fmt.Sprintf("Check the %d uncertain sums, borders and marks.", len(parts))}
	}
	advice := Advice{Text: "Check " + english.List(parts) + "."}
	for _, part := range parts {
		advice.Cells = append(advice.Cells, part.Cells...)
	}
	return advice
}

func checkThese(cells []rules.Cell) Advice {
	switch {
	case len(cells) == 0:
		return Advice{Text: "Check the digits against the puzzle."}
	case len(cells) > mostNamed:
		return Advice{Text: fmt.Sprintf("Check the %d uncertain cells.", len(cells))}
	}
	return Advice{"Check " + english.List(cells) + ".", cells}
}

func (a Advice) after(sentence string) Advice {
	return Advice{english.Join(" ", sentence, a.Text), a.Cells}
}

func (a Advice) orRetake(flaw Flaw) Advice {
	if flaw != "" {
		a.Text += " Or take another picture: " + flaws[flaw] + "."
	}
	return a
}
