package rules_test

import (
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

func TestDigitsAsText(t *testing.T) {
	digits, err := rules.ParseDigits("0.19aG")
	if err != nil || !slices.Equal(digits, rules.Digits{0, 0, 1, 9, 10, 16}) || digits.String() != "..19AG" || digits.Count() != 4 {
		t.Errorf("got %v, %v", digits, err)
	}
	_, err = rules.ParseDigits("12H")
	wantError(t, err, "character 3 is 'H'")
}

func TestSet(t *testing.T) {
	if s := rules.SetOf(16, 2, 1); s.String() != "12G" || s.Len() != 3 || !s.Has(16) || s.Has(3) {
		t.Errorf("got %v", s)
	}
}

func TestCellNames(t *testing.T) {
	c, err := rules.ParseCell("r12c3")
	if err != nil || c != (rules.Cell{Row: 11, Col: 2}) || c.String() != "r12c3" || rules.Classic().Index(c) != -1 {
		t.Errorf("got %v, %v", c, err)
	}
	for _, name := range []string{"", "1c1", "r1", "r0c1", "r1c0", "r1c256", "r-1c1", "r1c1 "} {
		_, err := rules.ParseCell(name)
		wantError(t, err, "not a cell")
	}
}

func TestSymbols(t *testing.T) {
	for symbols, want := range map[string]string{"": "G", "hex": "F", "numbers": "16"} {
		if got := mustParse(t, `{"size":16,"symbols":"`+symbols+`"}`).Symbol(16); got != want {
			t.Errorf("symbols %q print 16 as %s, want %s", symbols, got, want)
		}
	}
}
