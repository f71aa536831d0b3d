package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/english"
)

func (s digitSet) String() string { return english.List(slices.Collect(s.all())) }
func (s cellSet) String() string  { return english.List(s.list()) }

// rulesOut words a removal, as in "That rules out 2 and 5 in r1c1; 7 in r1c2
// and r1c3." Digits that leave the same cells are named together.
func rulesOut(removes []Candidate) string {
	var cellsOf [10]cellSet
	for _, c := range removes {
		cellsOf[c.Digit] = cellsOf[c.Digit].or(cellOf(c.Cell))
	}
	var order []cellSet
	digitsOf := map[cellSet]digitSet{}
	for digit, cells := range cellsOf {
		if !cells.empty() && digitsOf[cells] == 0 {
			order = append(order, cells)
		}
		digitsOf[cells] |= digitOf(digit)
	}
	parts := make([]string, len(order))
	for i, cells := range order {
		parts[i] = fmt.Sprintf("%v in %v", digitsOf[cells], cells)
	}
	return "That rules out " + strings.Join(parts, "; ") + "."
}
