package rulefit

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

const boxSide = 3

// An overlap is how several 9×9 grids lie, and what they show of borders.
type overlap struct {
	boxes   *rules.Rules
	borders borderSides // between all their cells
}

// Overlapping returns the signs of grids whose top left cells lie at some places. Those of a cell are the mean over the
// grids, which leaves out what only one shows, such as the shading of a box that it shares. They must be within the limits of package rules.
func Overlapping(places []image.Point, grids []GridSigns) GridSigns {
	whole := GridSigns{Size: rules.ClassicSize, Asking: grids[0].Asking, overlap: &overlap{boxes: boxesAt(places)}}
	for c := range grids[0].Signs {
		signs := convert(grids, func(g GridSigns) *evidence.Signs { return &g.Signs[c] })
		whole.Signs = append(whole.Signs, evidence.AverageSigns(signs, slices.Repeat([]float64{1}, len(grids))))
	}
	var sides []side
	seen := map[[2]int][]float64{}
	for i, g := range grids {
		for _, s := range g.sidesIn(whole.overlap.boxes, places[i]) {
			if seen[s.cells] == nil {
				sides = append(sides, s)
			}
			seen[s.cells] = append(seen[s.cells], s.odds)
		}
	}
	boxesCross, isBorder := slices.ContainsFunc(places, func(p image.Point) bool { return p.X%boxSide+p.Y%boxSide > 0 }), bordersOf(whole.overlap.boxes)
	for i, s := range sides {
		if sides[i].odds = stats.Sum(seen[s.cells]) / float64(len(seen[s.cells])); boxesCross { // their lines have been measured
			sides[i].odds = map[bool]float64{true: surest, false: -surest}[isBorder(s)]
		}
	}
	whole.overlap.borders = newFence(whole.overlap.boxes.Len(), sides)
	return whole
}

func boxesAt(places []image.Point) *rules.Rules {
	r, _ := rules.Description{Size: rules.ClassicSize, Grids: convert(places, rules.CellAt)}.Rules() // which are within its limits
	return r
}

// sidesIn returns those of the grid's sides that some rules have, if it lies at a place among their cells.
func (g GridSigns) sidesIn(r *rules.Rules, place image.Point) (sides []side) {
	for _, s := range g.regionFence().inner {
		for i, c := range s.cells {
			s.cells[i] = r.Index(rules.CellAt(place.Add(image.Pt(c%g.Size, c/g.Size))))
		}
		if min(s.cells[0], s.cells[1]) >= 0 {
			sides = append(sides, s)
		}
	}
	return sides
}

// GridsWithin returns the 9×9 grids whose boxes a larger square shows, or nil. Four may fill it as a
// Butterfly, or two may lie in opposite corners and leave too few cells out for the lattice to tell.
func (g GridSigns) GridsWithin(plan evidence.Plan) []image.Point {
	far := g.Size - rules.ClassicSize
	if butterfly := []image.Point{{}, {X: far}, {Y: far}, {far, far}}; far == boxSide {
		r := boxesAt(butterfly)
		if isBorder := bordersOf(r); g.regionFence().count(func(s side) bool { return s.odds > 0 != isBorder(s) }) <= g.Size {
			return butterfly
		}
	}
	for _, pair := range [][]image.Point{{{}, {far, far}}, {{X: far}, {Y: far}}} {
		if far > 0 && g.hasHeavyLinesOf(boxesAt(pair), plan) {
			return pair
		}
	}
	return nil
}

// hasHeavyLinesOf measures the ink on each side, since the look takes boxes that cross for no boxes at all.
func (g GridSigns) hasHeavyLinesOf(r *rules.Rules, plan evidence.Plan) bool {
	const mostMisfits = 5
	weights, isBorder := map[bool][]float64{}, bordersOf(r)
	for _, s := range g.sidesIn(r, image.Point{}) {
		first, second := r.Cell(s.cells[0]).Point(), r.Cell(s.cells[1]).Point()
		line, along, down := second.Y, second.X, first.Y == second.Y
		if down {
			line, along = along, line
		}
		weights[isBorder(s)] = append(weights[isBorder(s)], plan.LineWeight(line, down, along, 1))
	}
	slices.Sort(weights[true])
	slices.Sort(weights[false])
	return weights[true][mostMisfits] > weights[false][len(weights[false])-1-mostMisfits]
}
