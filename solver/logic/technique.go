package logic

import (
	"cmp"
	"slices"
)

// A technique looks for one kind of pattern.
type technique struct {
	name       string
	difficulty Difficulty
	rating     float64                 // on Sukaku Explainer's scale, at its shortest
	find       func(*board) []*finding // the patterns that make progress
}

// sized picks one technique from a family that differs only in size.
func sized(family func(*board, int) []*finding, size int) func(*board) []*finding {
	return func(b *board) []*finding { return family(b, size) }
}

// shortest sorts findings by length, and keeps those that are up to half as long
// again as the first: one of them may give a digit where the first does not.
func shortest(found []*finding) []*finding {
	slices.SortStableFunc(found, func(f, g *finding) int { return cmp.Compare(f.length, g.length) })
	most := found[0].length * 3 / 2
	return slices.DeleteFunc(found, func(f *finding) bool { return f.length > most })
}
