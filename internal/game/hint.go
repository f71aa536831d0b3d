package game

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A Suggestion is a hint: the next thing for a player to do. It gives away nothing else.
type Suggestion struct {
	Kind HintKind
	// Text is the whole hint in plain English.
	Text string
	// Cells holds the cell to fill, or the cells to fix or to confirm.
	Cells []rules.Cell
	// Digit is the digit to write. It is 0 unless Kind is [HintPlace].
	Digit int
	// Because holds the cells that justify the hint, in reading order.
	Because []rules.Cell
	// Deductions is the reasoning behind Digit, a technique at a time.
	Deductions []logic.Deduction
}

// A HintKind says what a [Suggestion] asks of the player.
type HintKind string

// The kinds of hint.
const (
	HintPlace    HintKind = "place"    // write Digit into the cell
	HintNudge    HintKind = "nudge"    // look for a pattern in Cells; see [Suggestion.Nudge]
	HintMistake  HintKind = "mistake"  // erase the wrong entries in Cells
	HintComplete HintKind = "complete" // nothing: the puzzle is finished
	HintNone     HintKind = "none"     // no step can be relied on: the game is not Solved, or an entry is in doubt
)

// Hint returns the easiest next step. Mistakes come first, and are named
// without their right digits. It builds on RuledOut, and on the player's Marks
// if they are lists, but for those that are wrong or in doubt. A game that is
// not [Solved] gets a hint of kind [HintNone] that says why.
func (g Game) Hint(ctx context.Context) (Suggestion, error) {
	switch {
	case g.Status != Solved:
		return g.noHint(), nil
	case len(g.Mistakes) > 0:
		return g.mistakeHint(), nil
	case len(g.misleading()) > 0:
		return g.noHint(), nil
	case g.AllCorrect():
		return Suggestion{Kind: HintComplete, Text: advice.Complete}, nil
	}
	move, err := g.position().Next(ctx)
	if err != nil {
		return Suggestion{}, failure.TimeoutAs(err, slowHint)
	}
	return g.placeHint(move), nil
}

// Nudge returns the first stage of a hint that places a digit: what to look
// for and where, and no digit. Any other hint gives none away, and stays as it is.
func (s Suggestion) Nudge() Suggestion {
	if s.Kind != HintPlace {
		return s
	}
	return Suggestion{Kind: HintNudge, Text: s.Deductions[0].Nudge, Cells: s.Deductions[0].Where}
}

func (g *Game) position() logic.Position {
	return logic.Position{Rules: g.Rules, Digits: g.Read(), RuledOut: g.ruledOut()}
}

// Walkthrough returns every hint from here to the finished grid. The first is
// the one that [Game.Hint] returns.
func (g Game) Walkthrough(ctx context.Context) ([]Suggestion, error) {
	if g.Status != Solved || g.Finished() || len(g.misleading()) > 0 {
		hint, err := g.Hint(ctx)
		return []Suggestion{hint}, err
	}
	var hints []Suggestion
	if len(g.Mistakes) > 0 {
		hints = append(hints, g.mistakeHint())
	}
	position := g.position()
	for _, c := range g.Mistakes {
		position.Digits[g.Rules.Index(c)] = 0
	}
	moves, err := position.Walkthrough(ctx)
	if err != nil {
		return nil, failure.TimeoutAs(err, slowHint)
	}
	for _, move := range moves {
		hints = append(hints, g.placeHint(move))
	}
	return hints, nil
}

// misleading returns the uncertain cells that no hint could build on: those that seem
// to hold a wrong digit, or all of them if they keep a full grid from being called right.
func (g Game) misleading() []rules.Cell {
	if g.Finished() {
		return g.Uncertain
	}
	read := g.Read()
	return slices.DeleteFunc(slices.Clone(g.Uncertain), func(c rules.Cell) bool {
		i := g.Rules.Index(c)
		return read[i] == 0 || read[i] == g.Solution[i]
	})
}

func (g Game) placeHint(move logic.Placement) Suggestion {
	hint := Suggestion{
		Kind:       HintPlace,
		Text:       advice.Write(g.Rules.Symbol(uint8(move.Digit)), move.Cell),
		Cells:      []rules.Cell{move.Cell},
		Digit:      move.Digit,
		Deductions: move.Deductions,
	}
	for _, step := range move.Deductions {
		hint.Text += " " + step.Text
		hint.Because = append(hint.Because, step.Because...)
	}
	slices.SortFunc(hint.Because, rules.Cell.Compare)
	hint.Because = slices.DeleteFunc(slices.Compact(hint.Because), func(c rules.Cell) bool { return c == move.Cell })
	return hint
}

func (g Game) mistakeHint() Suggestion {
	return Suggestion{Kind: HintMistake, Text: advice.Erase(g.Mistakes), Cells: slices.Clone(g.Mistakes)}
}

func (g Game) noHint() Suggestion {
	why, cells := advice.NoSolution, g.Clashes
	switch g.Status {
	case Unsure:
		why, cells = advice.ConfirmTheReading, g.Doubtful()
	case Solved:
		why, cells = advice.ConfirmTheCells, g.Uncertain
	case Ambiguous:
		why = advice.SeveralSolutions
	}
	return Suggestion{Kind: HintNone, Text: advice.LookAt(why, cells), Cells: slices.Clone(cells)}
}
