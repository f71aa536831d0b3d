package sudokuscan

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// mostNamed is the longest list of uncertain cells that a sentence holds.
const mostNamed = 8

// Advice says why a game is not solved, and what to do.
type Advice struct {
	Text  string       // one or two sentences
	Cells []rules.Cell // those that Text names
}

func (g *Game) advise() Advice {
	if g.Status == Solved {
		return Advice{}
	}
	check := checkThese(g.Uncertain)
	switch {
	case g.oddity != "" && g.Status != Unsure:
		return Advice{Text: "The grid has " + string(g.oddity) + "."}
	case len(g.UncertainParts) > 0:
		return g.checkParts()
	case g.Status == Unsure && slices.ContainsFunc(g.Uncertain, g.isClearMisfit):
		return check.after("The digits do not fit together, and the picture does not show which one is wrong.")
	case g.flaw != "":
		return Advice{check.Text + " Or take another picture: " + string(g.flaw) + ".", check.Cells}
	case g.Status == Unsure:
		return check.after("Some digits are hard to read.")
	case len(g.Clashes) > 0:
		return Advice{g.brokenRule() + " Check " + english.List(g.Clashes) + ".", g.Clashes}
	case g.Status == Ambiguous && len(g.Uncertain) > 0:
		return check.after("These clues have several solutions, so one may be hidden.")
	case g.Status == Ambiguous:
		return Advice{Text: "These clues have several solutions. Check whether one is missing."}
	case len(g.Uncertain) > 0:
		return check.after("No solution fits these clues.")
	case g.Rules.OfKind(rules.Cage) != nil:
		return Advice{Text: "No solution fits these clues and cages. Check them against the puzzle."}
	}
	return Advice{Text: "No solution fits these clues. Check them against the puzzle."}
}

// isClearMisfit reports whether a cell was easy to read, and its digit differs from the solution all the same.
func (g *Game) isClearMisfit(cell rules.Cell) bool {
	const clearly = 0.9 // confidence
	c := g.Rules.Index(cell)
	return g.Kind(c) == Entry && g.Entries[c] != g.Solution[c] && c < len(g.Confidence) && g.Confidence[c] > clearly
}

// checkParts names the sums and borders in doubt.
func (g *Game) checkParts() Advice {
	advice := Advice{Text: fmt.Sprintf("Check the %d uncertain sums and borders.", len(g.UncertainParts))}
	if len(g.UncertainParts) <= mostNamed {
		advice.Text = "Check " + english.List(g.UncertainParts) + "."
		for _, part := range g.UncertainParts {
			advice.Cells = append(advice.Cells, part.Cells...)
		}
	}
	if g.flaw != "" {
		advice.Text += " Or take another picture: " + string(g.flaw) + "."
	}
	return advice.after("The rules are hard to read.")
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

func (a Advice) after(sentence string) Advice { return Advice{sentence + " " + a.Text, a.Cells} }

// brokenRule says what the clashing clues do.
func (g *Game) brokenRule() string {
	if len(g.Rules.Repeats(g.Givens)) == 0 {
		return "A cage cannot reach its sum."
	}
	var kinds []rules.Kind
	for _, kind := range []rules.Kind{rules.Row, rules.Column, rules.Box, rules.Region, rules.Diagonal, rules.Window, rules.Cage} {
		if g.Rules.OfKind(kind) != nil {
			kinds = append(kinds, kind)
		}
	}
	return "A digit repeats in a " + english.Choice(kinds) + "."
}
