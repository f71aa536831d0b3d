package diagram

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// markRadius is that of a candidate's disc or ring, in sides of its slot.
const markRadius = 0.54

// inRole draws a candidate for its slot. Each role has a shape of its own as well as a colour.
func inRole(role logic.Role, symbol string) scene.Scene {
	const half, point, hoop, strike = 0.47, 0.72, 0.08, 0.12
	disc := scene.Circle(scene.Point{}, markRadius)
	on := func(ink scene.Ink, ground ...scene.Shape) scene.Scene { return append(ground, inSlot(ink, symbol)...) }
	switch role {
	case logic.Pattern:
		return on(scene.Reverse, scene.Fill(scene.Purple, scene.Box(-half, -half, 2*half, 2*half)))
	case logic.FirstColour:
		return on(scene.Reverse, scene.Fill(scene.Green, disc))
	case logic.SecondColour:
		return on(scene.Clue, scene.Fill(scene.Blue, disc), scene.Fill(scene.Paper, scene.Circle(scene.Point{}, markRadius-hoop)))
	case logic.Supposed:
		return on(scene.Reverse, scene.Fill(scene.Guess, scene.Path{{Y: -point}, {X: point}, {Y: point}, {X: -point}}))
	case logic.Removed:
		return on(scene.Black, scene.Fill(scene.Pink, disc), scene.Stroke(scene.Red, strike, scene.Path{{X: -half, Y: -half}, {X: half, Y: half}}))
	case logic.Earlier:
		return append(on(scene.Small), scene.Stroke(scene.Wrong, strike, scene.Path{{X: -half, Y: half}, {X: half, Y: -half}}))
	}
	return on(scene.Small)
}

// Key names each shape that the step uses. What the two colours mean depends on the kind of reasoning.
func (s Step) Key() (key []scene.KeyEntry) {
	const slotSide, lineWidth = 0.7, 0.11 // of a sample
	add := func(applies bool, meaning string, sample ...scene.Shape) {
		if applies {
			key = append(key, scene.KeyEntry{Sample: sample, Meaning: meaning})
		}
	}
	has := func(role logic.Role) bool {
		return slices.ContainsFunc(s.Diagram.Highlights, func(h logic.Highlight) bool { return h.Role == role })
	}
	addRole := func(role logic.Role, meaning string) {
		add(has(role), meaning, slot{scene.Middle, slotSide}.holding(inRole(role, ""))...)
	}
	hasLink := func(test func(logic.Link) bool) bool { return slices.ContainsFunc(s.Diagram.Links, test) }

	first, second := "Singled out", "Second group"
	if len(s.Working) > 0 {
		first, second = "Then true", "Taken as false"
	} else if len(s.Diagram.Links) > 0 && has(logic.SecondColour) {
		first = "First group"
	}
	addRole(logic.Supposed, "Supposed, and ruled out")
	addRole(logic.Pattern, "The pattern")
	addRole(logic.SecondColour, second)
	addRole(logic.FirstColour, first)
	addRole(logic.Removed, "Ruled out")
	addRole(logic.Earlier, "Ruled out before")
	add(len(s.Diagram.Cages) > 0, "A cage, and what its empty cells need", slices.Concat(cageOutline([]image.Point{{}}), cageTag(""))...)

	across := scene.Path{scene.Pt(0.1, 0.5), scene.Pt(0.9, 0.5)}
	line := scene.Stroke(scene.Blue, lineWidth, across)
	add(hasLink(func(l logic.Link) bool { return l.Strong }), "If not this, then that", line)
	add(hasLink(func(l logic.Link) bool { return !l.Strong }), "If this, then not that", line.Dashed(0.4))
	add(hasLink(func(l logic.Link) bool { return max(len(l.From), len(l.To)) > 1 }), "Taken together", bandAlong(across, slotSide))
	add(len(s.Diagram.Clash) > 0, "The clash", scene.Frame(scene.Wrong)...)
	add(s.HasCandidates() && len(s.reasons()) > 0, "Cells that matter", scene.Highlight()...)
	add(len(s.washed()) > 0, "Where to look", scene.Wash()...)
	return key
}

// Caption returns the words that go with the step on a picture.
func (s Step) Caption(title string) scene.Caption {
	caption := scene.Caption{Title: title, Text: s.Text, Key: s.Key()}
	for i, line := range s.Working {
		caption.Details = append(caption.Details, "("+Letter(i+1)+") "+line)
	}
	return caption
}
