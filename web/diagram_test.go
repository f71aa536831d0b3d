package web

import (
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

func TestADiagramFitsAnyRules(t *testing.T) {
	small := must(rules.Boxes(2, 2))
	for name, r := range map[string]*rules.Rules{
		"4×4":    small,
		"6×6":    must(rules.Boxes(2, 3)),
		"16×16":  must(must(rules.Boxes(4, 4)).WithSymbols(rules.Numbers)),
		"jigsaw": must(rules.Jigsaw([]uint8{0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3})),
		"killer": must(small.With(rules.Group{Kind: rules.Cage, Cells: []int{0, 1, 4}, Sum: 6})),
	} {
		t.Run(name, func(t *testing.T) {
			g := &sudokuscan.Game{Rules: r, Givens: make(rules.Digits, r.Len())}
			pic := newDiagram(g, &logic.Deduction{Diagram: logic.Diagram{Candidates: r.Candidates(g.Givens)}})
			if len(pic.Candidates) != r.Len()*r.Size() || len(pic.Outline.Sums) != len(r.OfKind(rules.Cage)) {
				t.Fatalf("%d candidates and %d sums", len(pic.Candidates), len(pic.Outline.Sums))
			}
			for i, c := range pic.Candidates {
				middle, reach := inCell(r.Cell(i/r.Size()), cellSide/2, cellSide/2), (cellSide-c.Scale*slotSide)/2
				if max(c.At.X-middle.X, middle.X-c.At.X, c.At.Y-middle.Y, middle.Y-c.At.Y) > reach || c.Text != r.Symbol(uint8(i%r.Size()+1)) {
					t.Fatalf("%+v is not candidate %d of the cell around %v", c, i%r.Size()+1, middle)
				}
				if i > 0 && c.At.distance(pic.Candidates[i-1].At) < 0.99*c.Scale*slotSide {
					t.Fatalf("%+v overlaps the candidate before it", c)
				}
			}
		})
	}
}

func TestABorderGoesRoundItsGroup(t *testing.T) {
	path := border(must(rules.Boxes(2, 2)), rules.Group{Cells: []int{0, 1, 4}}, 2)
	ends := map[string]int{}
	for _, end := range strings.FieldsFunc(path, func(r rune) bool { return r == 'M' || r == 'L' }) {
		ends[end]++
	}
	for _, corner := range []string{"2 2", "70 2", "70 34", "34 34", "34 70", "2 70"} {
		if ends[corner] != 2 {
			t.Errorf("%d edges meet at %s in %s", ends[corner], corner, path)
		}
	}
}

func TestLettersNameTheLinesAsAListDoes(t *testing.T) {
	for line, want := range map[int]string{1: "a", 26: "z", 27: "aa", 53: "ba"} {
		if got := letterOf(line); got != want {
			t.Errorf("line %d is %q, want %q", line, got, want)
		}
	}
}
