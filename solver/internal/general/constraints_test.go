package general

import (
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/varianttest"
	"github.com/sudokuscan/sudokuscan/rules"
)

// rowCages returns cages along the first row, each of two cells.
func rowCages(sums ...int) (cages []rules.CageDescription) {
	for i, sum := range sums {
		cages = append(cages, rules.CageDescription{Sum: sum, Cells: []rules.Cell{{Col: uint8(2 * i)}, {Col: uint8(2*i + 1)}}})
	}
	return cages
}

// None of these sparse grids has a solution. It takes an implied constraint to
// see that without a guess.
func TestImpliedConstraintsFindContradictions(t *testing.T) {
	for name, test := range map[string]struct {
		rules rules.Description
		rows  []string // the start of each
	}{
		"three digits for two cells": {
			rules.Description{Size: 16},
			[]string{"....123", "........123", "............123", "..45"},
		},
		"a row whose cages lack 1": {rules.Description{Size: 16, Cages: rowCages(17, 17, 17, 17, 17, 17, 17, 16)}, nil},
		"a repeat in the house between two windows": {
			rules.Description{Size: 9, Windows: true},
			[]string{"", "1", "....1"},
		},
		"leftovers that differ": {
			rules.Description{Size: 9, Regions: "aaabbbcccaaabbbcccaadbbbcccaddeeefffdddeeefffdddeeefffggghhhiiiggghhhiiiggghhhiii"},
			[]string{"", "", "..1", "2"},
		},
	} {
		r := varianttest.Puzzle{Description: test.rules}.Rules(t)
		var text strings.Builder
		for _, row := range test.rows {
			text.WriteString(row + strings.Repeat(".", r.Size()-len(row)))
		}
		givens, err := rules.ParseDigits(text.String() + strings.Repeat(".", r.Len()-text.Len()))
		if err != nil {
			t.Fatal(err)
		}
		b := newBoard(r.Primitives(), givens)
		if b.add(b.stated()); !b.propagate() {
			t.Errorf("%s: the stated constraints are enough, so this tests nothing", name)
		}
		if b.add(b.implied()); b.propagate() {
			t.Errorf("%s: no contradiction", name)
		}
	}
}
