package varianttest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Marks returns up to so many constraints of a kind that has cells, which a solution obeys. They share no cell with
// each other or with the taken ones, to which they are added. Marks on edges only share no edge.
func Marks(random *rand.Rand, r *rules.Rules, solution rules.Digits, kind rules.Kind, count int, taken map[[2]int]bool) (marks []rules.ConstraintDescription) {
	const triesEach = 60
	for try := 0; len(marks) < count && try < triesEach*count; try++ {
		cells := randomCells(random, r, solution, kind)
		keys := [][2]int{{slices.Min(cells), slices.Max(cells)}}
		if kind.Form() != rules.Edge {
			keys = nil
			for _, i := range cells {
				keys = append(keys, [2]int{i, i})
			}
		}
		isLongEnough := len(cells) >= map[rules.Form]int{rules.Line: 3, rules.Edge: 2, rules.Area: 3}[kind.Form()]
		if isLongEnough && !slices.ContainsFunc(keys, func(key [2]int) bool { return taken[key] }) && obeys(kind, digitsAt(r, solution, r.Cells(cells)), r.Size()) {
			for _, key := range keys {
				taken[key] = true
			}
			marks = append(marks, rules.ConstraintDescription{Kind: kind, Cells: r.Cells(cells)})
		}
	}
	return marks
}

// randomCells walks from cell to cell, and returns the longest start of its way that a kind allows.
func randomCells(random *rand.Rand, r *rules.Rules, solution rules.Digits, kind rules.Kind) []int {
	length := map[rules.Form]int{rules.Each: 1, rules.Edge: 2, rules.Area: r.Size(), rules.Line: 3 + random.IntN(5)}[kind.Form()]
	allows := func(cells []int) bool { return obeys(kind, digitsAt(r, solution, r.Cells(cells)), r.Size()) }
	cells := []int{random.IntN(r.Len())}
	for len(cells) < length {
		next := neighbours(r, cells[len(cells)-1])
		if kind.Form() == rules.Line && random.IntN(2) == 0 {
			next = append(next, cornerNeighbours(r, cells[len(cells)-1])...)
		}
		next = slices.DeleteFunc(next, func(i int) bool {
			return slices.Contains(cells, i) || (neighbourly[kind] != nil || kind == rules.Extra) && !allows(append(slices.Clip(cells), i))
		})
		if len(next) == 0 {
			break
		}
		cells = append(cells, next[random.IntN(len(next))])
	}
	for len(cells) > 1 && !allows(cells) {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func cornerNeighbours(r *rules.Rules, cell int) (around []int) {
	c := r.Cell(cell)
	for _, row := range []uint8{c.Row - 1, c.Row + 1} {
		for _, col := range []uint8{c.Col - 1, c.Col + 1} {
			if i := r.Index(rules.Cell{Row: row, Col: col}); i >= 0 {
				around = append(around, i)
			}
		}
	}
	return around
}

// Mixed returns rules with some of the listed kinds that a solution obeys. Now and then they have a mark in
// every place that fits it, and say that all are shown.
func Mixed(tb testing.TB, random *rand.Rand, r *rules.Rules, solution rules.Digits) *rules.Rules {
	tb.Helper()
	d, taken := r.Describe(), map[[2]int]bool{}
	for _, kind := range rules.ListedKinds() {
		switch turn := random.IntN(12); {
		case kind.Form() == rules.Everywhere:
		case turn == 0 && kind.Form() == rules.Edge && kind != rules.Greater:
			d.AllShown, d.Constraints = append(d.AllShown, kind), append(d.Constraints, EveryMark(r, solution, kind)...)
		case turn < 4:
			d.Constraints = append(d.Constraints, Marks(random, r, solution, kind, 1+turn, taken)...)
		}
	}
	return Puzzle{Description: d}.Rules(tb)
}

// EveryMark returns one of a kind on each edge where a solution allows it.
func EveryMark(r *rules.Rules, solution rules.Digits, kind rules.Kind) (marks []rules.ConstraintDescription) {
	for i := range r.Len() {
		for _, j := range neighbours(r, i) {
			if cells := r.Cells([]int{i, j}); (i < j || kind == rules.Greater) && obeys(kind, digitsAt(r, solution, cells), r.Size()) {
				marks = append(marks, rules.ConstraintDescription{Kind: kind, Cells: cells})
			}
		}
	}
	return marks
}
