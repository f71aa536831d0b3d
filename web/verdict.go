package web

import (
	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A verdict is the few words at the top of the page, and how they are shown.
type verdict struct {
	report.Verdict
	Tone      string // a class in the style sheet
	HasDoubts bool
	Fill      *fill // a hint that the page can write in
	Lesson    lessonView
	TimedOut  bool
	Asks      bool // for the mode
}

type fill struct {
	Index, Digit int
	Notes        string // as they will be
}

var welcome = verdict{Tone: "welcome", Verdict: report.Verdict{
	Headline: "Stuck on a Sudoku? Take its picture.",
	Detail:   "Get the whole solution, a single hint, or a check of what you have written so far.",
}}

var tones = map[sudokuscan.Status]string{sudokuscan.Unsure: "unsure", sudokuscan.Ambiguous: "open", sudokuscan.Unsolvable: "wrong"}

func (a *answer) verdict() verdict {
	if a.unsolved != nil {
		return a.obstacle()
	}
	v := verdict{Verdict: a.Verdict(), Tone: tones[a.Status], TimedOut: a.timedOut}
	v.HasDoubts = a.Status == sudokuscan.Unsure || len(a.UncertainParts) > 0 && a.lesson == nil ||
		a.Status == sudokuscan.Solved && len(a.Uncertain) > 0 && a.lesson == nil ||
		a.Mode == report.Check && a.MarksAreLists && len(a.UncertainMarks) > 0
	if a.lesson != nil {
		a.teach(&v)
	}
	if a.AllCorrect() {
		v.Tone = "finished"
	}
	return v
}

// obstacle says why there is no answer.
func (a *answer) obstacle() verdict {
	v := verdict{Tone: "unsolved", TimedOut: isTimeout(a.unsolved), Verdict: report.Verdict{
		Kicker: "Your game is kept", Headline: "The rules need fixing", Detail: sentence(a.unsolved.Error()),
	}}
	if v.TimedOut {
		v.Headline, v.Detail = "Solving took too long", "A missing cage or clue can make a puzzle this slow. Check them against the puzzle, or try again."
	}
	return v
}

// question stands in for the verdict until the user has said how much to give away.
func (a *answer) question() verdict {
	return verdict{Asks: true, Verdict: report.Verdict{
		Kicker: a.Verdict().Kicker, Headline: "What would you like?", Detail: "The puzzle is read. No answer shows until you choose.",
	}}
}
