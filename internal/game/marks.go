package game

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file says what is drawn on a grid, be that in a photo or on plain paper.

// The height of a digit, in cells, where no picture sets it. Those of a Killer leave room for the sums.
const printedDigit, cagedDigit = 0.52, 0.42

func (d *drawing) digitHeight(usual float64) float64 {
	if d.Rules.Has(rules.Cage) {
		return cagedDigit
	}
	return usual
}

func (d *drawing) hasCandidates() bool { return d.step != nil && d.step.HasCandidates() }

// tints returns what lies under the digits.
func (d *drawing) tints() scene.Scene {
	if d.step == nil {
		return nil
	}
	return d.step.Tints()
}

// answers returns the digits that are given away in blank cells.
func (d *drawing) answers() rules.Digits {
	answers := make(rules.Digits, d.Rules.Len())
	if d.show == ShowSolution {
		copy(answers, d.Solution)
	} else if d.step != nil {
		if placed, ok := d.step.Placed(); ok {
			answers[d.Rules.Index(placed.Cell)] = uint8(placed.Digit)
		}
	}
	for c, digit := range d.Read() {
		if digit != 0 {
			answers[c] = 0
		}
	}
	return answers
}

// hidesNotes returns the cells in which an answer or a hint's candidates take the place of the player's notes.
func (d *drawing) hidesNotes() func(cell int) bool {
	answers := d.answers()
	return func(c int) bool { return d.hasCandidates() || answers[c] != 0 }
}

// doubts returns the cells that get a question mark. A mistake is only as sure as the solution.
func (d *drawing) doubts() []rules.Cell {
	switch {
	case d.show == ShowNothing:
		return nil
	case d.Status != Solved:
		return slices.Concat(d.Doubtful(), d.Mistakes)
	}
	return d.Uncertain
}

// marks returns as much of the answer as is to be shown, with digits of a height.
func (d *drawing) marks(height float64, slots diagram.Slots) (s scene.Scene) {
	if d.show == ShowNothing {
		return nil
	}
	doubts := d.doubts()
	mistakes := without(d.Mistakes, doubts...)
	s = diagram.InEach(slices.Concat(without(d.Clashes, doubts...), mistakes), scene.Ring())
	if d.step != nil {
		s = append(s, d.step.Marks(slots)...)
	} else if d.show == ShowMistakes {
		s = append(s, diagram.InEach(d.WrongMarks, scene.RoundedFrame())...)
	}
	for c, digit := range d.answers() {
		if digit != 0 {
			s = append(s, diagram.In(d.Rules.Cell(c), d.answerMark(d.Rules.Cell(c), d.Rules.Symbol(digit), height))...)
		}
	}
	for _, c := range mistakes {
		if d.show == ShowSolution {
			s = append(s, diagram.In(c, scene.Badge(scene.Answer, d.Rules.Symbol(d.Solution[d.Rules.Index(c)])))...)
		}
	}
	if s = append(s, diagram.InEach(doubts, scene.Query())...); d.AllCorrect() {
		s = append(s, scene.Tick(min(d.extent().X, d.extent().Y))...)
	}
	return s
}

func (d *drawing) answerMark(c rules.Cell, symbol string, height float64) scene.Scene {
	switch {
	case slices.Contains(d.lettered, c) && d.Status != Solved:
		return scene.Badge(scene.Guess, symbol)
	case slices.Contains(d.lettered, c):
		return scene.Badge(scene.Answer, symbol)
	case d.Status != Solved:
		return scene.GuessedDigit(symbol, height)
	case d.step != nil:
		return append(scene.Digit(scene.Answer, symbol, height), scene.Frame(scene.Answer)...)
	}
	return scene.Digit(scene.Answer, symbol, height)
}
