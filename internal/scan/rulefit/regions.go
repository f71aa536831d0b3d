package rulefit

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// seenShare separates boxes or regions that are drawn from those that fit by chance: it is the
// share of the sides that are borders, in the picture or in the rules, on which the two agree.
const seenShare = 0.7

// regionTries bounds the search for a jigsaw, which every grid without plain boxes pays for.
const regionTries = 300

func (g GridSigns) regionFence() borderSides {
	return newFence(len(g.Signs), g.sides(func(s *evidence.Signs) [4]float64 { return s.Region }))
}

// regions returns the shapes of box that fit the size, and the jigsaws that fit the borders.
func (g GridSigns) regions() (options []option) {
	f := g.regionFence()
	boxes := boxShapes(g.Size)
	for _, r := range boxes {
		if rows, cols := r.Box(); !g.asks(rules.Region) {
			options = append(options, option{fill: func(d *rules.Description) { d.Box = []int{rows, cols} }, cost: f.misfit(r)})
		}
	}
	for _, d := range soundDecisions(f.odds(), len(f.inner), regionTries, f.regionFaults(g.Size)) {
		letters := make([]byte, len(g.Signs))
		for i, piece := range f.pieces(d.yes) {
			for _, c := range piece {
				letters[c] = byte('a' + i)
			}
		}
		if !slices.ContainsFunc(boxes, func(r *rules.Rules) bool { return hasRegions(r, letters) }) {
			fill := func(d *rules.Description) { d.Regions = string(letters) }
			options = append(options, option{fill: fill, cost: d.cost, repairs: f.parts(rules.PartRegionBorder, d.repaired)})
		}
	}
	// Boxes are often faint, or not drawn at all. So they cost only what they fit worse than the best option.
	options = cheapest(options)
	for i := len(options) - 1; i >= 0; i-- {
		if options[0].repairs == nil {
			options[i].cost -= options[0].cost
		}
	}
	return options
}

func boxShapes(size int) (shapes []*rules.Rules) {
	for rows := 2; rows < size; rows++ {
		if r, err := rules.Boxes(rows, size/rows); err == nil && r.Size() == size {
			shapes = append(shapes, r)
		}
	}
	return shapes
}

func hasRegions(r *rules.Rules, letters []byte) bool {
	for c, letter := range letters {
		if r.Region(c) != int(letter-'a') {
			return false
		}
	}
	return true
}

// regionFaults wants pieces of one size.
func (f borderSides) regionFaults(size int) validator {
	return func(isBorder []bool) []int {
		pieces := f.pieces(isBorder)
		if smallest := slices.MinFunc(pieces, func(a, b []int) int { return len(a) - len(b) }); len(smallest) < size {
			_, outline := f.around(smallest)
			return outline
		}
		for _, piece := range pieces {
			if inner, _ := f.around(piece); len(piece) > size || f.looseEnd(piece, isBorder) != nil {
				return inner
			}
		}
		return nil
	}
}

// misfit is the cost of the repairs that would give the regions of some rules.
func (f borderSides) misfit(r *rules.Rules) (cost float64) {
	for _, s := range f.inner {
		if (r.Region(s.cells[0]) != r.Region(s.cells[1])) != (s.odds > 0) {
			cost += math.Abs(s.odds)
		}
	}
	return cost
}

func (f borderSides) parts(kind rules.PartKind, sides []int) (parts []Part) {
	for _, i := range sides {
		parts = append(parts, Part{kind, f.inner[i].cells[:]})
	}
	return parts
}

// ShowsRegionsOf reports whether the boxes or regions of some rules are drawn.
func (g GridSigns) ShowsRegionsOf(r *rules.Rules) bool {
	both, onlyOne, _ := g.compareRegions(r)
	return float64(both) > seenShare*float64(both+onlyOne)
}

// ShowsOtherRegionsThan reports whether many borders are drawn where some rules have none.
func (g GridSigns) ShowsOtherRegionsThan(r *rules.Rules) bool {
	_, _, stray := g.compareRegions(r)
	return stray > 2*g.Size
}

// compareRegions counts the sides that are borders both in the picture and in the rules, in one of them, and in the picture alone.
func (g GridSigns) compareRegions(r *rules.Rules) (both, onlyOne, stray int) {
	for _, s := range g.regionFence().inner {
		switch ruled := r.Region(s.cells[0]) != r.Region(s.cells[1]); {
		case ruled && s.odds > 0:
			both++
		case ruled:
			onlyOne++
		case s.odds > 0:
			onlyOne, stray = onlyOne+1, stray+1
		}
	}
	return both, onlyOne, stray
}
