package settle

import (
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// markAt is an evident mark whose shape may equally be any of some digits.
func markAt(x, y float64, digits ...int) evidence.Glyph {
	const trace = 1e-4
	mark := likely(1-trace, evidence.Note, evidence.Glyph{Box: evidence.Box{X: x, Y: y}})
	for i := range mark.Shape {
		if mark.Shape[i] = trace; slices.Contains(digits, i+1) {
			mark.Shape[i] = (1-evidence.GlyphDigits*trace)/float64(len(digits)) + trace
		}
	}
	return mark
}

// likely makes a glyph one of a kind with some probability, and else nothing.
func likely(probability float64, kind evidence.GlyphKind, g evidence.Glyph) evidence.Glyph {
	g.Kind = [evidence.GlyphKinds]float64{evidence.NoGlyph: 1 - probability}
	g.Kind[kind] = probability
	return g
}

func notedWith(glyphs ...evidence.Glyph) NotedCell { return NotedCell{Glyphs: glyphs} }

// afterPlainCells returns what becomes of a cell in a grid whose other marks are plain, and stand where place puts them.
func afterPlainCells(place func(i int) (x, y float64), last NotedCell) (marks string, doubted bool) {
	var cells []NotedCell
	for c := range 5 * evidence.GlyphDigits {
		i := c % evidence.GlyphDigits
		x, y := place(i)
		cells = append(cells, notedWith(markAt(x, y, i+1)))
	}
	notes := PencilMarks(append(cells, last))
	return notes.Marks[len(cells)].String(), slices.Contains(notes.Uncertain, len(cells))
}

func TestPencilMarks(t *testing.T) {
	phone := func(i int) (float64, float64) { return 0.25 * float64(i%3-1), 0.28*float64(i/3-1) + 0.04 }
	keypad := func(i int) (float64, float64) { return 0.3 * float64(i%3-1), 0.3 * float64(1-i/3) }
	corner := func(int) (float64, float64) { return -0.3, -0.3 }
	blob, faint := notedWith(markAt(0.27, -0.27, 3, 8, 9)), likely(0.3, evidence.Note, markAt(0.3, 0.3, 4))

	for name, test := range map[string]struct {
		layout  func(int) (float64, float64)
		cell    NotedCell
		marks   string
		doubted bool
	}{
		"a blob on a phone's key":        {phone, blob, "3", false},
		"a blob on a keypad's key":       {keypad, blob, "9", false},
		"a blob without fixed places":    {corner, notedWith(markAt(0.3, -0.3, 3, 8)), "3", true},
		"a plain digit on another's key": {corner, notedWith(markAt(0.3, 0.3, 2)), "2", false},
		"a digit is not noted twice":     {corner, notedWith(markAt(-0.15, -0.3, 7), markAt(0.15, 0.15, 7, 1)), "17", false},
		"there may be a further mark":    {corner, notedWith(markAt(-0.3, -0.3, 2), faint), "2", true},
		"a note that is struck out":      {corner, notedWith(markAt(-0.3, -0.3, 2), likely(0.999, evidence.StruckOut, markAt(0, -0.3, 4))), "2", false},
		"a dot where a pen has rested":   {phone, notedWith(likely(0.999, evidence.Dot, markAt(0, 0, 1))), "", false},
		"a cell that is cut off":         {corner, NotedCell{Glyphs: []evidence.Glyph{markAt(-0.3, -0.3, 6)}, Cut: true}, "6", true},
		"a blank":                        {corner, NotedCell{}, "", false},
	} {
		if marks, doubted := afterPlainCells(test.layout, test.cell); marks != test.marks || doubted != test.doubted {
			t.Errorf("%s: got %q, doubted: %t", name, marks, doubted)
		}
	}
}

func TestALoneMarkIsReadByItsShape(t *testing.T) {
	notes := PencilMarks([]NotedCell{notedWith(markAt(-0.3, -0.3, 5))})
	if !slices.Equal(notes.Marks, []rules.Set{rules.SetOf(5)}) || len(notes.Uncertain) > 0 {
		t.Errorf("got %+v", notes)
	}
}

func TestDotsAreReadByTheirPlacesAndDoubted(t *testing.T) {
	var cells []NotedCell
	var want []rules.Set
	for c := range 27 {
		i := c % evidence.GlyphDigits
		cells = append(cells, notedWith(likely(0.999, evidence.Dot, markAt(0.3*float64(i%3-1), 0.3*float64(i/3-1), 1))))
		want = append(want, rules.SetOf(uint8(i+1)))
	}
	if notes := PencilMarks(cells); !slices.Equal(notes.Marks, want) || len(notes.Uncertain) != len(cells) {
		t.Errorf("got %v", notes)
	}
}

func TestNotesThatAreNotReadAreNamed(t *testing.T) {
	besideAnEntry := NotedCell{Glyphs: []evidence.Glyph{markAt(-0.3, -0.3, 5)}, Filled: true}
	if notes := PencilMarks([]NotedCell{{}, besideAnEntry, {Unread: true}}); notes.Marks != nil || !slices.Equal(notes.Unread, []int{1, 2}) {
		t.Errorf("got %+v", notes)
	}
}
