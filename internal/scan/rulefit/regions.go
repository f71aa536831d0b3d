package rulefit

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// mostRepairedBorders follow from the size of a region. Where more are missing, as under glare, many jigsaws would fit.
const mostRepairedBorders = 3

// regionTries bounds the search for a jigsaw, which every grid without plain boxes pays for.
const regionTries = 300

func (g GridSigns) regionFence() borderSides {
	if g.overlap != nil {
		return g.overlap.borders
	}
	return newFence(len(g.Signs), g.sides(func(s *evidence.Signs) [4]float64 { return s.Region }))
}

// regions returns the shapes of box that fit the size, and the jigsaws that fit the borders.
func (g GridSigns) regions() (options []option) {
	f, boxes := g.regionFence(), boxShapes(g.Size)
	if g.overlap != nil {
		boxes = []*rules.Rules{g.overlap.boxes}
	}
	for _, r := range boxes {
		if rows, cols := r.Box(); !g.asks(rules.Region) {
			o := option{fill: func(d *rules.Description) { d.Box = []int{rows, cols} }, cost: f.misfit(r)}
			if !g.SpeaksFor(r) {
				o.unclear = []Part{{Kind: rules.PartBoxes, Cells: []int{0}}}
			}
			options = append(options, o)
		}
	}
	for _, d := range soundDecisions(f.odds(), len(f.inner), regionTries, f.regionFaults(g.Size)) {
		letters := make([]byte, len(f.ofCell))
		for i, piece := range f.pieces(d.yes) {
			for _, c := range piece {
				letters[c] = byte('a' + i)
			}
		}
		if !slices.ContainsFunc(boxes, func(r *rules.Rules) bool { return slices.Equal(d.yes, convert(f.inner, bordersOf(r))) }) {
			fill := func(d *rules.Description) { d.Regions = string(letters) }
			o := option{fill: fill, cost: d.cost, repairs: f.parts(rules.PartRegionBorder, d.repaired), incomplete: d.repaired != nil}
			if len(d.repaired) > mostRepairedBorders {
				o.unclear = o.repairs
			}
			options = append(options, o)
		}
	}
	// Boxes are often faint in places. So they cost only what they fit worse than the best option.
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

// regionFaults wants pieces of one size.
func (f borderSides) regionFaults(size int) validator {
	return func(isBorder []bool) ([]int, int) {
		pieces := f.pieces(isBorder)
		if smallest := slices.MinFunc(pieces, func(a, b []int) int { return len(a) - len(b) }); len(smallest) < size {
			_, outline := f.around(smallest)
			return outline, 1
		}
		for _, piece := range pieces {
			if inner, _ := f.around(piece); len(piece) > size || f.looseEnd(piece, isBorder) != nil {
				return inner, 1
			}
		}
		return nil, 0
	}
}

// misfit is the cost of the repairs that would give the regions of some rules.
func (f borderSides) misfit(r *rules.Rules) (cost float64) {
	isBorder := bordersOf(r)
	for _, s := range f.inner {
		if isBorder(s) != (s.odds > 0) {
			cost += math.Abs(s.odds)
		}
	}
	return cost
}

func (f borderSides) parts(kind rules.PartKind, sides []int) (parts []Part) {
	for _, i := range sides {
		parts = append(parts, Part{Kind: kind, Cells: f.inner[i].cells[:]})
	}
	return parts
}

// ShowsRegionsOf reports whether the boxes or regions of some rules are drawn: their borders
// stand out from the other sides, and the picture plainly contradicts few of them.
func (g GridSigns) ShowsRegionsOf(r *rules.Rules) bool {
	const standingOut, contradictedShare = 4, 0.15 // in log odds, and of the borders
	var borders, others []float64
	hasBorder, contradicted := bordersOf(r), 0
	for _, s := range g.regionFence().inner {
		isBorder := hasBorder(s)
		if isBorder {
			borders = append(borders, s.odds)
		} else {
			others = append(others, s.odds)
		}
		if isBorder != (s.odds > 0) && math.Abs(s.odds) > legible {
			contradicted++
		}
	}
	contrast := stats.Sum(borders)/float64(len(borders)) - stats.Sum(others)/float64(len(others))
	return contrast > standingOut && float64(contradicted) < contradictedShare*float64(len(borders))
}

// ShowsOtherRegionsThan reports whether many borders are plainly drawn where some rules have none.
func (g GridSigns) ShowsOtherRegionsThan(r *rules.Rules) bool {
	return g.regionFence().count(isStray(r, legible/2)) >= g.Size
}

// bordersOf tests for a border in some rules. A cell of overlapping grids may be in two boxes.
func bordersOf(r *rules.Rules) func(side) bool {
	var boxes []rules.Group
	if r.Overlaps() {
		boxes = r.OfKind(rules.Box)
	}
	return func(s side) bool {
		return r.Region(s.cells[0]) != r.Region(s.cells[1]) || slices.ContainsFunc(boxes, func(box rules.Group) bool { return s.parts(box.Cells) })
	}
}

// isStray tests for a border within a region of some rules, from some log odds on.
func isStray(r *rules.Rules, least float64) func(side) bool {
	isBorder := bordersOf(r)
	return func(s side) bool { return s.odds > least && !isBorder(s) }
}

func (f borderSides) count(test func(side) bool) (sides int) {
	for _, s := range f.inner {
		if test(s) {
			sides++
		}
	}
	return sides
}

// SpeaksFor reports whether the grid can be taken to have the regions of some rules. Grids that overlap speak for boxes too. So do
// cages, except at the sizes of a KenKen: if they need none, boxes that fit leave their one solution as it is.
func (g GridSigns) SpeaksFor(r *rules.Rules) bool {
	const largestKenKen = 6
	return g.Asked != nil || g.ShowsRegionsOf(r) || (g.overlap != nil || g.IsKiller() && g.Size > largestKenKen) && !g.ShowsOtherRegionsThan(r)
}
