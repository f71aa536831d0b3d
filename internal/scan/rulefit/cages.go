package rulefit

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// IsKiller reports whether the grid has cages, be they few. Their sums must then be read before [GridSigns.Guesses].
func (g GridSigns) IsKiller() bool {
	const mostForOne, enough = 4, 7 // log odds
	seen := stats.Sum(convert(g.Signs, func(s evidence.Signs) float64 { return max(min(s.Caged, s.HasSum, mostForOne), 0) }))
	return g.asks(rules.Cage) || seen > enough
}

// isSparse reports whether many cells lie outside the cages.
func (g GridSigns) isSparse() bool {
	return 5*g.count(func(s *evidence.Signs) bool { return s.Caged < 0 }) > len(g.Signs)
}

// cageFence has no choice between two cells that are plainly outside any cage, in a sparse Killer.
func (g GridSigns) cageFence() borderSides {
	sides := g.sides(func(s *evidence.Signs) [4]float64 { return s.Cage })
	isSparse := g.isSparse()
	for i, s := range sides {
		if isSparse && max(g.Signs[s.cells[0]].Caged, g.Signs[s.cells[1]].Caged) < -1 {
			sides[i].odds = -surest
		}
	}
	return newFence(len(g.Signs), sides)
}

// A caging is the choices that make cages: first whether each side is a border,
// then whether each cell shows a sum, and then whether each is in a cage.
type caging struct {
	GridSigns
	borderSides
	allowsNoSum bool
}

func (k caging) hasSum(c int) int  { return len(k.inner) + c }
func (k caging) isCaged(c int) int { return len(k.inner) + len(k.Signs) + c }

func (k caging) odds() []float64 {
	odds := append(k.borderSides.odds(), make([]float64, 2*len(k.Signs))...)
	for c := range k.Signs {
		odds[k.hasSum(c)], odds[k.isCaged(c)] = bounded(k.Signs[c].HasSum), bounded(k.Signs[c].Caged)
	}
	return odds
}

// cages returns the ways to divide the grid into cages and to read their sums. The last option leaves out the cages in doubt.
func (g GridSigns) cages() []option {
	const noSumCost = 4 // few setters leave one out
	if !g.IsKiller() {
		return []option{without(0)}
	}
	k := caging{GridSigns: g, borderSides: g.cageFence()}
	options := k.divisions(0)
	if len(options) == 0 || options[0].cost > noSumCost {
		options = cheapest(append(options, caging{g, k.borderSides, true}.divisions(noSumCost)...))
	}
	return append(options[:min(len(options), mostGuesses-1)], k.plainCagesOnly())
}

// divisions returns the options that make sense, the cheapest first. Since any real grid has one,
// the cheapest is not charged for the choices that the picture left open.
func (k caging) divisions(cost float64) (options []option) {
	const tries, open = 1500, 2 // log odds
	odds := k.odds()
	var known [][]cage
	for i, d := range soundDecisions(odds, k.isCaged(0), tries, k.faults) {
		if i == 0 {
			cost -= stats.Sum(convert(d.repaired, func(choice int) float64 { return min(math.Abs(odds[choice]), open) }))
		}
		cages := k.cagesOf(d.yes)
		if slices.ContainsFunc(known, func(other []cage) bool { return slices.EqualFunc(cages, other, cage.equals) }) {
			continue
		}
		divided := option{fill: func(*rules.Description) {}, cost: cost + d.cost + k.strayLabels(cages), repairs: k.repairsOf(d)}
		if !k.hasTotal(cages) { // then other borders would fit as well, if glare or a thumb hides the true ones
			divided.unclear = slices.DeleteFunc(slices.Clone(divided.repairs), func(p Part) bool { return p.Kind != rules.PartCageBorder })
		}
		options, known = append(options, combine([]option{divided}, k.sums(cages))...), append(known, cages)
	}
	return cheapest(options)
}

// A cage is some cells, and the one of them that shows its sum, or -1.
type cage struct {
	cells []int
	label int
}

func (c cage) equals(other cage) bool {
	return c.label == other.label && slices.Equal(c.cells, other.cells)
}

// hasTotal reports whether every cell is in a cage with a sum, so that the sums must add up to all the grid's digits.
func (k caging) hasTotal(cages []cage) bool {
	covered := 0
	for _, c := range cages {
		if c.label >= 0 {
			covered += len(c.cells)
		}
	}
	return covered == len(k.Signs)
}

// strayLabels is the cost of the sums that are not in their cage's first cell, by rows or by columns, if nearly all others are.
func (k caging) strayLabels(cages []cage) float64 {
	const each, mostStray = 5, 3
	byRows, byColumns := 0, 0
	for _, c := range cages {
		if c.label < 0 {
			continue
		}
		if c.label != c.cells[0] {
			byRows++
		}
		if c.label != slices.MinFunc(c.cells, func(a, b int) int { return a%k.Size - b%k.Size }) {
			byColumns++
		}
	}
	if stray := min(byRows, byColumns); stray <= mostStray {
		return each * float64(stray)
	}
	return 0
}

// labelsIn returns the cells of a piece that show a sum.
func (k caging) labelsIn(piece []int, yes []bool) (cells []int) {
	for _, c := range piece {
		if yes[k.hasSum(c)] {
			cells = append(cells, c)
		}
	}
	return cells
}

// isOutside reports whether a piece is no cage. Between its cells no line shows, so in a sparse Killer it may have any size.
func (k caging) isOutside(piece []int, yes []bool) bool {
	if len(piece) == 1 {
		return !yes[k.isCaged(piece[0])]
	}
	return stats.Sum(convert(piece, func(c int) float64 { return k.Signs[c].Caged })) < 0 && k.isSparse()
}

// cagesOf returns the pieces that have one sum, or may do without.
func (k caging) cagesOf(yes []bool) (cages []cage) {
	for _, piece := range k.pieces(yes) {
		if labels := k.labelsIn(piece, yes); len(labels) == 1 && len(piece) <= k.Size {
			cages = append(cages, cage{piece, labels[0]})
		} else if labels == nil && !k.isOutside(piece, yes) && k.allowsNoSum {
			cages = append(cages, cage{piece, -1})
		}
	}
	return cages
}

func (k caging) faults(yes []bool) (toChange []int, faults int) {
	for _, piece := range k.pieces(yes) {
		if choices := k.faultIn(piece, yes); choices != nil {
			if faults++; faults == 1 {
				toChange = choices
			}
		}
	}
	return toChange, faults
}

// faultIn wants one sum in a piece, unless it lies outside the cages or a cage may have none. It returns the choices that could mend it.
func (k caging) faultIn(piece []int, yes []bool) []int {
	switch labels, alone := k.labelsIn(piece, yes), len(piece) == 1; {
	case len(labels) == 0 && k.isOutside(piece, yes):
		return nil
	case len(labels) == 0 && (alone || !k.allowsNoSum):
		_, choices := k.around(piece)
		return slices.Concat(choices, convert(piece, k.hasSum), convert(piece[:1], k.isCaged))
	case len(labels) > 1 || len(piece) > k.Size:
		choices, _ := k.around(piece)
		return append(choices, convert(labels, k.hasSum)...)
	case alone && !yes[k.isCaged(labels[0])]:
		return []int{k.isCaged(labels[0]), k.hasSum(labels[0])}
	}
	return k.looseEnd(piece, yes)
}

func (k caging) repairsOf(d decision) (parts []Part) {
	for _, choice := range d.repaired {
		if choice < len(k.inner) {
			parts = append(parts, k.parts(rules.PartCageBorder, []int{choice})...)
		} else if choice < k.isCaged(0) {
			parts = append(parts, Part{Kind: rules.PartSum, Cells: []int{choice - k.hasSum(0)}})
		}
	}
	return parts
}

func convert[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}
