package web

import (
	"fmt"
	"strconv"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A hint is taught in stages, and the page holds only the stage on show:
//
//	""        where to look, and for what
//	1 to n-1  each deduction that removes candidates
//	n         where to look for the digit, now that they are gone; left out if n is 1
//	"digit"   the last of the n deductions, which places it
//
// The digit's stage has a name and no number, so that a number kept from another hint cannot reach it.
const digitStage = "digit"

// A lesson is one stage of a hint that places a digit.
type lesson struct {
	deductions []logic.Deduction
	stage      int // 0 to n as above, or n+1 for the digit
}

func newLesson(hint sudokuscan.Suggestion, stage string) *lesson {
	l := &lesson{deductions: hint.Deductions}
	if number, _ := strconv.Atoi(stage); stage == digitStage {
		l.stage = len(l.deductions) + 1
	} else {
		l.stage = min(max(number, 0), l.lastBeforeDigit())
	}
	return l
}

func (l *lesson) lastBeforeDigit() int {
	if len(l.deductions) == 1 {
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
func (l *lesson) told(r *rules.Rules) cellSets {
	if l.nudges() {
		return nil
	}
	return setsOfMarks(r, l.deduction().Removes)
}

// limit returns as much of the whole hint as the stage tells. All else on the page is made from that.
func (l *lesson) limit(hint sudokuscan.Suggestion) sudokuscan.Suggestion {
	switch d := l.deduction(); {
	case l.tellsDigit():
		hint.Because = d.Because
		return hint
	case l.nudges():
		return sudokuscan.Suggestion{Kind: sudokuscan.HintNudge, Text: d.Nudge, Cells: d.Where}
	default:
		return sudokuscan.Suggestion{Kind: sudokuscan.HintNudge, Text: d.Text, Because: d.Because}
	}
}

// show returns the drawing of the last deduction that has been told, or of the nudge.
func (l *lesson) show() sudokuscan.Show {
	switch {
	case l.stage == 0:
		return sudokuscan.ShowNudge
	case l.nudges():
		return sudokuscan.ShowStep(l.number() - 1)
	}
	return sudokuscan.ShowStep(l.number())
}

// A lessonView is what a stage adds to the verdict.
type lessonView struct {
	Technique, About string
	Working          []string
	Diagram          *diagram
	Next, Back, Skip *turn
}

// A turn is a button that leads to another stage.
type turn struct{ Label, Stage string }

// teach puts the lesson's stage into a verdict.
func (a *answer) teach(v *verdict) {
	l, d := a.lesson, a.lesson.deduction()
	v.Lesson = l.turns()
	v.Lesson.Technique, v.Lesson.About = sentenceCase(d.Technique), d.About
	if l.stage == 0 {
		return
	}
	if v.Tone, v.Kicker = "lesson", ""; len(l.deductions) > 1 {
		v.Kicker = fmt.Sprintf("Step %d of %d", l.number(), len(l.deductions))
	}
	switch {
	case l.tellsDigit():
		v.Fill = &fill{a.Rules.Index(a.Hint.Cells[0]), a.Hint.Digit, a.notesAfterHint().String()}
	case l.nudges():
		v.Headline = "Now a digit fits"
		d = &logic.Deduction{Diagram: logic.Diagram{Candidates: d.Diagram.Candidates, Shaded: d.Where}}
	default:
		v.Headline, v.Detail = sentenceCase(d.Technique), d.Text
	}
	v.Lesson.Working, v.Lesson.Diagram = d.Working, newDiagram(&a.Game, d)
}

func (l *lesson) turns() (v lessonView) {
	last := l.lastBeforeDigit()
	switch {
	case l.stage == last:
		v.Next = &turn{"Show the digit", digitStage}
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
