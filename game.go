package sudokuscan

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A Status says how far a game's solution can be relied on.
type Status string

// The statuses of a [Game].
const (
	Solved     Status = "solved"     // one solution, and a reading to rely on
	Unsure     Status = "unsure"     // the likeliest reading and its solution, to be confirmed
	Ambiguous  Status = "ambiguous"  // several solutions, of which one is given
	Unsolvable Status = "unsolvable" // no solution
)

// A Kind says what a cell holds.
type Kind string

// The kinds of cell.
const (
	Blank Kind = "blank" // nothing
	Marks Kind = "marks" // pencil marks only
	Given Kind = "given" // a printed clue
	Entry Kind = "entry" // a digit that the player put in
)

// A Game is one Sudoku of any kind, with the player's work on it.
//
// To solve a typed puzzle, fill in Rules and Givens and call [Game.Solve]. To
// apply a person's corrections, change the first group of fields and call it again.
type Game struct {
	Rules     *rules.Rules
	Givens    rules.Digits // the clues; every digit, if clues and entries cannot be told apart
	Entries   rules.Digits // the player's digits, right or wrong; may be nil
	Marks     []rules.Set  // the player's pencil marks, by cell; may be nil. They never constrain the solution
	Uncertain []rules.Cell // cells that a person should look at
	// Unconfirmed is set when the solution hangs on the Uncertain cells. The
	// game is then Unsure until none of them is left.
	Unconfirmed bool
	// UncertainMarks holds the cells whose Marks may have been misread. Those are neither faulted nor built on.
	UncertainMarks []rules.Cell
	// RuledOut holds, by cell, the candidates that earlier hints have removed, so that they are not told again. It may be nil.
	RuledOut []rules.Set

	// Solve works these out.
	Status   Status
	Solution rules.Digits // nil when Unsolvable
	Mistakes []rules.Cell // entries that differ from the solution, and are not Uncertain
	Clashes  []rules.Cell // clues that break a rule as they stand
	Advice   Advice       // zero when Solved
	// MarksAreLists is set when the game is Solved, and its Marks list all the candidates that the player has left.
	MarksAreLists bool
	WrongMarks    []rules.Cell // the cells whose list lacks their digit

	// Only a game from a picture has these.
	Page       int // from 1 in a PDF, otherwise 0
	Place      *Place
	Corrected  []rules.Cell // where the rules overruled the readers
	Confidence []float64    // by cell: the probability that its digit, or its having none, is what the page shows

	noted []bool // by cell: it seems to hold pencil marks
	flaw  scan.Flaw
}

// gameOf returns a grid of a picture as a game that is not solved yet.
func gameOf(g *scan.Grid, page int) Game {
	game := Game{
		Rules: g.Rules, Givens: g.Givens, Entries: g.Entries, Uncertain: g.Rules.Cells(g.Uncertain), Unconfirmed: !g.Sure,
		Page: page, Place: &Place{Mesh: g.Mesh, ClueHeight: g.ClueHeight(), Digits: g.Givens.Filled(g.Entries)},
		Corrected: g.Rules.Cells(g.Corrected), flaw: g.Flaw(),
		Marks: g.Notes.Marks, UncertainMarks: g.Rules.Cells(g.Notes.Uncertain),
	}
	for c := range g.Evidence {
		game.Confidence = append(game.Confidence, math.Round(g.Confidence[c]*1e4)/1e4) // more digits would only be noise
		game.noted = append(game.noted, g.Evidence[c].IsNoted())
	}
	return game
}

// Solve returns the game solved from its clues, with the entries checked against
// the solution. An entry in a clue's cell is ignored. Some Killers take minutes,
// so give ctx a deadline. A fault in the game comes back as an [*Error].
func (g Game) Solve(ctx context.Context) (Game, error) {
	if err := g.check(); err != nil {
		return Game{}, &Error{BadPuzzle, err.Error()}
	}
	solution, outcome, err := solver.Search(ctx, g.Rules, g.Givens)
	if err != nil {
		return Game{}, searchError(err)
	}
	g.Solution, g.Mistakes, g.Clashes = solution, nil, nil
	switch outcome {
	case solver.None:
		g.Status, g.Clashes = Unsolvable, g.Rules.Cells(g.Rules.Clashes(g.Givens))
	case solver.Several:
		g.Status = Ambiguous
		if fitting, _, _ := solver.Search(ctx, g.Rules, g.Read()); fitting != nil {
			g.Solution = fitting // of the several, show one that agrees with the player
		}
	case solver.One:
		g.Status = Solved
		if g.Unconfirmed && len(g.Uncertain) > 0 {
			g.Status = Unsure
		}
		for c, digit := range g.Entries {
			if cell := g.Rules.Cell(c); digit != 0 && digit != solution[c] && g.Givens[c] == 0 && !slices.Contains(g.Uncertain, cell) {
				g.Mistakes = append(g.Mistakes, cell)
			}
		}
	}
	if g.MarksAreLists, g.WrongMarks = false, nil; g.Status == Solved {
		g.MarksAreLists, g.WrongMarks = g.judgeMarks()
	}
	g.Advice = g.advise()
	return g, nil
}

// check says why the game's parts do not fit its rules.
func (g *Game) check() error {
	switch {
	case g.Rules == nil:
		return errors.New("the game has no rules")
	case g.Marks != nil && len(g.Marks) != g.Rules.Len():
		return errors.New("the pencil marks must be one set for each cell")
	case g.RuledOut != nil && len(g.RuledOut) != g.Rules.Len():
		return errors.New("the candidates that are ruled out must be one set for each cell")
	case slices.ContainsFunc(slices.Concat(g.Uncertain, g.UncertainMarks), func(c rules.Cell) bool { return g.Rules.Index(c) < 0 }):
		return errors.New("an uncertain cell lies outside the grid")
	}
	if err := g.Rules.Fit(g.Givens); err != nil || g.Entries == nil {
		return err
	}
	return g.Rules.Fit(g.Entries)
}

// Read returns every large digit: the clues, and the entries, wrong ones included.
func (g Game) Read() rules.Digits { return g.Givens.Filled(g.Entries) }

// Finished reports whether every cell holds the solution's digit.
func (g Game) Finished() bool { return slices.Equal(g.Read(), g.Solution) }

// AllCorrect reports whether the player can be told that the puzzle is done: it
// is solved and finished, and no cell is in doubt.
func (g Game) AllCorrect() bool { return g.Status == Solved && g.Finished() && len(g.Uncertain) == 0 }

// Kind says what the cell with an index holds.
func (g Game) Kind(cell int) Kind {
	switch {
	case g.Givens[cell] != 0:
		return Given
	case g.Entries != nil && g.Entries[cell] != 0:
		return Entry
	case g.Marks != nil && g.Marks[cell] != 0, cell < len(g.noted) && g.noted[cell]:
		return Marks
	}
	return Blank
}

// Difficulty rates the clues, which takes longer than solving them. It is empty
// unless they have one solution under the classic rules.
func (g Game) Difficulty(ctx context.Context) (logic.Difficulty, error) {
	if !g.hasOneSolution() || !g.Rules.IsClassic() {
		return "", nil
	}
	difficulty, err := logic.Position{Rules: g.Rules, Digits: g.Givens}.Rate(ctx)
	return difficulty, searchError(err)
}

// Rating rates the clues on a finer scale, under any rules, and takes longer
// still than [Game.Difficulty]. It is zero unless they have one solution.
func (g Game) Rating(ctx context.Context) (logic.Rating, error) {
	if !g.hasOneSolution() {
		return logic.Rating{}, nil
	}
	rating, err := logic.Position{Rules: g.Rules, Digits: g.Givens}.Rating(ctx)
	return rating, timeoutAs(err, "rating the puzzle took too long; allow more time")
}

func (g *Game) hasOneSolution() bool { return g.Status == Solved || g.Status == Unsure }
