package settle

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// sureMarks is the least probability of a cell's likeliest marks that leaves them out of doubt.
	sureMarks = 0.98
	// repeatOdds are those of a digit that a cell has already, as when it is noted in a corner and in the middle.
	repeatOdds = 0.01
	// overlookedOdds are those of any marks in a cell where the cell classifier sees none. They separate a faint mark from a speck.
	overlookedOdds = 0.1
	// evidentMark is the probability of one mark that shows a grid to have notes, and not just stains.
	evidentMark = 0.9
)

// A NotedCell is all that is known about the pencil marks of one cell.
type NotedCell struct {
	Marks []evidence.Mark
	Noted bool // the cell classifier sees marks in it
	Cut   bool // the picture's edge may hide some
}

// Notes are the pencil marks of a grid.
type Notes struct {
	Marks     []rules.Set // by cell; nil if there are none
	Uncertain []int       // cells whose marks may be misread, or not all read
}

// UpTo drops the marks that a grid of some size has no digit for, and doubts their cells.
func (n Notes) UpTo(size int) Notes {
	for c, marks := range n.Marks {
		if n.Marks[c] &= 1<<size - 1; n.Marks[c] != marks && !slices.Contains(n.Uncertain, c) {
			n.Uncertain = append(n.Uncertain, c)
		}
	}
	slices.Sort(n.Uncertain)
	return n
}

// HasNotes reports whether any of the cells evidently holds a pencil mark.
func HasNotes(cells []NotedCell) bool {
	return slices.ContainsFunc(cells, func(c NotedCell) bool { return c.evident() > 0 })
}

// HasRun reports whether the cell evidently holds several marks.
func (c NotedCell) HasRun() bool { return c.evident() > 1 }

func (c NotedCell) evident() (marks int) {
	for _, m := range c.Marks {
		if m.Present*slices.Max(m.Shape[:]) > evidentMark {
			marks++
		}
	}
	return marks
}

// PencilMarks returns the likeliest marks of each cell. They are judged by their
// shapes and places alone, so they may break the rules or lack the true digit.
func PencilMarks(cells []NotedCell) (notes Notes) {
	var all []evidence.Mark
	for _, cell := range cells {
		all = append(all, cell.Marks...)
	}
	layout := layoutOf(all)
	for c, cell := range cells {
		set, probability := cell.likeliestSet(layout)
		if set != 0 {
			if notes.Marks == nil {
				notes.Marks = make([]rules.Set, len(cells))
			}
			notes.Marks[c] = set
		}
		if probability < sureMarks || set == 0 && cell.Noted || set != 0 && cell.Cut {
			notes.Uncertain = append(notes.Uncertain, c)
		}
	}
	return notes
}

// likeliestSet sums over every way to take each of a cell's marks for a digit or
// for nothing, and returns the likeliest set of digits with its probability.
func (c NotedCell) likeliestSet(layout markLayout) (rules.Set, float64) {
	weights := [1 << evidence.MarkDigits]float64{0: 1} // by set
	for _, mark := range c.Marks {
		var next [len(weights)]float64
		digits := layout.weigh(mark)
		for set, weight := range &weights {
			if weight == 0 {
				continue
			}
			next[set] += weight * (1 - mark.Present)
			for i, digit := range digits {
				with := set | 1<<i
				if with == set {
					digit *= repeatOdds
				}
				next[with] += weight * mark.Present * digit
			}
		}
		weights = next
	}
	if !c.Noted {
		weights[0] /= overlookedOdds
	}
	best := slices.Max(weights[:])
	return rules.Set(slices.Index(weights[:], best)), best / stats.Sum(weights[:])
}
