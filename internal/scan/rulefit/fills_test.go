package rulefit_test

import (
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
)

func TestFillsCountOnlyAsAJigsawThatStandsOut(t *testing.T) {
	const side = 4 * evidence.PlanCell
	for _, c := range []struct {
		name, fills string
		step        uint8 // of tone, from one letter to the next
		want        string
	}{
		{"a jigsaw", jigsaw, 10, jigsaw},
		{"noise", jigsaw, 1, ""},
		{"striped rows", "aaaabbbbccccdddd", 10, ""},
		{"cages", cages, 10, ""},
	} {
		plan := evidence.Plan{Cells: 4, Pix: make([]uint8, evidence.PlanPlanes*side*side)}
		for i := range side * side {
			plan.Pix[i] = c.step * (c.fills[i/side/evidence.PlanCell*4+i%side/evidence.PlanCell] - 'a')
		}
		g := rulefit.GridSigns{Size: 4, Signs: make([]evidence.Signs, 16)}
		for i := range g.Signs {
			g.Signs[i] = evidence.Signs{Region: borders(boxes, i), Diagonal: -sure, Caged: -sure, HasSum: -sure}
		}
		if got := g.WithSigns(g.Signs, plan).Guesses("")[0].Rules.Describe().Regions; got != c.want {
			t.Errorf("%s gives the regions %q", c.name, got)
		}
	}
}
