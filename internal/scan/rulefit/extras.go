package rulefit

import (
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// diagonals are seen if both are, in most of their cells.
func (g GridSigns) diagonals() []option {
	var falling, rising []float64
	for i := range g.Size {
		falling, rising = append(falling, g.Signs[i*g.Size+i].Diagonal), append(rising, g.Signs[(i+1)*(g.Size-1)].Diagonal)
	}
	with := option{fill: func(d *rules.Description) { d.Diagonals = true }}
	return extra(with, Part{Kind: rules.PartDiagonals, Cells: []int{0}}, together(min(stats.Median(falling), stats.Median(rising))), g.asks(rules.Diagonal))
}

// windows are seen if each has most of its outline.
func (g GridSigns) windows() []option {
	with, odds := option{fill: func(d *rules.Description) { d.Windows = true }}, float64(-surest)
	var windows []rules.Group
	if boxes, err := rules.OfSize(g.Size); err == nil {
		windows, _ = boxes.Windows() // most sizes have none
	}
	sides := g.sides(func(s *evidence.Signs) [4]float64 { return s.Window })
	for i, window := range windows {
		var outline []float64
		for _, s := range sides {
			if s.parts(window.Cells) {
				outline = append(outline, s.odds)
			}
		}
		if seen := stats.Median(outline); i == 0 || seen < odds {
			odds = seen
		}
	}
	return extra(with, Part{Kind: rules.PartWindows, Cells: []int{g.Size + 1}}, together(odds), g.asks(rules.Window))
}

// together returns the log odds of a whole pattern from those of its usual cell or side. One
// cell is seldom part of a pattern, so even odds all along it are strong evidence.
func together(usual float64) float64 { return bounded(2 * (usual + 1)) }

// extra returns the options for a rule that only adds groups. One that is faintly seen may
// still be a decoration, but only a person can say so.
func extra(with option, part Part, odds float64, asked bool) []option {
	switch {
	case asked, odds >= surest:
		return []option{with}
	case odds <= 0:
		return []option{without(0)}
	}
	plain := without(1.5 * odds)
	plain.unclear, plain.incomplete = []Part{part}, true
	return []option{with, plain}
}
