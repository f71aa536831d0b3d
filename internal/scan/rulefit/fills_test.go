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
		step        uint8   // of tone, from one letter to the next
		boxes       float64 // the log odds of their lines
		want        string
	}{
		{"a jigsaw", jigsaw, 10, 2, jigsaw},
		{"two regions that differ less than one does in itself", "aaat" + "fatt" + "ffgt" + "fggj", 10, 2, jigsaw},
		{"noise", jigsaw, 1, 2, ""},
		{"striped rows", "aaaabbbbccccdddd", 10, 2, ""},
		{"cages", cages, 10, 2, ""},
		{"colours across plain boxes", jigsaw, 10, sure, ""},
	} {
		plan := evidence.Plan{Cells: 4, Pix: make([]uint8, evidence.PlanPlanes*side*side)}
		for i := range side * side {
			plan.Pix[i] = c.step * (c.fills[i/side/evidence.PlanCell*4+i%side/evidence.PlanCell] - 'a')
		}
		g := rulefit.GridSigns{Size: 4, Signs: make([]evidence.Signs, 16)}
		for i := range g.Signs {
			g.Signs[i] = evidence.Signs{Region: borders(boxes, i), Diagonal: -sure, Caged: -sure, HasSum: -sure}
			for side, odds := range g.Signs[i].Region {
				g.Signs[i].Region[side] = min(odds, c.boxes)
			}
		}
		if got := g.WithSigns(g.Signs, plan).Guesses("")[0].Rules.Describe().Regions; got != c.want {
			t.Errorf("%s gives the regions %q", c.name, got)
		}
	}
}
