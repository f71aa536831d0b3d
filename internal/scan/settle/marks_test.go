package settle

import (
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

// markAt is an evident mark whose shape may equally be any of some digits.
func markAt(x, y float64, digits ...int) evidence.Mark {
	const trace = 1e-4
	mark := evidence.Mark{X: x, Y: y, Present: 1 - trace}
	for i := range mark.Shape {
		if mark.Shape[i] = trace; slices.Contains(digits, i+1) {
			mark.Shape[i] = (1-evidence.MarkDigits*trace)/float64(len(digits)) + trace
		}
	}
	return mark
}

func notedWith(marks ...evidence.Mark) NotedCell { return NotedCell{Marks: marks, Noted: true} }

// afterPlainCells returns what becomes of a cell in a grid whose other marks are plain, and stand where place puts them.
func afterPlainCells(place func(i int) (x, y float64), last NotedCell) (marks string, doubted bool) {
	var cells []NotedCell
	for c := range 5 * evidence.MarkDigits {
		i := c % evidence.MarkDigits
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
	blob, faint := notedWith(markAt(0.27, -0.27, 3, 8, 9)), markAt(0.3, 0.3, 4)
	faint.Present = 0.3
	speck := markAt(0, 0, 4)
	speck.Present = 0.7

	for name, test := range map[string]struct {
		layout  func(int) (float64, float64)
		cell    NotedCell
		marks   string
		doubted bool
	}{
		"a blob on a phone's key":                   {phone, blob, "3", false},
		"a blob on a keypad's key":                  {keypad, blob, "9", false},
		"a blob without fixed places":               {corner, notedWith(markAt(0.3, -0.3, 3, 8)), "3", true},
		"a plain digit on another's key":            {corner, notedWith(markAt(0.3, 0.3, 2)), "2", false},
		"a digit is not noted twice":                {corner, notedWith(markAt(-0.15, -0.3, 7), markAt(0.15, 0.15, 7, 1)), "17", false},
		"there may be a further mark":               {corner, notedWith(markAt(-0.3, -0.3, 2), faint), "2", true},
		"a speck that the cell classifier ignores":  {corner, NotedCell{Marks: []evidence.Mark{speck}}, "", true},
		"a mark that the cell classifier overlooks": {corner, NotedCell{Marks: []evidence.Mark{markAt(-0.3, -0.3, 6)}}, "6", false},
		"marks that are not digits":                 {corner, notedWith(), "", true},
		"a cell that is cut off":                    {corner, NotedCell{Marks: []evidence.Mark{markAt(-0.3, -0.3, 6)}, Noted: true, Cut: true}, "6", true},
		"a blank":                                   {corner, NotedCell{}, "", false},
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
