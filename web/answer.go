package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A mode is how much help the user wants.
type mode string

const (
	solveMode mode = "solve"
	hintMode  mode = "hint"
	checkMode mode = "check"
)

// shows is what each mode draws on a picture.
var shows = map[mode]sudokuscan.Show{
	solveMode: sudokuscan.ShowSolution,
	hintMode:  sudokuscan.ShowHint,
	checkMode: sudokuscan.ShowMistakes,
}

// An answer is a puzzle with as much told of it as the mode allows.
type answer struct {
	sudokuscan.Puzzle
	mode     mode
	hint     sudokuscan.Hint // zero unless in hintMode
	revealed []solver.Cell
}

// text is the solution, or the grid as it stands where the mode tells none.
func (a answer) text() string {
	grid := a.Read
	if a.mode == solveMode && a.Status != sudokuscan.Unsolvable {
		grid = a.Solution
	}
	if note := caveat(a.Puzzle); note != "" {
		return "# " + note + "\n" + notation.Grid.Text(grid)
	}
	return notation.Grid.Text(grid)
}

// caveat is the warning that goes with any text of a puzzle that is not solved.
func caveat(p sudokuscan.Puzzle) string {
	switch {
	case p.Status == sudokuscan.Solved:
		return ""
	case len(p.Uncertain) > 0:
		return fmt.Sprintf("%s: check %s", p.Status, english.List(p.Uncertain))
	}
	return string(p.Status)
}

// A verdict is the few words at the top of the page.
type verdict struct {
	Tone                     string // a class in the style sheet
	Kicker, Headline, Detail string
	CanFill                  bool // there is a hint that the page can write in
}

var welcome = verdict{
	Tone:     "welcome",
	Headline: "Stuck on a Sudoku? Take its picture.",
	Detail:   "Get the whole solution, a single hint, or a check of what you have written so far.",
}

func (a answer) verdict() verdict {
	switch {
	case a.Status == sudokuscan.Unsure:
		return verdict{
			Tone: "unsure", Kicker: "Not certain yet", Headline: "Please check " + english.Count(len(a.Uncertain), "cell"),
			Detail: cmp.Or(a.Advice, "The marked cells are hard to read.") + " For now, any answer is only a guess.",
		}
	case a.Status == sudokuscan.Ambiguous:
		return verdict{Tone: "open", Kicker: "Not settled", Headline: "More than one solution", Detail: a.Advice}
	case a.Status == sudokuscan.Unsolvable:
		return verdict{Tone: "wrong", Kicker: "Something is off", Headline: "No solution", Detail: a.Advice}
	case a.Read == a.Solution:
		return a.rated("Finished, and all correct", "Every digit is where it belongs.")
	case a.mode == solveMode && len(a.Mistakes) > 0:
		return a.rated("Solved, with "+english.Count(len(a.Mistakes), "mistake"), "A ring marks a wrong entry, with the right digit beside it.")
	case a.mode == solveMode:
		return a.rated("Solved", "These clues have exactly one solution.")
	case len(a.Mistakes) > 0:
		return a.rated(english.Count(len(a.Mistakes), "mistake")+" to fix", "Look again at "+english.List(a.Mistakes)+". The right digits stay hidden until you ask.")
	case a.mode == hintMode:
		return a.hintVerdict()
	case a.Read == a.Givens:
		return a.rated("Nothing to check yet", "Every digit here counts as a clue. Write your answers in the grid, and each is checked as you go.")
	}
	left := strings.Count(a.Read.String(), ".")
	return a.rated("All correct so far", english.Count(left, "cell")+" to go.")
}

func (a answer) rated(headline, detail string) verdict {
	return verdict{Kicker: fmt.Sprintf("%s puzzle", a.Difficulty), Headline: headline, Detail: detail}
}

func (a answer) hintVerdict() verdict {
	reasons := make([]string, len(a.hint.Steps))
	for i, step := range a.hint.Steps {
		reasons[i] = step.Text
	}
	c := a.hint.Cells[0]
	v := a.rated(fmt.Sprintf("Write %d in row\u00a0%d,\u00a0column\u00a0%d", a.hint.Digit, c.Row()+1, c.Col()+1), strings.Join(reasons, " "))
	v.CanFill = true
	return v
}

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

// lacks reports whether the solution has news for a cell: it is blank or wrong.
func (a answer) lacks(c solver.Cell) bool {
	return a.Read[c] == 0 && a.Solution[c] != 0 || slices.Contains(a.Mistakes, c)
}

// tells reports whether the page may hold the solution's digit for a cell.
func (a answer) tells(c solver.Cell) bool {
	return a.lacks(c) && (a.mode == solveMode || slices.Contains(a.revealed, c))
}

// secret reports whether a cell has an answer that the user could ask for.
func (a answer) secret(c solver.Cell) bool {
	return a.Status == sudokuscan.Solved && a.lacks(c) && !a.tells(c)
}

// firstSecret returns the secret cell that is most worth telling, if there is one.
func (a answer) firstSecret() []solver.Cell {
	cells := slices.Clone(a.Mistakes)
	for c := range solver.Cell(len(a.Read)) {
		cells = append(cells, c)
	}
	if i := slices.IndexFunc(cells, a.secret); i >= 0 {
		return cells[i : i+1]
	}
	return nil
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
		s.Class, s.About = strings.Join(classes, " "), sentenceCase(strings.ToLower(strings.Join(names, ", ")))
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

func sentenceCase(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
