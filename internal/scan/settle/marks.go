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
	// strayDots cells may have one that means nothing, as where a pen has rested.
	strayDots = 4
)

// A NotedCell is all that is known about the pencil marks of one cell.
type NotedCell struct {
	Glyphs []evidence.Glyph
	Filled bool // it has a large digit
	Cut    bool // the picture's edge may hide some marks
	Unread bool // it has marks that no reader knows
}

func (c NotedCell) has(kind evidence.GlyphKind) bool {
	return slices.ContainsFunc(c.Glyphs, func(g evidence.Glyph) bool { return g.IsPlainly(kind) })
}

// A mark is a glyph that may be a pencil mark, in a cell without a large digit.
type mark struct {
	x, y    float64
	present float64
	shape   [evidence.GlyphDigits]float64
}

// marks gives a dot the shape of any digit, so that its place decides.
func (c NotedCell) marks(withDots bool) (marks []mark) {
	for _, g := range c.Glyphs {
		m := mark{g.X, g.Y, g.AsNote(), g.Shape}
		if isDot := g.Kind[evidence.Dot] > g.Kind[evidence.Note]; isDot && withDots {
			stats.Softmax(m.shape[:], make([]float64, len(m.shape)), 1)
		} else if isDot {
			continue
		}
		marks = append(marks, m)
	}
	return marks
}

// Notes are the pencil marks of a grid.
type Notes struct {
	Marks     []rules.Set // by cell; nil if there are none
	Uncertain []int       // cells whose marks may be misread, or not all read
	Unread    []int       // cells with marks that are not read at all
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

// PencilMarks returns the likeliest marks of each cell. They are judged by their shapes and places alone, so they may
// break the rules or lack the true digit. Unless a grid evidently has one, it has only stains. Dots are always in doubt.
func PencilMarks(cells []NotedCell) (notes Notes) {
	hasNotes, dotted := false, 0
	for c, cell := range cells {
		if hasNotes = hasNotes || !cell.Filled && cell.has(evidence.Note); !cell.Filled && cell.has(evidence.Dot) {
			dotted++
		}
		if cell.Unread || cell.Filled && cell.has(evidence.Note) {
			notes.Unread = append(notes.Unread, c)
		}
	}
	if !hasNotes && dotted <= strayDots {
		return notes
	}
	marks := make([][]mark, len(cells))
	for c, cell := range cells {
		if !cell.Filled {
			marks[c] = cell.marks(dotted > strayDots)
		}
	}
	layout := layoutOf(slices.Concat(marks...))
	notes.Marks = make([]rules.Set, len(cells))
	for c, cell := range cells {
		set, probability := likeliestSet(marks[c], layout)
		if notes.Marks[c] = set; probability < sureMarks || set != 0 && (cell.Cut || cell.has(evidence.Dot)) {
			notes.Uncertain = append(notes.Uncertain, c)
		}
	}
	return notes
}

// likeliestSet sums over every way to take each of a cell's marks for a digit or
// for nothing, and returns the likeliest set of digits with its probability.
func likeliestSet(marks []mark, layout markLayout) (rules.Set, float64) {
	weights := [1 << evidence.GlyphDigits]float64{0: 1} // by set
	for _, mark := range marks {
		var next [len(weights)]float64
		digits := layout.weigh(mark)
		for set, weight := range &weights {
			if weight == 0 {
				continue
			}
			next[set] += weight * (1 - mark.present)
			for i, digit := range digits {
				with := set | 1<<i
				if with == set {
					digit *= repeatOdds
				}
				next[with] += weight * mark.present * digit
			}
		}
		weights = next
	}
	best := slices.Max(weights[:])
	return rules.Set(slices.Index(weights[:], best)), best / stats.Sum(weights[:])
}
