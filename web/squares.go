package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A square is one cell of the grid on the page.
type square struct {
	Cell    rules.Cell
	Written string   // the digit on the paper, which the user can edit
	Answer  string   // the solution's digit, where it may be told
	Notes   []string // a slot for each digit, if the cell shows any notes
	Class   string
	Groups  string // its region, cage and the like, in words
	About   string // what the cell's style says, in words
}

func (s square) Place() string { return sentenceCase(inWords(s.Cell)) }

func inWords(c rules.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Col+1) }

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
	add(kind == sudokuscan.Given, "clue", "Clue")
	add(kind == sudokuscan.Entry, "entry", "Your entry")
	add(guessed && a.Status == sudokuscan.Solved, "solved", "Answer")
	add(guessed && a.Status != sudokuscan.Solved, "solved", "Guess")
	add(slices.Contains(a.Mistakes, c), "mistake", "Mistake")
	add(slices.Contains(a.Clashes, c), "clash", "Clashes")
	add(slices.Contains(a.Uncertain, c), "doubt", "Hard to read")
	add(a.notesIn(c) != 0 && slices.Contains(a.WrongMarks, c), "wrong-notes", "Notes lack the right digit")
	add(a.written(c) == 0 && !a.tells(c) && slices.Contains(a.UncertainMarks, c), "note-doubt", "Notes hard to read")
	add(a.Hint.Kind == sudokuscan.HintNudge && slices.Contains(a.Hint.Cells, c), "reason", "Where to look")
	add(a.Hint.Kind == sudokuscan.HintPlace && a.Hint.Cells[0] == c, "next", "Next cell")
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
		s.Class, s.About = strings.Join(classes, " "), cmp.Or(sentenceCase(strings.ToLower(strings.Join(names, ", "))), "Blank")
		s.About = cmp.Or(a.partsToCheck(c), s.About)
		if a.tells(c) {
			s.Answer = a.Rules.Symbol(a.Solution[i])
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
	doubts := parts(a.UncertainParts).in(c)
	switch {
	case len(doubts) == 0:
		return ""
	case doubts[0].Kind == sudokuscan.PartSum && !a.isCaged(c) && a.unsolved == nil:
		return "Add its cage, which could not be read"
	}
	return "Check " + english.List(doubts)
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
