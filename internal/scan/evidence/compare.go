package evidence

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// fewestAlike glyphs show how a grid's are as a rule.
const fewestAlike = 3

// CompareGlyphs judges the glyphs of a grid's cells against each other, since the reader sees one cell at a time.
// The clues that it was not shown have some heights.
func CompareGlyphs(cells [][]Glyph, clueHeights []float64) {
	var printed, written []*Glyph
	for c := range cells {
		for i := range cells[c] {
			if g := &cells[c][i]; g.Handwritten > 0 {
				written = append(written, g)
			} else {
				printed = append(printed, g)
			}
		}
	}
	printSizes, handSizes := sizesOf(printed, clueHeights), sizesOf(written, nil)
	for _, cell := range cells {
		// A digit that replaces another is as small as the room that is left.
		isCramped := slices.ContainsFunc(cell, func(g Glyph) bool { return g.Kind[StruckOut] > 0.5 })
		for i := range cell {
			sizes := printSizes
			if cell[i].Handwritten > 0 {
				sizes = handSizes
			}
			if odds := sizes.oddsOfLarge(cell[i].Height); odds > 0 || !isCramped {
				cell[i].shiftToLarge(odds)
			}
		}
	}
	discountErased(written)
	discountLoneLetters(slices.Concat(printed, written))
}

// measured returns a measure of those of some glyphs that are evidently of a kind.
func measured(glyphs []*Glyph, kind GlyphKind, measure func(*Glyph) float64) (values []float64) {
	for _, g := range glyphs {
		if g.Is(kind) {
			values = append(values, measure(g))
		}
	}
	return values
}

// sizes are the usual heights of the large digits and the notes in one hand, or in print. They are 0 where too few show.
type sizes struct{ large, note float64 }

func sizesOf(glyphs []*Glyph, moreLarge []float64) sizes {
	usual := func(kind GlyphKind, more []float64) float64 {
		if heights := append(measured(glyphs, kind, func(g *Glyph) float64 { return g.Height }), more...); len(heights) >= fewestAlike {
			return stats.Median(heights)
		}
		return 0
	}
	return sizes{usual(LargeDigit, moreLarge), usual(Note, nil)}
}

// oddsOfLarge returns the log odds by which a height speaks for a large digit and against a note.
func (s sizes) oddsOfLarge(height float64) float64 {
	const (
		noteShare = 0.5 // of the large digits' height, where only one of the two shows
		// The deviations of the heights' logarithms.
		largeSpread, noteSpread, unseenSpread = 0.13, 0.17, 0.3
		most                                  = 6
	)
	likelihood := func(usual, spread float64) float64 { return stats.HeavyTailed(math.Log(height/usual), spread) }
	var odds float64
	switch {
	case s.large > 0 && s.note > 0:
		odds = likelihood(s.large, largeSpread) - likelihood(s.note, noteSpread)
	case s.large > 0:
		odds = likelihood(s.large, largeSpread) - likelihood(s.large*noteShare, unseenSpread)
	case s.note > 0:
		odds = likelihood(s.note/noteShare, unseenSpread) - likelihood(s.note, noteSpread)
	}
	return min(max(odds, -most), most)
}

// shiftToLarge adds to the log odds of a large digit against a note, and leaves the other kinds alone.
func (g *Glyph) shiftToLarge(logOdds float64) {
	const tiny = 1e-12
	either, large := g.Kind[LargeDigit]+g.Kind[Note], g.Kind[LargeDigit]*math.Exp(logOdds)
	g.Kind[LargeDigit] = either * large / (large + g.Kind[Note] + tiny)
	g.Kind[Note] = either - g.Kind[LargeDigit]
}

// discountErased lowers the odds of notes that are far fainter than the player's others.
func discountErased(written []*Glyph) {
	const faint, steepness = 0.6, 12 // the share of the usual contrast from which the odds fall, and by what power of it
	contrasts := measured(written, Note, func(g *Glyph) float64 { return g.Contrast })
	if len(contrasts) < fewestAlike {
		return
	}
	usual := stats.Median(contrasts)
	for _, g := range written {
		g.reweigh(Note, min(math.Pow(g.Contrast/(faint*usual), steepness), 1))
	}
}

// discountLoneLetters allows for letters being rare, and for their coming in numbers.
func discountLoneLetters(glyphs []*Glyph) {
	const loneOdds = 0.05
	if len(measured(glyphs, Letter, func(*Glyph) float64 { return 0 })) < fewestAlike {
		for _, g := range glyphs {
			g.reweigh(Letter, loneOdds)
		}
	}
}
