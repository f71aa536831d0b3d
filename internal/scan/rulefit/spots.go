package rulefit

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A spot is where a mark may be: in a cell, on a side, or from one cell to another.
type spot struct {
	Part
	best, next int     // the likeliest class of what it shows, and the runner-up. Class 0 is nothing
	lead       float64 // in log odds
	tint       evidence.Tint
}

// sharpening makes up for the reader's modesty. Many of the pictures that it learnt from are illegible.
const sharpening = 1.4

// spots returns all in the grid.
func (g GridSigns) spots() (all []spot) {
	for c, m := range g.withOneBulbEach(inTheLightOfAll(g.Marks)) {
		add := func(kind rules.PartKind, scores []float64, tint evidence.Tint, ends ...image.Point) {
			s, others := spot{Part: Part{Kind: kind}, best: slices.Index(scores, slices.Max(scores)), tint: tint}, slices.Clone(scores)
			others[s.best] -= 2 * surest
			s.next = slices.Index(others, slices.Max(others))
			s.lead = min(sharpening*(scores[s.best]-others[s.next]), surest)
			if s.Cells = g.cellsAt(c, ends...); s.Cells != nil {
				all = append(all, s)
			}
		}
		add(rules.PartBadge, m.Badge[:], evidence.Tint{}, image.Point{})
		for way, ends := range evidence.LinkEnds {
			if add(rules.PartLink, m.Links[way][:], m.Tints[way], ends[:]...); way < len(m.Sides) {
				add(rules.PartSide, m.Sides[way][:], evidence.Tint{}, ends[:]...)
			}
		}
	}
	return all
}

// inTheLightOfAll favours the sorts of mark that a grid plainly has elsewhere. A puzzle has few sorts, and the reader sees only a few cells at a time.
func inTheLightOfAll(marks []evidence.Marks) []evidence.Marks {
	const plainly, ifNone, ifMany, many = 3, -3.5, 1, 3 // log odds, and a number of marks
	var plain evidence.Marks                            // counts them, with one array for all sides and one for all links
	tallies := [][]float64{plain.Badge[:], plain.Sides[0][:], plain.Sides[0][:], plain.Links[0][:], plain.Links[0][:], plain.Links[0][:], plain.Links[0][:]}
	marks = slices.Clone(marks)
	for c := range marks {
		for i, scores := range marks[c].Scores() {
			best := slices.Index(scores, slices.Max(scores))
			tallies[i][best] += stats.Chance(2 * (stats.LogOdds(math.Exp(scores[best]-stats.LogSum(scores...))) - plainly))
		}
	}
	for c := range marks {
		for i, scores := range marks[c].Scores() {
			for class := 1; class < len(scores); class++ {
				scores[class] += ifNone + (ifMany-ifNone)*math.Sqrt(min(tallies[i][class]/many, 1))
			}
		}
	}
	return marks
}

// withOneBulbEach lets the plainest disc on each line outdo the others, since the tip of a broad thermo is round too.
// Among thermos, a line that seems to have none is likely one more, and their bulbs do not speak for a disc that stands alone.
func (g GridSigns) withOneBulbEach(marks []evidence.Marks) []evidence.Marks {
	const slack, likeTheOthers = 1.5, 4 // log odds
	var strokes []side
	for c := range marks {
		for way, ends := range evidence.LinkEnds {
			scores := marks[c].Links[way][:]
			if cells := g.cellsAt(c, ends[:]...); cells != nil && scores[evidence.Stroke] == slices.Max(scores) {
				strokes = append(strokes, side{cells: [2]int(cells)})
			}
		}
	}
	bulb := func(c int) float64 { return marks[c].Badge[evidence.Disc] - marks[c].Badge[evidence.NoBadge] }
	var lines [][]int
	var alone []int
	for _, cells := range newFence(len(marks), strokes).pieces(make([]bool, len(strokes))) {
		if len(cells) > 1 {
			lines = append(lines, cells)
		} else {
			alone = append(alone, cells[0])
		}
	}
	hasThermos := slices.ContainsFunc(slices.Concat(lines...), func(c int) bool { return bulb(c) > 0 })
	if hasThermos && !slices.ContainsFunc(alone, func(c int) bool { return bulb(c) > likeTheOthers }) {
		for _, c := range alone {
			marks[c].Badge[evidence.Disc] -= likeTheOthers
		}
	}
	for _, line := range lines {
		plainest := slices.Max(convert(line, bulb))
		for _, c := range line {
			if odds := bulb(c); odds < plainest && odds > 0 {
				marks[c].Badge[evidence.Disc] -= max(plainest-slack, 0)
			} else if odds == plainest && hasThermos {
				marks[c].Badge[evidence.Disc] += likeTheOthers
			}
		}
	}
	return marks
}

// cellsAt returns those that lie some columns and rows before a cell, or nil if one is outside.
func (g GridSigns) cellsAt(c int, offsets ...image.Point) (cells []int) {
	for _, offset := range offsets {
		at := offset.Add(image.Pt(c%g.Size, c/g.Size))
		if min(at.X, at.Y) < 0 {
			return nil
		}
		cells = append(cells, at.Y*g.Size+at.X)
	}
	return cells
}
