package rulefit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestLinksAreTracedIntoLines(t *testing.T) {
	for name, test := range map[string]struct {
		drawn [][]int
		bulbs []int
		want  string
	}{
		"a branch":       {[][]int{{0, 1, 2}, {1, 10}}, []int{0}, "[[0 1 10] [0 1 2]] [] 0"},
		"a crossing":     {[][]int{{1, 10, 19}, {9, 10, 11}}, []int{1, 9}, "[[1 10 19] [9 10 11]] [] 0"},
		"a shared end":   {[][]int{{0, 1, 10}, {2, 1}}, []int{0, 2}, "[[0 1 10] [2 1 10]] [] 0"},
		"a plain line":   {[][]int{{2, 1, 9}}, nil, "[] [[2 1 9]] 0"},
		"a loop":         {[][]int{{0, 1, 10, 9, 0}}, nil, "[] [[0 1 10 9] [0 9 10 1]] 0"},
		"both, together": {[][]int{{0, 1}, {20, 30}}, []int{1}, "[[1 0]] [[20 30]] 0"},
	} {
		w := newWeb(9)
		for _, cells := range test.drawn {
			for i := range cells[1:] {
				w.add(spot{Part: Part{Cells: cells[i : i+2]}})
			}
		}
		cellsOf := func(lines []line) [][]int {
			all := convert(lines, func(l line) []int { return l.cells })
			slices.SortFunc(all, func(a, b []int) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
			return all
		}
		thermos := cellsOf(w.linesFrom(func(c int) bool { return slices.Contains(test.bulbs, c) }))
		if got := fmt.Sprint(thermos, cellsOf(w.plainLines()), len(w.loose())); got != test.want {
			t.Errorf("%s gives %s, want %s", name, got, test.want)
		}
	}
}

func TestShadedBoxesAreNoRegions(t *testing.T) {
	for corner, isBox := range map[int]bool{3: true, 10: false} {
		g := GridSigns{Size: 9, Signs: make([]evidence.Signs, 81), Marks: make([]evidence.Marks, 81)}
		for i := range 9 {
			m := &g.Marks[corner+i/3*9+i%3]
			m.Fill[0] = -40
			m.Fills = [4][evidence.PlanPlanes]float64{m.Fill, m.Fill, m.Fill, m.Fill}
		}
		if g.ShowsShading() == isBox {
			t.Errorf("the square at cell %d is taken for shading: %v", corner, isBox)
		}
	}
}

func TestAMarkInDoubtIsTakenForOneOfTheGridsOwnSort(t *testing.T) {
	marks := make([]evidence.Marks, 81)
	for c := range marks {
		for _, scores := range marks[c].Scores() {
			scores[0] = 10
		}
	}
	for _, c := range []int{1, 12, 23} {
		marks[c].Sides[0][evidence.LetterX] = 20
	}
	marks[34].Sides[0][evidence.LetterX], marks[34].Sides[0][evidence.OtherMark] = 15, 17
	g := GridSigns{Size: 9, Marks: marks, Filled: make([]bool, 81)}
	if d := g.drawing(g.spots(), nil); len(d.constraints) != 4 || d.unexplained != nil {
		t.Errorf("it has %v, and does not know %v", d.constraints, d.unexplained)
	}
}

func TestBulbsDoNotSpeakForADiscThatStandsAlone(t *testing.T) {
	for lead, want := range map[float64]bool{1: false, 9: true} {
		marks := make([]evidence.Marks, 81)
		for c := range marks {
			for _, scores := range marks[c].Scores() {
				scores[0] = 10
			}
		}
		for _, bulb := range []int{0, 18, 36} {
			marks[bulb].Badge[evidence.Disc], marks[bulb+1].Links[0][evidence.Stroke] = 20, 20
		}
		marks[70].Badge[evidence.Disc] = 10 + lead
		g := GridSigns{Size: 9, Marks: marks, Filled: make([]bool, 81)}
		if d := g.drawing(g.spots(), nil); d.has(rules.Odd) != want || !d.has(rules.Thermo) {
			t.Errorf("with a lead of %v it has %v", lead, d.constraints)
		}
	}
}
