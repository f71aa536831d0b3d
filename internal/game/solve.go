package game

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/budget"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

const (
	slowSearch = "solving the puzzle took too long; check its rules and clues, or allow more time"
	slowHint   = "working out the hint took too long; allow more time, or ask for the solution"
	slowRating = "rating the puzzle took too long; allow more time"
)

// Solve returns the game solved from its clues, with the entries checked against
// the solution. An entry in a clue's cell is ignored. Some Killers take minutes,
// so give ctx a deadline. A fault in the game comes back as a [*failure.Error].
func (g Game) Solve(ctx context.Context) (Game, error) {
	if err := SolveInPlace(ctx, &g); err != nil {
		return Game{}, err
	}
	return g, nil
}

// SolveInPlace is [Game.Solve] without the copies, which count in a list of a million puzzles.
func SolveInPlace(ctx context.Context, g *Game) error {
	if err := g.check(); err != nil {
		return err
	}
	solution, outcome, err := solver.Search(ctx, g.Rules, g.Givens)
	if err != nil {
		return failure.TimeoutAs(err, slowSearch)
	}
	g.forgetVerdict()
	switch g.Solution = solution; outcome {
	case solver.None:
		g.Status, g.Clashes = Unsolvable, g.Rules.Cells(g.Rules.Clashes(g.Givens))
	case solver.Several:
		g.Status = Ambiguous
		if fitting, _, _ := solver.Search(ctx, g.Rules, g.Read()); fitting != nil {
			g.Solution = fitting // of the several, show one that agrees with the player
		}
	case solver.One:
		g.Status, g.Mistakes = Solved, g.wrongEntries()
		if g.Unconfirmed && len(g.Uncertain) > 0 || len(g.UncertainParts) > 0 {
			g.Status = Unsure
		}
	}
	if g.Status == Solved {
		g.MarksAreLists, g.WrongMarks = g.judgeMarks()
	} else {
		g.Advice = g.advise(ctx)
	}
	return nil
}

func (g *Game) forgetVerdict() {
	g.Status, g.Solution, g.Mistakes, g.Clashes, g.Advice, g.MarksAreLists, g.WrongMarks = "", nil, nil, nil, advice.Advice{}, false, nil
}

func (g *Game) wrongEntries() (cells []rules.Cell) {
	for c, digit := range g.Entries {
		if cell := g.Rules.Cell(c); digit != 0 && digit != g.Solution[c] && g.Givens[c] == 0 && !slices.Contains(g.Uncertain, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (g *Game) advise(ctx context.Context) advice.Advice {
	const clearly = 0.9   // confidence
	const patience = 2000 // guesses for one cell, so that advice is never the slow part
	facts := advice.Facts{
		Unsure: g.Status == Unsure, Ambiguous: g.Status == Ambiguous, Uncertain: g.Uncertain, UncertainParts: g.UncertainParts,
		Misfit:  g.Status == Unsure && slices.ContainsFunc(g.Uncertain, g.isClearMisfit),
		Legible: !slices.ContainsFunc(g.Uncertain, func(c rules.Cell) bool { return g.confidenceIn(c) < clearly }),
		Rules:   g.Rules, OnlyAssumes: g.OnlyAssumes(), Pictured: g.Place != nil, Flaw: g.Flaw, Oddity: g.Oddity,
	}
	if g.Clashes != nil {
		facts.Clashes, facts.Breach = g.Clashes, g.Rules.Breach(g.Givens)
	}
	if facts.Ambiguous {
		open, _ := solver.Open(ctx, g.Rules, g.Givens, g.Solution, patience) // those that it has found in time are open all the same
		facts.Open, facts.Unseen = g.Rules.Cells(open), g.unseenRule(budget.Guesses(ctx, patience))
	}
	return facts.Advise()
}

// unseenRule returns one that a picture cannot show, and under which its clues have one solution. It is never assumed.
func (g *Game) unseenRule(ctx context.Context) rules.Kind {
	if g.Place == nil {
		return ""
	}
	for _, kind := range []rules.Kind{rules.Knight, rules.King, rules.NonConsecutive} {
		if r, err := g.Rules.With(rules.Constraint{Kind: kind}); err == nil {
			if _, outcome, _ := solver.Search(ctx, r, g.Givens); outcome == solver.One {
				return kind
			}
		}
	}
	return ""
}

// confidenceIn is 0 for a game that is not from a picture.
func (g *Game) confidenceIn(cell rules.Cell) float64 {
	if c := g.Rules.Index(cell); c < len(g.Confidence) {
		return g.Confidence[c]
	}
	return 0
}

// isClearMisfit reports whether a cell was easy to read, and its digit differs from the solution all the same.
func (g *Game) isClearMisfit(cell rules.Cell) bool {
	const likelier = 0.6 // confidence, which allows for mistakes being rare
	c := g.Rules.Index(cell)
	return g.Kind(c) == Entry && g.Entries[c] != g.Solution[c] && g.confidenceIn(cell) > likelier
}

// Difficulty rates the clues, which takes longer than solving them. It is empty
// unless they have one solution under the classic rules.
func (g Game) Difficulty(ctx context.Context) (logic.Difficulty, error) {
	if !g.HasOneSolution() || !g.Rules.IsClassic() {
		return "", nil
	}
	difficulty, err := logic.Position{Rules: g.Rules, Digits: g.Givens}.Rate(ctx)
	return difficulty, failure.TimeoutAs(err, slowSearch)
}

// Rating rates the clues on a finer scale, under any rules, and takes longer
// still than [Game.Difficulty]. It is zero unless they have one solution.
func (g Game) Rating(ctx context.Context) (logic.Rating, error) {
	if !g.HasOneSolution() {
		return logic.Rating{}, nil
	}
	rating, err := logic.Position{Rules: g.Rules, Digits: g.Givens}.Rating(ctx)
	return rating, failure.TimeoutAs(err, slowRating)
}
