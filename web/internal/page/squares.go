package page

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A square is one cell of the grid on the page.
type square struct {
	Cell    rules.Cell
	Gaps    int      // the places before it that have no cell
	Written string   // the digit on the paper, which the user can edit
	Answer  string   // the solution's digit, where it may be told
	Notes   []string // a slot for each digit, if the cell shows any notes
	Class   string
	Groups  string // its region, cage and the like, in words
	About   string // what the cell's style says, in words
}

func (s square) Place() string { return english.Capital(wording.Place(s.Cell)) }

// A style is one way in which a cell can stand out.
type style struct{ Class, Name string }

// styles returns those of a cell. The grid, the legend and the labels for screen readers all follow it.
func (a *answer) styles(c rules.Cell) (styles []style) {
	add := func(applies bool, class, name string) {
		if applies {
			styles = append(styles, style{class, name})
		}
	}
	kind := a.Kind(a.Rules.Index(c))
	guessed := a.written(c) == 0 && a.tells(c)
	add(kind == game.Given, "clue", "Clue")
	add(kind == game.Entry, "entry", "Your entry")
	add(guessed && a.Status == game.Solved, "solved", "Answer")
	add(guessed && a.Status != game.Solved, "solved", "Guess")
	add(slices.Contains(a.Mistakes, c), "mistake", "Mistake")
	add(slices.Contains(a.Clashes, c), "clash", "Clashes")
	add(slices.Contains(a.Doubtful(), c), "doubt", "Hard to read")
	add(a.notesIn(c) != 0 && slices.Contains(a.WrongMarks, c), "wrong-notes", "Notes lack the right digit")
	add(a.written(c) == 0 && !a.tells(c) && slices.Contains(a.UncertainMarks, c), "note-doubt", "Notes hard to read")
	add(a.Hint.Kind == game.HintNudge && slices.Contains(a.Hint.Cells, c), "reason", "Where to look")
	add(a.Hint.Kind == game.HintPlace && a.Hint.Cells[0] == c, "next", "Next cell")
	add(slices.Contains(a.Hint.Because, c), "reason", "The reason")
	return styles
}

// fillSquares puts the answer into an empty grid, and returns a legend of the styles in it.
func (a *answer) fillSquares(squares []square) (legend []style) {
	for i := range squares {
		s, c := &squares[i], squares[i].Cell
		s.Written = symbolOf(a.Rules, a.written(c))
		var classes, names []string
		for _, l := range a.styles(c) {
			classes, names = append(classes, l.Class), append(names, l.Name)
			if !slices.Contains(legend, l) {
				legend = append(legend, l)
			}
		}
		if a.secret(c) {
			classes = append(classes, "secret")
		}
		s.Class, s.About = strings.Join(classes, " "), cmp.Or(english.Capital(strings.ToLower(strings.Join(names, ", "))), "Blank")
		if a.tells(c) {
			s.Answer = a.Rules.Symbol(a.Solution[i])
		}
		switch parts := a.partsToCheck(c); {
		case parts != "":
			s.About = parts
		case slices.Contains(a.Uncertain, c):
			s.About = wording.ReadAs(s.Written, a.Kind(i))
		case s.Answer != "":
			s.About += ": write " + s.Answer
		}
		if notes := a.notesIn(c); notes != 0 {
			s.Notes = make([]string, a.Rules.Size())
			s.About += ". Notes:"
			for digit := range notes.All() {
				s.Notes[digit-1] = a.Rules.Symbol(digit)
				s.About += " " + s.Notes[digit-1]
			}
		}
	}
	slices.SortFunc(legend, func(a, b style) int { return strings.Compare(a.Class, b.Class) })
	return legend
}

// partsToCheck names a cell's doubtful sum or borders, or nothing.
func (a *answer) partsToCheck(c rules.Cell) string {
	parts := slices.DeleteFunc(slices.Clone(a.UncertainParts), func(p rules.Part) bool { return !slices.Contains(p.Cells, c) })
	if len(parts) == 0 {
		return ""
	}
	return wording.PartsToCheck(parts, !a.isCaged(c) && a.unsolved == nil)
}

func (a *answer) isCaged(c rules.Cell) bool {
	return slices.ContainsFunc(a.Rules.OfKind(rules.Cage), func(cage rules.Group) bool { return slices.Contains(cage.Cells, a.Rules.Index(c)) })
}

// symbolOf returns a digit as the page prints it, or nothing for a blank.
func symbolOf(r *rules.Rules, digit uint8) string {
	if digit == 0 {
		return ""
	}
	return r.Symbol(digit)
}
