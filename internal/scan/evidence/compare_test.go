package evidence

import (
	"slices"
	"testing"
)

// written returns a cell with one handwritten glyph, which is a large digit with some probability and else a note.
func written(large, height, contrast float64) []Glyph {
	const nothing = 0.001
	kind := [GlyphKinds]float64{NoGlyph: nothing, LargeDigit: large * (1 - nothing), Note: (1 - large) * (1 - nothing)}
	return []Glyph{{Box: Box{Height: height}, Kind: kind, Handwritten: 5, Contrast: contrast}}
}

func TestAGlyphIsJudgedAgainstTheRestOfItsGrid(t *testing.T) {
	for name, test := range map[string]struct {
		entries, notes float64 // their usual heights
		cell           []Glyph
		want           GlyphKind
	}{
		"among large entries": {0.7, 0.35, written(0.6, 0.36, 0.5), Note},
		"among small entries": {0.38, 0.18, written(0.4, 0.36, 0.5), LargeDigit},
		"rubbed out":          {0.7, 0.35, written(0, 0.35, 0.1), NoGlyph},
	} {
		cells := [][]Glyph{test.cell}
		for range fewestAlike {
			cells = append(cells, written(1, test.entries, 0.5), written(0, test.notes, 0.5))
		}
		if CompareGlyphs(cells, nil); !test.cell[0].Is(test.want) {
			t.Errorf("%s: got %.3f", name, test.cell[0].Kind)
		}
	}
}

func TestALetterCountsOnlyAmongOthers(t *testing.T) {
	for count, want := range map[int]bool{1: false, fewestAlike: true} {
		letters := slices.Repeat([]Glyph{{Kind: [GlyphKinds]float64{Letter: 0.9, LargeDigit: 0.1}}}, count)
		if CompareGlyphs([][]Glyph{letters}, nil); letters[0].Is(Letter) != want {
			t.Errorf("among %d: got %.3f", count, letters[0].Kind)
		}
	}
}
