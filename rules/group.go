package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// A Kind says what sort of group some cells form.
type Kind string

// The kinds of a [Group].
const (
	Row      Kind = "row"
	Column   Kind = "column"
	Box      Kind = "box"
	Region   Kind = "region" // of a jigsaw, in place of a box
	Diagonal Kind = "diagonal"
	Window   Kind = "window" // of a Windoku
	Cage     Kind = "cage"   // of a Killer
)

// A Group is some cells in which no digit repeats. Every kind but a cage has as
// many cells as there are digits, and so holds each digit once.
type Group struct {
	Kind  Kind
	Cells []int // indexes, in ascending order
	Sum   int   // of a cage's digits; 0 for the other kinds
}

// Diagonals returns the two groups that Sudoku X adds, for [Rules.With].
func (r *Rules) Diagonals() []Group {
	falling := Group{Kind: Diagonal, Cells: make([]int, 0, r.size)}
	rising := Group{Kind: Diagonal, Cells: make([]int, 0, r.size)}
	for row := range r.size {
		falling.Cells = append(falling.Cells, row*r.size+row)
		rising.Cells = append(rising.Cells, row*r.size+r.size-1-row)
	}
	return []Group{falling, rising}
}

// Windows returns the groups that Windoku adds, for [Rules.With]: squares that
// keep one cell from the border and from each other.
func (r *Rules) Windows() ([]Group, error) {
	side := int(math.Sqrt(float64(r.size)))
	if side*side != r.size {
		return nil, fmt.Errorf("a %d×%[1]d grid has no windows; they need a size of 4, 9 or 16", r.size)
	}
	var windows []Group
	for top := 1; top+side < r.size; top += side + 1 {
		for left := 1; left+side < r.size; left += side + 1 {
			window := Group{Kind: Window, Cells: make([]int, 0, r.size)}
			for i := range r.size {
				window.Cells = append(window.Cells, (top+i/side)*r.size+left+i%side)
			}
			windows = append(windows, window)
		}
	}
	return windows, nil
}

// checkExtra says why a group, with its cells in order, cannot be added to the rules.
func (r *Rules) checkExtra(g Group) error {
	var possible []Group
	switch g.Kind {
	case Cage:
		return r.checkCage(g)
	case Diagonal:
		possible = r.Diagonals()
	case Window:
		possible, _ = r.Windows() // none are possible then
	}
	if g.Sum != 0 || !slices.ContainsFunc(possible, g.equals) {
		return fmt.Errorf("this %s cannot be added; the rules take only their diagonals, their windows and cages", g.Kind)
	}
	return nil
}

func (g Group) equals(other Group) bool {
	return g.Kind == other.Kind && g.Sum == other.Sum && slices.Equal(g.Cells, other.Cells)
}

func (r *Rules) checkCage(cage Group) error {
	n := len(cage.Cells)
	if n == 0 {
		return errors.New("a cage has no cells")
	}
	if cage.Cells[0] < 0 || cage.Cells[n-1] >= r.Len() {
		return fmt.Errorf("a cage has a cell outside the %d×%[1]d grid", r.size)
	}
	at := r.Cell(cage.Cells[0])
	least, most := n*(n+1)/2, n*(2*r.size-n+1)/2
	switch {
	case len(slices.Compact(slices.Clone(cage.Cells))) < n:
		return fmt.Errorf("the cage at %v names a cell twice", at)
	case n > r.size:
		return fmt.Errorf("the cage at %v has %d cells, but there are only %d digits to fill it", at, n, r.size)
	case cage.Sum < least || cage.Sum > most:
		return fmt.Errorf("the cage at %v has the impossible sum %d; its cells can add up to %d at least and %d at most", at, cage.Sum, least, most)
	}
	return nil
}

// checkCages says why cages that each make sense do not do so together.
func (r *Rules) checkCages() error {
	caged, covered, total := make([]bool, r.Len()), 0, 0
	for _, cage := range r.OfKind(Cage) {
		for _, i := range cage.Cells {
			if caged[i] {
				return fmt.Errorf("two cages overlap in %v", r.Cell(i))
			}
			caged[i] = true
		}
		covered, total = covered+len(cage.Cells), total+cage.Sum
	}
	if want := r.Len() * (r.size + 1) / 2; covered == r.Len() && total != want {
		return fmt.Errorf("the cages cover the grid, so their sums must total %d, but they total %d", want, total)
	}
	return nil
}
