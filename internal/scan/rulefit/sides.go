package rulefit

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// A side lies between two cells.
type side struct {
	cells [2]int
	odds  float64 // that it is a border
}

// parts reports whether just one of the side's cells is among some.
func (s side) parts(cells []int) bool {
	return slices.Contains(cells, s.cells[0]) != slices.Contains(cells, s.cells[1])
}

// names returns which side of each of its two cells it is.
func (s side) names() (ofFirst, ofSecond int) {
	if s.cells[1] == s.cells[0]+1 {
		return evidence.Right, evidence.Left
	}
	return evidence.Bottom, evidence.Top
}

func (s side) beyond(c int) int { return s.cells[0] + s.cells[1] - c }

// sides returns all the inner ones, with the mean of what their two cells say.
func (g GridSigns) sides(sign func(*evidence.Signs) [4]float64) (all []side) {
	add := func(a, b, ofA, ofB int) {
		all = append(all, side{[2]int{a, b}, bounded((sign(&g.Signs[a])[ofA] + sign(&g.Signs[b])[ofB]) / 2)})
	}
	for c := range g.Signs {
		if c%g.Size < g.Size-1 {
			add(c, c+1, evidence.Right, evidence.Left)
		}
		if c+g.Size < len(g.Signs) {
			add(c, c+g.Size, evidence.Bottom, evidence.Top)
		}
	}
	return all
}

func bounded(odds float64) float64 { return min(max(odds, -surest), surest) }

// borderSides are a grid's sides of one kind. The first choices of a search say which of them are borders.
type borderSides struct {
	inner  []side
	ofCell [][]int // indexes in inner
}

func newFence(cells int, sides []side) borderSides {
	f := borderSides{sides, make([][]int, cells)}
	for i, s := range sides {
		for _, c := range s.cells {
			f.ofCell[c] = append(f.ofCell[c], i)
		}
	}
	return f
}

func (f borderSides) odds() []float64 {
	odds := make([]float64, len(f.inner))
	for i, s := range f.inner {
		odds[i] = s.odds
	}
	return odds
}

// pieces returns the cells that hang together between borders, each piece in ascending order.
func (f borderSides) pieces(isBorder []bool) (all [][]int) {
	taken, cells := make([]bool, len(f.ofCell)), make([]int, 0, len(f.ofCell))
	for first := range taken {
		if taken[first] {
			continue
		}
		start := len(cells)
		cells, taken[first] = append(cells, first), true
		for at := start; at < len(cells); at++ {
			for _, i := range f.ofCell[cells[at]] {
				if next := f.inner[i].beyond(cells[at]); !isBorder[i] && !taken[next] {
					cells, taken[next] = append(cells, next), true
				}
			}
		}
		slices.Sort(cells[start:])
		all = append(all, cells[start:len(cells):len(cells)])
	}
	return all
}

// around returns the sides within a piece, and those on its outline.
func (f borderSides) around(piece []int) (inner, outline []int) {
	for _, c := range piece {
		for _, i := range f.ofCell[c] {
			if f.inner[i].parts(piece) {
				outline = append(outline, i)
			} else if f.inner[i].cells[0] == c {
				inner = append(inner, i)
			}
		}
	}
	return inner, outline
}

// looseEnd returns the inner sides of a piece if one of them is a border, which then parts nothing.
func (f borderSides) looseEnd(piece []int, isBorder []bool) []int {
	const fewestInRing = 4
	if len(piece) < fewestInRing {
		return nil
	}
	if inner, _ := f.around(piece); slices.ContainsFunc(inner, func(i int) bool { return isBorder[i] }) {
		return inner
	}
	return nil
}
