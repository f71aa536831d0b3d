package web

import (
	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A verdict is the few words at the top of the page, and how they are shown.
type verdict struct {
	report.Verdict
	Tone    string // a class in the style sheet
	CanFill bool   // there is a hint that the page can write in
}

var welcome = verdict{Tone: "welcome", Verdict: report.Verdict{
	Headline: "Stuck on a Sudoku? Take its picture.",
	Detail:   "Get the whole solution, a single hint, or a check of what you have written so far.",
}}

var tones = map[sudokuscan.Status]string{sudokuscan.Unsure: "unsure", sudokuscan.Ambiguous: "open", sudokuscan.Unsolvable: "wrong"}

func (a *answer) verdict() verdict {
	return verdict{Verdict: a.Verdict(), Tone: tones[a.Status], CanFill: a.Hint.Kind == sudokuscan.HintPlace}
}
