package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

func TestEachAnswerToADoubtChangesJustItsPart(t *testing.T) {
	r, err := rules.Classic().With(
		rules.Constraint{Kind: rules.Thermo, Cells: []int{0, 1, 2}}, rules.Constraint{Kind: rules.Renban, Cells: []int{9, 10, 11, 12}}, rules.Constraint{Kind: rules.Double, Cells: []int{18, 19}},
	)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		kind   rules.PartKind
		cells  []int
		answer string
		want   []string
	}{
		{rules.PartLink, []int{2, 3}, "It runs there", []string{"double[18 19]", "renban[9 10 11 12]", "thermo[0 1 2 3]"}},
		{rules.PartLink, []int{1, 2}, "It does not", []string{"double[18 19]", "renban[9 10 11 12]", "thermo[0 1]"}},
		{rules.PartLink, []int{10, 11}, "It does not", []string{"double[18 19]", "renban[11 12]", "renban[9 10]", "thermo[0 1 2]"}},
		{rules.PartSide, []int{18, 19}, "No mark", []string{"renban[9 10 11 12]", "thermo[0 1 2]"}},
		{rules.PartSide, []int{18, 19}, "r3c2 is greater", []string{"greater[19 18]", "renban[9 10 11 12]", "thermo[0 1 2]"}},
		{rules.PartLines, []int{9}, "Whispers", []string{"double[18 19]", "thermo[0 1 2]", "whisper[9 10 11 12]"}},
	} {
		var got []string
		for _, answer := range (rules.Part{Kind: test.kind, Cells: r.Cells(test.cells)}).Answers(r) {
			for _, c := range answer.Rules.Extras() {
				if answer.Label == test.answer {
					got = append(got, fmt.Sprintf("%s%v", c.Kind, c.Cells))
				}
			}
		}
		if slices.Sort(got); !slices.Equal(got, test.want) {
			t.Errorf("%q gives %v, want %v", test.answer, got, test.want)
		}
	}
}
