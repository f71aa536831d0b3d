package rules

import (
	"fmt"
	"slices"
)

// This file lays several grids over each other, as in a Samurai.

// The limits of overlapping grids: their number, and the rows or columns that they span together.
const (
	MaxGrids = 16
	MaxSpan  = 99
)

// A Layout is a well-known way to overlap 9×9 grids.
type Layout struct {
	Name  string
	Grids []Cell // the top left cell of each, in reading order
}

// Layouts returns the well-known ones, the Samurai first.
func Layouts() []Layout {
	return []Layout{
		{"Samurai", []Cell{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
		{"Twin", []Cell{{0, 0}, {6, 6}}},
		{"Sohei", []Cell{{0, 6}, {6, 0}, {6, 12}, {12, 6}}},
		{"Windmill", []Cell{{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}}},
		{"Butterfly", []Cell{{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
		{"Flower", []Cell{{0, 3}, {3, 0}, {3, 3}, {3, 6}, {6, 3}}},
	}
}

var oneGrid = []Cell{{}}

// Grids returns the top left cell of each grid, in reading order. Most puzzles have one.
func (r *Rules) Grids() []Cell {
	if r.grids == nil {
		return oneGrid
	}
	return r.grids
}

// Overlaps reports whether the cells are any others than those of one square grid.
func (r *Rules) Overlaps() bool { return r.grids != nil }

// GridHolds reports whether a cell lies in the grid that has some top left cell.
func (r *Rules) GridHolds(grid, c Cell) bool {
	return c.Row >= grid.Row && c.Col >= grid.Col && int(max(c.Row-grid.Row, c.Col-grid.Col)) < r.size
}

// GridName says where a grid lies among the others, as in "the top left grid".
func (r *Rules) GridName(grid Cell) string {
	if place, ok := placeAmong(grid, r.Grids()); ok {
		return "the " + place + " grid"
	}
	return fmt.Sprintf("the grid from %v to %v", grid, r.Cell(r.moved(grid, r.size-1, r.size-1)))
}

// overlapping returns grids of a size with their rows and columns, and no boxes yet.
func overlapping(size int, grids []Cell) (*Rules, error) {
	if len(grids) > MaxGrids {
		return nil, fmt.Errorf("there are %d grids, but at most %d may overlap", len(grids), MaxGrids)
	}
	r := &Rules{size: size, grids: slices.SortedFunc(slices.Values(grids), Cell.Compare)}
	width, height := 0, 0
	for i, grid := range r.grids {
		if i > 0 && grid == r.grids[i-1] {
			return nil, fmt.Errorf("two grids start at %v", grid)
		}
		width, height = max(width, int(grid.Col)+size), max(height, int(grid.Row)+size)
	}
	if max(width, height) > MaxSpan {
		return nil, fmt.Errorf("the grids span %d×%d cells, but at most %d either way", height, width, MaxSpan)
	}
	r.geometry = newGeometry(width, height, func(c Cell) bool {
		return slices.ContainsFunc(r.grids, func(grid Cell) bool { return r.GridHolds(grid, c) })
	})
	r.constraints = slices.Concat(r.inEachGrid(Row, r.blocks(1, size, 0)...), r.inEachGrid(Column, r.blocks(size, 1, 0)...))
	return r, nil
}

// withAreas completes overlapping grids with their boxes or regions.
func (r *Rules) withAreas(areas []Constraint) *Rules {
	r.constraints, r.regions = append(r.constraints, areas...), make([]int, r.Len())
	for n, area := range slices.Backward(areas) {
		for _, i := range area.Cells {
			r.regions[i] = n
		}
	}
	return r.lowered()
}

// patches returns a region for each patch of one letter. Overlapping grids may have more regions than there are letters.
func (r *Rules) patches(letters string) (regions []Constraint) {
	taken := make([]bool, r.Len())
	for first := range taken {
		var cells []int
		for next := []int{first}; len(next) > 0; next = next[1:] {
			if i := next[0]; !taken[i] && letters[i] == letters[first] {
				taken[i], cells, next = true, append(cells, i), append(next, r.beside(i)...)
			}
		}
		if cells != nil {
			regions = append(regions, Constraint{Kind: Region, Cells: slices.Sorted(slices.Values(cells))})
		}
	}
	return regions
}

// beside returns the cells that share an edge with one.
func (r *Rules) beside(i int) []int {
	c := r.Cell(i)
	return slices.DeleteFunc([]int{r.moved(c, -1, 0), r.moved(c, 0, -1), r.moved(c, 0, 1), r.moved(c, 1, 0)}, func(other int) bool { return other < 0 })
}

// regionLetters is the reverse of [Rules.patches]. Each region takes the first letter that is free: in
// one grid that is the next, and in several one that no region beside it has.
func (r *Rules) regionLetters() string {
	letters := make([]byte, r.Len())
	for n, region := range r.OfKind(Region) {
		letter := byte('a' + n)
		if r.Overlaps() {
			var near []byte
			for _, i := range region.Cells {
				for _, other := range r.beside(i) {
					near = append(near, letters[other])
				}
			}
			for letter = 'a'; slices.Contains(near, letter); {
				letter++
			}
		}
		for _, i := range region.Cells {
			letters[i] = letter
		}
	}
	return string(letters)
}

// GridsCovering returns the grids of a size that have just some cells between them, which are in reading order: those
// of a well-known layout, or else all that fit and start on the corner of a box. It fails if those leave a cell out, or if
// one of them adds none, since the cells then do not tell whether it counts.
func GridsCovering(cells []Cell, size int) (grids []Cell, ok bool) {
	plain, err := OfSize(size)
	if err != nil {
		return nil, false
	}
	for _, l := range Layouts() {
		if known, _ := overlapping(size, l.Grids); size == ClassicSize && slices.Equal(known.cells, cells) {
			return l.Grids, true
		}
	}
	covers := make(map[Cell]int, len(cells)) // how many grids have each
	for _, c := range cells {
		covers[c] = 0
	}
	cellsOf := func(grid Cell) (all []Cell) {
		for _, c := range plain.cells {
			all = append(all, Cell{grid.Row + c.Row, grid.Col + c.Col})
		}
		return all
	}
	isMissing := func(c Cell) bool { _, exists := covers[c]; return !exists }
	for _, corner := range cells {
		if int(corner.Row)%plain.boxRows == 0 && int(corner.Col)%plain.boxCols == 0 && !slices.ContainsFunc(cellsOf(corner), isMissing) {
			grids = append(grids, corner)
			for _, c := range cellsOf(corner) {
				covers[c]++
			}
		}
	}
	addsNone := func(grid Cell) bool {
		return !slices.ContainsFunc(cellsOf(grid), func(c Cell) bool { return covers[c] == 1 })
	}
	return grids, grids != nil && !slices.ContainsFunc(cells, func(c Cell) bool { return covers[c] == 0 }) && !slices.ContainsFunc(grids, addsNone)
}
