package page

import (
	"reflect"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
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
	Question  *question
}

// A question is about the first doubtful part of the rules that has just a few answers.
type question struct {
	Text, Part string // the latter as a link has it
	IsAll      bool   // there is no other doubt, and it is the headline
	Choices    []ruleChoice
}

// A ruleChoice holds the rules as a link has them. The first is what they are now.
type ruleChoice struct{ Label, Variant string }

func (a *answer) question() *question {
	for _, part := range a.UncertainParts {
		q, now := question{Text: advice.Question(part), Part: link.FormatParts([]rules.Part{part}), IsAll: a.Status == game.Unsure && a.OnlyAssumes()}, a.Rules.Describe()
		for _, c := range part.Answers(a.Rules) {
			at := len(q.Choices)
			if reflect.DeepEqual(c.Rules.Describe(), now) {
				at = 0
			}
			q.Choices = slices.Insert(q.Choices, at, ruleChoice{c.Label, link.FormatRules(c.Rules)})
		}
		if q.Choices != nil {
			return &q
		}
	}
	return nil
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
	v := verdict{Verdict: wording.VerdictOf(&a.Answer), Tone: tones[a.Status], TimedOut: a.timedOut, Question: a.question()}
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
