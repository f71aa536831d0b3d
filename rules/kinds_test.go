package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

// A kind that is only an entry of the table is read, checked, written, drawn, named and held to.
func TestAKindIsOneEntry(t *testing.T) {
	defer func(table []kindEntry) { kinds = table }(kinds)
	kinds = append(slices.Clip(kinds), kindEntry{
		kind: "slope", title: "slope", form: Line, shapes: shaded, breach: "A slope does not rise.",
		lower: func(_ *Rules, c Constraint, p *Primitives) {
			p.Masks = append(p.Masks, Mask{c, c.Cells[0], SetOf(1, 2)})
			p.Pairs = append(p.Pairs, Pair{c, c.Cells[0], c.Cells[1], func(a, b uint8) bool { return a < b }})
			p.Equations = append(p.Equations, Equation{c, c.Cells[2:], c.Cells[:2], 0})
		},
	})
	const text = `{"size":4,"box":[2,2],"constraints":[{"kind":"slope","cells":["r3c3","r2c2","r1c3"]}]}`
	var d Description
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		t.Fatal(err)
	}
	r, err := d.Rules()
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := json.Marshal(r.Describe()); string(again) != text {
		t.Errorf("it comes back as %s", again)
	}
	if got := fmt.Sprint(r.Title(), ", ", r.Name(r.Extras()[0]), ", ", len(r.Shapes(r.Extras()))); got != "4×4 slope Sudoku, the slope from r3c3 to r1c3, 1" {
		t.Errorf("got %s", got)
	}
	for grid, want := range map[string]string{
		"..3..2....1.....": "[] ",
		"..........3.....": "[r3c3] A slope does not rise.",
		".....1....2.....": "[r2c2 r3c3] A slope does not rise.",
		"..1.............": "[r1c3] A slope does not rise.",
	} {
		digits, _ := ParseDigits(grid)
		if got := fmt.Sprint(r.Cells(r.Clashes(digits)), " ", r.Breach(digits)); got != want {
			t.Errorf("%s: got %s, want %s", grid, got, want)
		}
	}
}

func TestAGeometryMayHaveGaps(t *testing.T) {
	ring := newGeometry(3, 3, func(c Cell) bool { return c != Cell{1, 1} })
	if ring.Len() != 8 || ring.Index(Cell{1, 1}) != -1 || ring.Index(Cell{1, 2}) != 4 || ring.Cell(4) != (Cell{1, 2}) {
		t.Errorf("got %+v", ring)
	}
}

func TestATitleNamesItsKinds(t *testing.T) {
	for title, want := range map[string]string{
		"6×6 diagonal jigsaw Sudoku": "[diagonal jigsaw]", "Killer Windoku": "[killer windoku]",
		"classic Sudoku": "[]", "My first Killer Sudoku": "[]", "Killer": "[]",
	} {
		if got := fmt.Sprint(NamesInTitle(title)); got != want {
			t.Errorf("%s: got %s, want %s", title, got, want)
		}
	}
}
