package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A square is one cell of the grid on the page.
type square struct {
	Cell    solver.Cell
	Written string // the digit on the paper, which the user can edit
	Answer  string // the solution's digit, where it may be told
	Class   string
	About   string // what the cell's look says, in words
}

func (s square) Place() string { return sentenceCase(placeOf(s.Cell)) }

func placeOf(c solver.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row()+1, c.Col()+1) }

// A look is one way in which a cell can stand out.
type look struct{ Class, Name string }

// looks returns those of a cell. The grid, the legend and the labels for screen readers all follow it.
func (a answer) looks(c solver.Cell) (looks []look) {
	add := func(applies bool, class, name string) {
		if applies {
			looks = append(looks, look{class, name})
		}
	}
	guessed := a.Read[c] == 0 && a.tells(c)
	add(a.Givens[c] != 0, "clue", "Clue")
	add(a.Givens[c] == 0 && a.Read[c] != 0, "entry", "Your entry")
	add(guessed && a.Status == sudokuscan.Solved, "solved", "Answer")
	add(guessed && a.Status != sudokuscan.Solved, "solved", "Guess")
	add(slices.Contains(a.Mistakes, c), "mistake", "Mistake")
	add(slices.Contains(a.Clashes, c), "clash", "Clashes")
	add(slices.Contains(a.Uncertain, c), "doubt", "Hard to read")
	add(a.hint.Kind == sudokuscan.HintPlace && a.hint.Cells[0] == c, "next", "Next cell")
	add(slices.Contains(a.hint.Because, c), "reason", "The reason")
	return looks
}

// board returns the squares, and a legend of the looks among them.
func (a answer) board() (squares [81]square, legend []look) {
	for c := range solver.Cell(len(squares)) {
		s := square{Cell: c, Written: digitText(a.Read[c])}
		var classes, names []string
		for _, l := range a.looks(c) {
			classes, names = append(classes, l.Class), append(names, l.Name)
			if !slices.Contains(legend, l) {
				legend = append(legend, l)
			}
		}
		if a.secret(c) {
			classes = append(classes, "secret")
		}
		s.Class, s.About = strings.Join(classes, " "), cmp.Or(sentenceCase(strings.ToLower(strings.Join(names, ", "))), "Blank")
		if a.tells(c) {
			s.Answer = digitText(a.Solution[c])
			s.About += ": write " + s.Answer
		}
		squares[c] = s
	}
	slices.SortFunc(legend, func(a, b look) int { return strings.Compare(a.Class, b.Class) })
	return squares, legend
}

func digitText(digit uint8) string { return strings.TrimPrefix(fmt.Sprint(digit), "0") }
