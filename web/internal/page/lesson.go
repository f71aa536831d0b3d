package page

import (
	"html/template"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/internal/scene/svg"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A hint is taught in stages, and the page holds only the stage on show:
//
//	""        where to look, and for what
//	1 to n-1  each deduction that removes candidates
//	n         where to look for the digit, now that they are gone; left out if the large digits alone give it
//	"digit"   the last of the n deductions, which places it
//
// The digit's stage has a name and no number, so that a number kept from another hint cannot reach it.
const digitStage = "digit"

// A lesson is one stage of a hint that places a digit.
type lesson struct {
	deductions []logic.Deduction
	stage      int // 0 to n as above, or n+1 for the digit
}

func newLesson(hint game.Suggestion, stage string) *lesson {
	l := &lesson{deductions: hint.Deductions}
	if number, _ := strconv.Atoi(stage); stage == digitStage {
		l.stage = len(l.deductions) + 1
	} else {
		l.stage = min(max(number, 0), l.lastBeforeDigit())
	}
	return l
}

func (l *lesson) lastBeforeDigit() int {
	if !diagram.Of(l.deductions, 0).HasCandidates() {
		return 0
	}
	return len(l.deductions)
}

func (l *lesson) tellsDigit() bool { return l.stage > len(l.deductions) }
func (l *lesson) nudges() bool     { return l.stage == 0 || l.stage == len(l.deductions) }

// number counts the stage's deduction from 1.
func (l *lesson) number() int { return min(max(l.stage, 1), len(l.deductions)) }

func (l *lesson) deduction() *logic.Deduction { return &l.deductions[l.number()-1] }

// told returns the candidates that the stage shows to be false.
func (l *lesson) told(r *rules.Rules) []rules.Set {
	if l.nudges() {
		return nil
	}
	sets := make([]rules.Set, r.Len())
	for _, c := range l.deduction().Removes {
		sets[r.Index(c.Cell)] |= rules.SetOf(uint8(c.Digit))
	}
	return sets
}

// limit returns as much of the whole hint as the stage tells. All else on the page is made from that.
func (l *lesson) limit(hint game.Suggestion) game.Suggestion {
	switch d := l.deduction(); {
	case l.tellsDigit():
		hint.Because = d.Because
		return hint
	case l.nudges():
		return game.Suggestion{Kind: game.HintNudge, Text: d.Nudge, Cells: d.Where}
	default:
		return game.Suggestion{Kind: game.HintNudge, Text: d.Text, Because: d.Because}
	}
}

// show returns the drawing of the last deduction that has been told, or of the nudge.
func (l *lesson) show() game.Show {
	switch {
	case l.stage == 0:
		return game.ShowNudge
	case l.nudges():
		return game.ShowStep(l.number() - 1)
	}
	return game.ShowStep(l.number())
}

// A lessonView is what a stage adds to the verdict.
type lessonView struct {
	Technique, About string
	Working          []string
	Diagram          *svg.Picture
	Key              []keyEntry
	HasCandidates    bool
	Next, Back, Skip *turn
}

// A keyEntry says what a shape of the diagram means.
type keyEntry struct {
	Sample  template.HTML
	Meaning string
}

// A turn is a button that leads to another stage.
type turn struct{ Label, Stage string }

// teach puts the lesson's stage into a verdict.
func (a *answer) teach(v *verdict) {
	l, d := a.lesson, a.lesson.deduction()
	v.Lesson = l.turns()
	v.Lesson.Technique, v.Lesson.About = english.Capital(d.Technique), d.About
	if l.stage == 0 {
		return
	}
	if v.Tone, v.Kicker = "lesson", ""; len(l.deductions) > 1 {
		v.Kicker = advice.Step(l.number(), len(l.deductions))
	}
	step := diagram.Of(l.deductions, l.number()-1)
	switch {
	case l.tellsDigit():
		v.Fill = &fill{a.Rules.Index(a.Hint.Cells[0]), rules.Digits{uint8(a.Hint.Digit)}.String(), link.FormatSets(a.notesAfterHint())}
	case l.nudges():
		v.Headline = wording.NowADigitFits
		step = diagram.Nudge(*d, d.Diagram.Candidates)
	default:
		v.Headline, v.Detail = english.Capital(d.Technique), d.Text
	}
	v.Lesson.Working, v.Lesson.HasCandidates, v.Lesson.Diagram = step.Working, step.HasCandidates(), new(svg.PictureOf(game.StepFigure(a.Game, step)))
	for _, entry := range step.Key() {
		v.Lesson.Key = append(v.Lesson.Key, keyEntry{svg.Elements(entry.Sample), entry.Meaning})
	}
}

func (l *lesson) turns() (v lessonView) {
	last := l.lastBeforeDigit()
	switch {
	case l.stage == last:
		v.Next = &turn{"Show the digit", digitStage}
	case l.stage == 0 && len(l.deductions) == 1:
		v.Next, v.Skip = &turn{"Show what is left", "1"}, &turn{"Skip to the digit", digitStage}
	case l.stage == 0:
		v.Next, v.Skip = &turn{"Show me how", "1"}, &turn{"Skip to the digit", digitStage}
	case l.stage < last:
		v.Next = &turn{"Next", strconv.Itoa(l.stage + 1)}
	}
	if l.stage > 0 {
		v.Back = &turn{"Back", strconv.Itoa(min(l.stage-1, last))}
	}
	return v
}
