package rules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

// described holds rules of every kind, as [rules.Rules.Describe] writes them.
var described = []string{
	`{"size":9,"box":[3,3]}`,
	`{"size":6,"box":[3,2],"diagonals":true}`,
	`{"size":9,"box":[3,3],"windows":true}`,
	`{"size":4,"regions":"aaababbbccddccdd","diagonals":true,"windows":true}`,
	`{"size":4,"box":[2,2],"cages":[{"sum":7,"cells":["r2c2","r3c3"]},{"sum":1,"cells":["r4c4"]}]}`,
	`{"size":12,"box":[3,4],"symbols":"numbers"}`,
	`{"size":16,"box":[4,4],"diagonals":true,"windows":true,"symbols":"hex"}`,
}

func parse(text string) (*rules.Rules, error) {
	var d rules.Description
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		return nil, err
	}
	return d.Rules()
}

func mustParse(t *testing.T, text string) *rules.Rules {
	t.Helper()
	r, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

func TestDescribeRoundTrip(t *testing.T) {
	tests := map[string]string{
		`{"size":6}`:                              `{"size":6,"box":[2,3]}`,
		`{"size":9,"symbols":"numbers"}`:          `{"size":9,"box":[3,3]}`,
		`{"size":4,"regions":"zzz1z111xxAAxxAA"}`: `{"size":4,"regions":"aaababbbccddccdd"}`,
	}
	for _, text := range described {
		tests[text] = text
	}
	for text, want := range tests {
		if got, err := json.Marshal(mustParse(t, text).Describe()); string(got) != want {
			t.Errorf("%s comes back as %s, %v", text, got, err)
		}
	}
}

func TestOnlyTheClassicIsClassic(t *testing.T) {
	for i, text := range described {
		if got := mustParse(t, text).IsClassic(); got != (i == 0) {
			t.Errorf("%s: IsClassic is %v", text, got)
		}
	}
}

func TestPeersShareAGroup(t *testing.T) {
	for _, text := range described {
		r := mustParse(t, text)
		for i := range r.Len() {
			var want []int
			for _, g := range r.Groups() {
				if slices.Contains(g.Cells, i) {
					want = append(want, g.Cells...)
				}
			}
			slices.Sort(want)
			want = slices.DeleteFunc(slices.Compact(want), func(other int) bool { return other == i })
			if !slices.Equal(r.Peers(i), want) {
				t.Fatalf("%s: the peers of %v are %v, want %v", text, r.Cell(i), r.Peers(i), want)
			}
		}
	}
}

func TestGroups(t *testing.T) {
	for _, test := range []struct {
		text  string
		kind  rules.Kind
		count int
		last  []int
	}{
		{`{"size":4}`, rules.Row, 4, []int{12, 13, 14, 15}},
		{`{"size":4}`, rules.Column, 4, []int{3, 7, 11, 15}},
		{`{"size":6}`, rules.Box, 6, []int{27, 28, 29, 33, 34, 35}},
		{`{"size":4,"regions":"aabbaabbcdddcccd"}`, rules.Region, 4, []int{9, 10, 11, 15}},
		{`{"size":4,"diagonals":true}`, rules.Diagonal, 2, []int{3, 6, 9, 12}},
		{`{"size":9,"windows":true}`, rules.Window, 4, []int{50, 51, 52, 59, 60, 61, 68, 69, 70}},
	} {
		groups := mustParse(t, test.text).OfKind(test.kind)
		if len(groups) != test.count || !slices.Equal(groups[test.count-1].Cells, test.last) {
			t.Errorf("%s has %v", test.text, groups)
		}
	}
}

func TestDescriptionErrorsNameTheCause(t *testing.T) {
	cages := func(list string) string { return `{"size":4,"cages":[` + list + `]}` }
	for _, test := range [][2]string{
		{`{"size":9,"antiknight":true}`, `"antiknight" is no rule`},
		{cages(`{"total":3,"cells":["r1c1"]}`), `"total" is no rule`},
		{`{"size":9,"constraints":[{"kind":"sandwich","cells":["r1c1"]}]}`, `the kind "sandwich" is not known`},
		{`{"size":3}`, "from 4 to 16"},
		{`{"size":17}`, "from 4 to 16"},
		{`{"size":7}`, "needs jigsaw regions"},
		{`{"size":6,"box":[2,2]}`, "whose product is the size"},
		{`{"size":6,"box":[6]}`, "two numbers"},
		{`{"size":6,"box":[1,6]}`, "two rows, two columns"},
		{`{"size":6,"box":[-2,-3]}`, "two rows, two columns"},
		{`{"size":4,"box":[2,2],"regions":"aaababbbccddccdd"}`, "both a box and regions"},
		{`{"size":4,"regions":"aaab"}`, "have 4 letters"},
		{`{"size":4,"regions":"aaababbbccddcddd"}`, "region at r3c1 has 3 cells, not 4"},
		{`{"size":6,"windows":true}`, "has no windows"},
		{`{"size":4,"symbols":"roman"}`, `symbols are "roman"`},
		{cages(`{"sum":3}`), "no cells"},
		{cages(`{"sum":3,"cells":["a1"]}`), `"a1" is not a cell`},
		{cages(`{"sum":3,"cells":["r1c5"]}`), "r1c5, which is outside"},
		{cages(`{"sum":3,"cells":["r1c1","r1c1"]}`), "names a cell twice"},
		{cages(`{"sum":12,"cells":["r1c1","r1c2","r1c3","r1c4","r2c1"]}`), "has 5 cells"},
		{cages(`{"sum":2,"cells":["r1c1","r1c2"]}`), "impossible sum 2"},
		{cages(`{"sum":8,"cells":["r1c1","r1c2"]}`), "3 at least and 7 at most"},
		{cages(`{"sum":3,"cells":["r1c1","r1c2"]},{"sum":1,"cells":["r1c2"]}`), "overlap in r1c2"},
	} {
		_, err := parse(test[0])
		wantError(t, err, test[1])
	}
}

func TestConstructorErrorsNameTheCause(t *testing.T) {
	_, err := rules.Jigsaw(make([]uint8, 17))
	wantError(t, err, "17 cells, which is no square")
	_, err = rules.Boxes(4, 5)
	wantError(t, err, "at most 16 cells")

	r := rules.Classic()
	var ones []rules.Group
	for i := range r.Len() {
		ones = append(ones, rules.Group{Kind: rules.Cage, Cells: []int{i}, Sum: 1})
	}
	for cause, extra := range map[string][]rules.Group{
		"must total 405, but they total 81": ones,
		"all 2 diagonals or none":           r.Diagonals()[:1],
		"this row cannot be added":          r.OfKind(rules.Row),
		"this window cannot be added":       {{Kind: rules.Window, Cells: r.Diagonals()[0].Cells}},
		"a cell outside the 9×9 grid":       {{Kind: rules.Cage, Cells: []int{81}, Sum: 1}},
	} {
		_, err := r.With(extra...)
		wantError(t, err, cause)
	}
}

func TestWithKeepsTheOriginalAndAddsNothingTwice(t *testing.T) {
	r := rules.Classic()
	with, err := r.With(slices.Repeat(r.Diagonals(), 2)...)
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Groups()) != 27 || len(r.Peers(0)) != 20 || len(with.Groups()) != 29 || len(with.Peers(0)) != 26 {
		t.Errorf("the original has %d groups, and the copy %d", len(r.Groups()), len(with.Groups()))
	}
}
