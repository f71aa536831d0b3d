package rulefit

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// IsKiller reports whether the grid has cages. Their sums must then be read before [Grid.Guesses].
func (g GridSigns) IsKiller() bool {
	var caged []float64
	sums := 0 // the outlines of tiles look like cages too
	for c := range g.Signs {
		if caged = append(caged, g.Signs[c].Caged); g.Signs[c].HasSum > 0 {
			sums++
		}
	}
	return g.asks(rules.Cage) || stats.Median(caged) > 0 && 2*sums >= g.Size
}

// A caging is the choices that make cages: first whether each side is a border,
// then whether each cell shows a sum, and then whether each is in a cage.
type caging struct {
	GridSigns
	borderSides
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
func (g GridSigns) cages() (options []option) {
	if !g.IsKiller() {
		return []option{without(0)}
	}
	const tries = 1500
	k := caging{g, newFence(len(g.Signs), g.sides(func(s *evidence.Signs) [4]float64 { return s.Cage }))}
	for _, d := range soundDecisions(k.odds(), k.isCaged(0), tries, k.faults) {
		cages := k.cagesOf(d.yes)
		divided := option{fill: func(*rules.Description) {}, cost: d.cost + k.strayLabels(cages), repairs: k.repairsOf(d)}
		options = append(options, combine([]option{divided}, k.sums(cages))...)
	}
	options = cheapest(options)
	return append(options[:min(len(options), mostGuesses-1)], k.plainCagesOnly())
}

// A cage is some cells, and the one of them that shows its sum.
type cage struct {
	cells []int
	label int
}

// strayLabels is the cost of the sums that are not in their cage's first cell, by rows or by columns, if nearly all others are.
func (k caging) strayLabels(cages []cage) float64 {
	const each, mostStray = 5, 3
	byRows, byColumns := 0, 0
	for _, c := range cages {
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

// cagesOf returns the pieces that have one sum.
func (k caging) cagesOf(yes []bool) (cages []cage) {
	for _, piece := range k.pieces(yes) {
		if labels := k.labelsIn(piece, yes); len(labels) == 1 && len(piece) <= k.Size {
			cages = append(cages, cage{piece, labels[0]})
		}
	}
	return cages
}

// faults wants one sum in each piece, but for single cells that are in no cage.
func (k caging) faults(yes []bool) []int {
	for _, piece := range k.pieces(yes) {
		labels, alone := k.labelsIn(piece, yes), len(piece) == 1
		switch {
		case len(labels) == 0 && alone && !yes[k.isCaged(piece[0])]:
		case len(labels) == 0:
			_, choices := k.around(piece)
			return slices.Concat(choices, convert(piece, k.hasSum), convert(piece[:1], k.isCaged))
		case len(labels) > 1 || len(piece) > k.Size:
			choices, _ := k.around(piece)
			return append(choices, convert(labels, k.hasSum)...)
		case k.looseEnd(piece, yes) != nil:
			return k.looseEnd(piece, yes)
		case !yes[k.isCaged(labels[0])] && alone:
			return []int{k.isCaged(labels[0]), k.hasSum(labels[0])}
		}
	}
	return nil
}

func (k caging) repairsOf(d decision) (parts []Part) {
	for _, choice := range d.repaired {
		if choice < len(k.inner) {
			parts = append(parts, k.parts(rules.PartCageBorder, []int{choice})...)
		} else if choice < k.isCaged(0) {
			parts = append(parts, Part{rules.PartSum, []int{choice - k.hasSum(0)}})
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
