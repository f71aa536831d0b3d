// Package rules is the vocabulary of Sudoku: cells, digits, and the groups of
// cells in which no digit repeats.
//
// Every kind of Sudoku is one [Rules] value. A classic has rows, columns and
// boxes, a jigsaw has regions in place of the boxes, and diagonals, windows and
// the cages of a Killer are further groups on top of either.
//
// A cell has an index, from 0 in reading order, by which [Digits] and groups
// know it, and a [Cell], by which people do. [Rules.Cell] and [Rules.Index]
// convert, so that no other code need assume that the grid is a full square.
package rules

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
)

// The limits of a grid's size, which is its number of digits.
const (
	MinSize = 4
	MaxSize = 16
)

// Rules are the groups of one puzzle. They never change, so they may be shared.
// The slices that their methods return must not be changed either.
type Rules struct {
	size             int
	boxRows, boxCols int // 0 for a jigsaw
	symbols          Symbols
	regions          []uint8 // the box or region of each cell
	groups           []Group
	peers            [][]int
}

var classic, _ = Boxes(3, 3)

// Classic returns the rules of the ordinary 9×9 Sudoku.
func Classic() *Rules { return classic }

// Boxes returns the rules of a grid whose boxes have so many rows and columns.
func Boxes(rows, cols int) (*Rules, error) {
	size := rows * cols
	if min(rows, cols) < 2 || max(rows, cols, size) > MaxSize {
		return nil, fmt.Errorf("a box of %d×%d cells makes no Sudoku; it needs two rows, two columns and at most %d cells", rows, cols, MaxSize)
	}
	regions := make([]uint8, size*size)
	for i := range regions {
		regions[i] = uint8(i/size/rows*rows + i%size/cols)
	}
	r := newRules(size, regions, Box)
	r.boxRows, r.boxCols = rows, cols
	return r, nil
}

// OfSize returns the rules with the usual boxes for a size: as square as they
// can be, and wider than high.
func OfSize(size int) (*Rules, error) {
	if size == classic.size {
		return classic, nil
	}
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("the size is %d, but must be from %d to %d", size, MinSize, MaxSize)
	}
	for rows := int(math.Sqrt(float64(size))); rows > 1; rows-- {
		if size%rows == 0 {
			return Boxes(rows, size/rows)
		}
	}
	return nil, fmt.Errorf("a %d×%[1]d grid cannot have boxes, so it needs jigsaw regions", size)
}

// Jigsaw returns the rules of a grid in which the cells with the same label form a region.
func Jigsaw(labels []uint8) (*Rules, error) {
	size := int(math.Sqrt(float64(len(labels))))
	if size*size != len(labels) || size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("the regions cover %d cells, which is no square from %d×%[2]d to %d×%[3]d", len(labels), MinSize, MaxSize)
	}
	var order []uint8
	regions := make([]uint8, len(labels))
	for i, label := range labels {
		if !slices.Contains(order, label) {
			if n := countOf(labels, label); n != size {
				return nil, fmt.Errorf("the region at %v has %d cells, not %d", Cell{uint8(i / size), uint8(i % size)}, n, size)
			}
			order = append(order, label)
		}
		regions[i] = uint8(slices.Index(order, label))
	}
	return newRules(size, regions, Region), nil
}

func countOf(labels []uint8, label uint8) (n int) {
	for _, other := range labels {
		if other == label {
			n++
		}
	}
	return n
}

func newRules(size int, regions []uint8, regionKind Kind) *Rules {
	r := &Rules{size: size, regions: regions}
	for _, kind := range []Kind{Row, Column, regionKind} {
		for range size {
			r.groups = append(r.groups, Group{Kind: kind, Cells: make([]int, 0, size)})
		}
	}
	for i, region := range regions {
		for _, g := range []int{i / size, size + i%size, 2*size + int(region)} {
			r.groups[g].Cells = append(r.groups[g].Cells, i)
		}
	}
	r.findPeers()
	return r
}

// With returns the rules with more groups: cages, all of [Rules.Diagonals], or
// all of [Rules.Windows]. The error says why they make no sense.
func (r *Rules) With(extra ...Group) (*Rules, error) {
	if len(extra) == 0 {
		return r, nil
	}
	with := *r
	with.groups = slices.Clip(r.groups)
	for _, g := range extra {
		g.Cells = slices.Sorted(slices.Values(g.Cells))
		if err := r.checkExtra(g); err != nil {
			return nil, err
		}
		if g.Kind == Cage || !slices.ContainsFunc(with.groups, g.equals) {
			with.groups = append(with.groups, g)
		}
	}
	windows, _ := r.Windows() // a size without windows has got none
	for kind, all := range map[Kind][]Group{Diagonal: r.Diagonals(), Window: windows} {
		if n := len(with.OfKind(kind)); n != 0 && n != len(all) {
			return nil, fmt.Errorf("the rules take all %d %ss or none", len(all), kind)
		}
	}
	if err := with.checkCages(); err != nil {
		return nil, err
	}
	with.findPeers()
	return &with, nil
}

// findPeers merges the groups of each cell as sets of bits, which puts its peers
// in order without sorting. A list of variants builds new rules for every puzzle.
func (r *Rules) findPeers() {
	const wordBits = 64
	words := (r.Len() + wordBits - 1) / wordBits
	sees, members, pairs := make([]uint64, r.Len()*words), make([]uint64, words), 0
	for _, g := range r.groups {
		clear(members)
		for _, i := range g.Cells {
			members[i/wordBits] |= 1 << (i % wordBits)
		}
		for _, i := range g.Cells {
			for w, word := range members {
				sees[i*words+w] |= word
			}
			sees[i*words+i/wordBits] &^= 1 << (i % wordBits)
		}
		pairs += len(g.Cells) * (len(g.Cells) - 1)
	}
	all := make([]int, 0, pairs)
	r.peers = make([][]int, r.Len())
	for i := range r.peers {
		for w, word := range sees[i*words:][:words] {
			for ; word != 0; word &= word - 1 {
				all = append(all, w*wordBits+bits.TrailingZeros64(word))
			}
		}
		r.peers[i], all = slices.Clip(all), all[len(all):]
	}
}

// Size returns the number of digits, which is also that of rows and of columns.
func (r *Rules) Size() int { return r.size }

// Len returns the number of cells.
func (r *Rules) Len() int { return len(r.regions) }

// Box returns the rows and columns of a box, or zeros for a jigsaw.
func (r *Rules) Box() (rows, cols int) { return r.boxRows, r.boxCols }

// Region returns the box or jigsaw region of a cell, from 0 in reading order.
func (r *Rules) Region(i int) int { return int(r.regions[i]) }

// Groups returns the rows, the columns, the boxes or regions, and then the extra groups.
func (r *Rules) Groups() []Group { return r.groups }

// OfKind returns the groups of one kind.
func (r *Rules) OfKind(kind Kind) (groups []Group) {
	for _, g := range r.groups {
		if g.Kind == kind {
			groups = append(groups, g)
		}
	}
	return groups
}

// Peers returns the other cells that share a group with a cell, in ascending order.
func (r *Rules) Peers(i int) []int { return r.peers[i] }

// IsClassic reports whether these are the rules of [Classic].
func (r *Rules) IsClassic() bool {
	return r.boxRows == classic.boxRows && r.boxCols == classic.boxCols && len(r.groups) == len(classic.groups) && r.symbols == ""
}

// Cell returns the cell with an index.
func (r *Rules) Cell(i int) Cell { return Cell{uint8(i / r.size), uint8(i % r.size)} }

// Cells returns the cells with some indexes.
func (r *Rules) Cells(indexes []int) (cells []Cell) {
	for _, i := range indexes {
		cells = append(cells, r.Cell(i))
	}
	return cells
}

// Index returns the index of a cell, or -1 if the grid has no such cell.
func (r *Rules) Index(c Cell) int {
	if int(max(c.Row, c.Col)) >= r.size {
		return -1
	}
	return int(c.Row)*r.size + int(c.Col)
}
