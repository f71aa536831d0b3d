package web

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
)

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
