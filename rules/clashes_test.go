package rules_test

import (
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

func TestClashes(t *testing.T) {
	r := mustParse(t, `{"size":4,"diagonals":true,"cages":[{"sum":7,"cells":["r1c2","r1c3","r2c3"]}]}`)
	for _, test := range []struct {
		name, grid string
		want       []int
	}{
		{"empty", "................", nil},
		{"row", "............1.1.", []int{12, 14}},
		{"column", "1.......1.......", []int{0, 8}},
		{"box", "........3....3..", []int{8, 13}},
		{"diagonal", "2..............2", []int{0, 15}},
		{"repeat in a cage", ".2....2.........", []int{1, 6}},
		{"sum within reach", ".4..............", nil},
		{"sum that needs a repeat", ".3..............", []int{1}},
		{"sum met", ".12...4.........", nil},
		{"sum missed", ".12...3.........", []int{1, 2, 6}},
	} {
		digits, err := rules.ParseDigits(test.grid)
		if got := r.Clashes(digits); err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, %v; want %v", test.name, got, err, test.want)
		}
	}
}

func TestFit(t *testing.T) {
	r := mustParse(t, `{"size":4}`)
	wantError(t, r.Fit(make(rules.Digits, 15)), "16 cells, not 15")
	wantError(t, r.Fit(rules.Digits{15: 5}), "r4c4 holds 5")
	if err := r.Fit(rules.Digits{15: 4}); err != nil {
		t.Error(err)
	}
}
