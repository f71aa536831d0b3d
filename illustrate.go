package sudokuscan

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// This file puts a hint into the terms of package overlay, which knows no techniques.

// An illustration is what a drawing shows of a hint.
type illustration struct {
	Suggestion
	step int // the index of the deduction that is drawn
}

// roleStyles says how each role is drawn, and what a caption's key calls it.
var roleStyles = map[logic.Role]struct {
	style   overlay.Style
	meaning string
}{
	logic.Pattern:      {overlay.Square, "the pattern"},
	logic.FirstColour:  {overlay.Disc, "would be true"},
	logic.SecondColour: {overlay.Hoop, "would be false"},
	logic.Supposed:     {overlay.Diamond, "supposed, then ruled out"},
	logic.Removed:      {overlay.Struck, "ruled out"},
}

// illustrate checks that the game can be drawn, and works out the hint if one is to be shown.
// A hint that lacks the step shows its last.
func (g *Game) illustrate(ctx context.Context, show Show) (illustration, error) {
	if err := g.check(); err != nil {
		return illustration{}, &Error{BadPuzzle, err.Error()}
	}
	if show.step() == 0 {
		return illustration{}, nil
	}
	hint, err := g.Hint(ctx)
	if show == ShowNudge {
		hint = hint.Nudge()
	}
	return illustration{hint, min(show.step(), max(len(hint.Deductions), 1)) - 1}, err
}

// checkStep returns an error if none of a picture's hints has the step that is to be shown.
func checkStep(show Show, hints ...illustration) error {
	last := 1
	for _, hint := range hints {
		last = max(last, len(hint.Deductions))
	}
	switch {
	case show.step() <= last:
		return nil
	case last == 1:
		return &Error{BadPuzzle, fmt.Sprintf("there is no step %d, because the hint has only one; ask for step 1", show.step())}
	}
	return &Error{BadPuzzle, fmt.Sprintf("there is no step %d, because the hint has %d; ask for one from 1 to %[2]d", show.step(), last)}
}

// hasDiagram reports whether the hint is drawn as a diagram with a caption.
func (i illustration) hasDiagram() bool { return i.Kind == HintPlace || i.Kind == HintNudge }

// hasCandidates reports whether the diagram shows candidates. A digit that follows at once from the large ones needs none.
func (i illustration) hasCandidates() bool {
	return len(i.Deductions) > 1 || len(i.Deductions) == 1 && len(i.Deductions[0].Diagram.Highlights) > 1
}

// places reports whether the step that is drawn gives the digit.
func (i illustration) places() bool { return i.Kind == HintPlace && i.step == len(i.Deductions)-1 }

// diagram returns the picture of a hint that has one. Its digit has a height in cells.
func (g *Game) diagram(hint illustration, height float64) (d overlay.Diagram) {
	if hint.Kind == HintNudge {
		return overlay.Diagram{Highlighted: g.indexes(hint.Cells)}
	}
	step := hint.Deductions[hint.step]
	d.Highlighted = g.indexes(step.Because)
	if hint.hasCandidates() {
		d.Candidates = g.candidates(step.Diagram.Candidates)
		d.Shaded, d.Framed = g.indexes(step.Diagram.Shaded), g.indexes(step.Diagram.Clash)
		for _, h := range step.Diagram.Highlights {
			if h.Role != logic.Placed {
				d.Marks = append(d.Marks, overlay.Mark{Candidate: g.candidate(h.Mark), Style: roleStyles[h.Role].style, Number: h.Line})
			}
		}
		for _, l := range step.Diagram.Links {
			d.Links = append(d.Links, overlay.Link{From: g.linkEnd(l.From), To: g.linkEnd(l.To), Dashed: !l.Strong})
		}
	}
	if hint.places() {
		cell := g.Rules.Index(hint.Cells[0])
		d.Answer = &overlay.Placement{Cell: cell, Symbol: g.Rules.Symbol(uint8(hint.Digit)), Height: height}
		d.Highlighted = slices.DeleteFunc(d.Highlighted, func(c int) bool { return c == cell })
	}
	return d
}

// caption returns the words for a hint that has a diagram.
func (i illustration) caption() overlay.Caption {
	if i.Kind == HintNudge {
		return overlay.Caption{Title: "Where to look", Text: i.Text}
	}
	step := i.Deductions[i.step]
	caption := overlay.Caption{
		Title: fmt.Sprintf("Step %d of %d: %s", i.step+1, len(i.Deductions), step.Technique),
		Text:  step.Text,
		Key:   keyOf(step.Diagram),
	}
	for n, line := range step.Working {
		caption.Details = append(caption.Details, fmt.Sprintf("(%d) %s", n+1, line))
	}
	return caption
}

// keyOf names the parts that a diagram has.
func keyOf(d logic.Diagram) overlay.Key {
	key := overlay.Key{Styles: map[overlay.Style]string{}}
	for _, h := range d.Highlights {
		if role, ok := roleStyles[h.Role]; ok {
			key.Styles[role.style] = role.meaning
		}
	}
	for _, l := range d.Links {
		if l.Strong {
			key.Solid = "if not this, then that"
		} else {
			key.Dashed = "if this, then not that"
		}
	}
	if len(d.Clash) > 0 {
		key.Framed = "breaks the rules"
	}
	return key
}

// candidates returns the small digits to draw for a set in each cell.
func (g *Game) candidates(sets []rules.Set) overlay.Candidates {
	all := overlay.Candidates{Digits: make([][]int, len(sets)), Caged: g.Rules.OfKind(rules.Cage) != nil}
	for digit := 1; digit <= g.Rules.Size(); digit++ {
		all.Symbols = append(all.Symbols, g.Rules.Symbol(uint8(digit)))
		for c, set := range sets {
			if set.Has(uint8(digit)) {
				all.Digits[c] = append(all.Digits[c], digit)
			}
		}
	}
	return all
}

func (g *Game) candidate(m logic.Mark) overlay.Candidate {
	return overlay.Candidate{Cell: g.Rules.Index(m.Cell), Digit: m.Digit}
}

func (g *Game) linkEnd(marks []logic.Mark) (end []overlay.Candidate) {
	for _, m := range marks {
		end = append(end, g.candidate(m))
	}
	return end
}

func (g *Game) indexes(cells []rules.Cell) (indexes []int) {
	for _, c := range cells {
		indexes = append(indexes, g.Rules.Index(c))
	}
	return indexes
}
