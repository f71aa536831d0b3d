// Package diagram draws one step of a hint, the same for a photo, a printout and the page.
package diagram

import (
	"image"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A Step is a deduction as it is drawn. It shows candidates only if its Diagram has some.
type Step struct{ logic.Deduction }

// Of returns one of a hint's deductions, from 0. A digit that follows from the large ones alone needs no candidates.
func Of(deductions []logic.Deduction, i int) Step {
	s := Step{deductions[i]}
	if len(deductions) == 1 && len(s.Diagram.Highlights) <= 1 {
		s.Diagram = logic.Diagram{Highlights: s.Diagram.Highlights, Shaded: s.Diagram.Shaded, Cages: s.Diagram.Cages}
	}
	return s
}

// Nudge returns a step that only says where to look for a deduction, among some candidates or none.
func Nudge(d logic.Deduction, candidates []rules.Set) Step {
	return Step{logic.Deduction{Grid: d.Grid, Because: d.Where, Diagram: logic.Diagram{Candidates: candidates}}}
}

// HasCandidates reports whether the step fills the blank cells with candidates.
func (s Step) HasCandidates() bool { return s.Diagram.Candidates != nil }

// Placed returns the digit that the step gives, if it gives one.
func (s Step) Placed() (logic.Candidate, bool) {
	for _, h := range s.Diagram.Highlights {
		if h.Role == logic.Placed {
			return h.Candidate, true
		}
	}
	return logic.Candidate{}, false
}

func (s Step) places(c rules.Cell) bool {
	placed, ok := s.Placed()
	return ok && placed.Cell == c
}

// reasons returns the cells to look at, but for the one that gets the digit.
func (s Step) reasons() []rules.Cell { return slices.DeleteFunc(slices.Clone(s.Because), s.places) }

// washed returns the other cells of the groups in which the pattern lies.
func (s Step) washed() []rules.Cell {
	reasons := s.reasons()
	return slices.DeleteFunc(slices.Clone(s.Diagram.Shaded), func(c rules.Cell) bool { return slices.Contains(reasons, c) })
}

// Needed returns the cells that a caption should not hide.
func (s Step) Needed() []image.Point {
	cells := slices.Concat(s.Because, s.Diagram.Clash)
	for _, h := range s.Diagram.Highlights {
		cells = append(cells, h.Cell)
	}
	return rules.Points(cells)
}

// InEach puts a cell's scene into each of some cells.
func InEach(cells []rules.Cell, mark scene.Scene) (all scene.Scene) {
	for _, c := range cells {
		all = append(all, In(c, mark)...)
	}
	return all
}

// In puts a cell's scene into one cell.
func In(c rules.Cell, mark scene.Scene) scene.Scene { return mark.In(scene.Corner(c.Point())) }

// Tints returns what lies under the grid's digits.
func (s Step) Tints() scene.Scene {
	return slices.Concat(InEach(s.washed(), scene.Wash()), InEach(s.reasons(), scene.Highlight()))
}

// Marks returns what lies over them, but for the digit that is [Step.Placed].
func (s Step) Marks(slots Slots) scene.Scene {
	slots.candidates = slices.Clone(s.Diagram.Candidates)
	for _, h := range s.Diagram.Highlights {
		if h.Role == logic.Earlier {
			slots.candidates[slots.Rules.Index(h.Cell)] |= rules.SetOf(uint8(h.Digit))
		}
	}
	var bands, styled, arrows, plain, letters scene.Scene
	for _, link := range s.Diagram.Links {
		bands = slices.Concat(bands, slots.band(link.From), slots.band(link.To))
		arrows = append(arrows, slots.arrow(link)...)
	}
	for i, set := range slots.candidates {
		c, taken := slots.Rules.Cell(i), set
		if s.places(c) {
			continue
		}
		for digit := range set.All() {
			h := s.highlightOf(logic.Candidate{Cell: c, Digit: int(digit)})
			if shapes := slots.of(h.Candidate).holding(inRole(h.Role, slots.Rules.Symbol(digit))); h.Role == "" {
				plain = append(plain, shapes...)
			} else {
				styled = append(styled, shapes...)
			}
			// The letter of a line of the working goes where it hides no candidate.
			if free, ok := slots.nearestFree(h.Candidate, taken); ok && h.Line > 0 {
				taken |= rules.SetOf(uint8(free.Digit))
				letters = append(letters, slots.of(free).holding(inSlot(scene.Purple, Letter(h.Line)))...)
			}
		}
	}
	// A link that ran under a styled candidate would seem to start there.
	return slices.Concat(InEach(s.Diagram.Clash, scene.Frame(scene.Wrong)), s.cages(), bands, styled, arrows, plain, letters)
}

// cages outlines those that the rule of 45 counts, each with a tag for what its empty cells add up to.
func (s Step) cages() (all scene.Scene) {
	for _, cage := range s.Diagram.Cages {
		all = slices.Concat(all, cageOutline(rules.Points(cage.Cells)), In(cage.Cells[0], cageTag(strconv.Itoa(cage.Sum))))
	}
	return all
}

func cageOutline(cells []image.Point) scene.Scene {
	const width, inset = 0.045, 0.035
	return scene.Scene{scene.Stroke(scene.Purple, width, scene.Outline(cells, inset)...)}
}

// cageTag stands at the top right, clear of the cage's own sum.
func cageTag(sum string) scene.Scene {
	const width, height = 0.46, 0.31
	return append(scene.Scene{scene.Fill(scene.Purple, scene.Box(1-width, 0, width, height))}, inSlot(scene.Reverse, sum).Placed(scene.Pt(1-width/2, height/2), height)...)
}

// highlightOf returns one with no role for a candidate that plays no part.
func (s Step) highlightOf(c logic.Candidate) logic.Highlight {
	if i := slices.IndexFunc(s.Diagram.Highlights, func(h logic.Highlight) bool { return h.Candidate == c }); i >= 0 {
		return s.Diagram.Highlights[i]
	}
	return logic.Highlight{Candidate: c}
}

// Letter names a line of the working, from 1, as the page's list does: a to z, and then aa. A number would be taken for a candidate.
func Letter(line int) (name string) {
	const letters = 'z' - 'a' + 1
	for ; line > 0; line = (line - 1) / letters {
		name = string(rune('a'+(line-1)%letters)) + name
	}
	return name
}
