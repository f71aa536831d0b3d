package page

import (
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
)

// A verdict is the few words at the top of the page, and how they are shown.
type verdict struct {
	wording.Verdict
	Tone      string // a class in the style sheet
	HasDoubts bool
	Fill      *fill // a hint that the page can write in
	Lesson    lessonView
	TimedOut  bool
	Asks      bool // for the mode
}

type fill struct {
	Index        int
	Digit, Notes string // as a link has them, and the notes as they will be
}

var welcome = verdict{Tone: "welcome", Verdict: wording.Welcome}

var tones = map[game.Status]string{game.Unsure: "unsure", game.Ambiguous: "open", game.Unsolvable: "wrong"}

func (a *answer) verdict() verdict {
	switch {
	case failure.Is(a.unsolved, failure.Timeout):
		return verdict{Tone: "unsolved", TimedOut: true, Verdict: wording.TooSlow}
	case a.unsolved != nil:
		return verdict{Tone: "unsolved", Verdict: wording.FaultyRules(a.unsolved)}
	}
	v := verdict{Verdict: wording.VerdictOf(&a.Answer), Tone: tones[a.Status], TimedOut: a.timedOut}
	v.HasDoubts = a.Status == game.Unsure || len(a.UncertainParts) > 0 ||
		a.Status == game.Solved && len(a.Uncertain) > 0 && a.lesson == nil ||
		a.Mode == game.Check && a.MarksAreLists && len(a.UncertainMarks) > 0
	if a.lesson != nil {
		a.teach(&v)
	}
	if a.AllCorrect() {
		v.Tone = "finished"
	}
	return v
}
