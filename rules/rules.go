// Package rules is the vocabulary of Sudoku: cells, digits, and the constraints on them.
//
// Every kind of Sudoku is one [Rules] value. A classic has rows, columns and
// boxes, a jigsaw has regions in place of the boxes, and diagonals, cages, thermos
// and the like are further constraints on top of either. A Samurai has several grids. Each [Kind] is
// one entry of a table, which lowers it to a few [Primitives].
//
// A cell has an index, from 0 in reading order, by which [Digits] and constraints
// know it, and a [Cell], by which people do. Rules.Cell and Rules.Index
// convert, so that no other code need assume that the grid is a full square.
package rules

import (
	"fmt"
	"math"
	"slices"
	"sync"
)

// The limits of a grid's size, which is its number of digits, and the measures of a classic.
const (
	MinSize      = 4
	MaxSize      = 16
	ClassicSize  = 9
	ClassicCells = ClassicSize * ClassicSize
)

// Rules are the cells and constraints of one puzzle. They never change, so they may be shared.
// The slices that their methods return must not be changed either.
type Rules struct {
	*geometry
	size             int
	boxRows, boxCols int // 0 for a jigsaw
	symbols          Symbols
	grids            []Cell // nil for one square grid
	regions          []int  // the box or region of each cell
	constraints      []Constraint

	primitives *Primitives
	peers      func() [][]int // worked out when first needed, since a list of variants has new rules for every puzzle

	// These are set in a draft that makes no sense.
	fault error
	draft *Description
}

var classic *Rules // made with the table of kinds

// Classic returns the rules of the ordinary 9×9 Sudoku.
func Classic() *Rules { return classic }

// Boxes returns the rules of a grid whose boxes have so many rows and columns.
func Boxes(rows, cols int) (*Rules, error) {
	switch {
	case min(rows, cols) < 2 || max(rows, cols, rows*cols) > MaxSize:
		return nil, fmt.Errorf("a box of %d×%d cells makes no Sudoku; it needs two rows, two columns and at most %d cells", rows, cols, MaxSize)
	case rows == classic.boxRows && cols == classic.boxCols:
		return classic, nil
	}
	return withBoxes(rows, cols), nil
}

func withBoxes(rows, cols int) *Rules {
	size := rows * cols
	boxes := make([]uint8, size*size)
	for i := range boxes {
		boxes[i] = uint8(i/size/rows*rows + i%size/cols)
	}
	r := newSquare(size, boxes, Box)
	r.boxRows, r.boxCols = rows, cols
	return r
}

// OfSize returns the rules with the usual boxes for a size: as square as they
// can be, and wider than high.
func OfSize(size int) (*Rules, error) {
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
	return newSquare(size, labels, Region).checked()
}

// newSquare returns a grid with rows, columns, and a box or region for each label. It does not check their sizes.
func newSquare(size int, labels []uint8, regionKind Kind) *Rules {
	r := &Rules{geometry: squares[size], size: size, regions: make([]int, len(labels)), constraints: make([]Constraint, 0, 3*size)}
	add := func(kind Kind) {
		r.constraints = append(r.constraints, Constraint{Kind: kind, Cells: make([]int, 0, size)})
	}
	for _, kind := range []Kind{Row, Column} {
		for range size {
			add(kind)
		}
	}
	var order []uint8
	for i, label := range labels {
		if !slices.Contains(order, label) {
			order = append(order, label)
			add(regionKind)
		}
		r.regions[i] = slices.Index(order, label)
		for _, c := range [...]int{i / size, size + i%size, 2*size + r.regions[i]} {
			r.constraints[c].Cells = append(r.constraints[c].Cells, i)
		}
	}
	return r.lowered()
}

// lowered works out the primitives of rules that are being made.
func (r *Rules) lowered() *Rules {
	r.primitives = &Primitives{Size: r.size, Len: r.Len(), Groups: make([]Group, 0, len(r.constraints))}
	for _, c := range r.constraints {
		c.Kind.entry().lower(r, c, r.primitives)
	}
	r.peers = sync.OnceValue(r.primitives.peers)
	return r
}

func (r *Rules) checked() (*Rules, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	return r, nil
}

// With returns the rules with more constraints. Of [Rules.Diagonals] and [Rules.Windows] it takes
// all or none. The error says why they make no sense.
func (r *Rules) With(extra ...Constraint) (*Rules, error) {
	with, err := r.extended(extra)
	if err != nil {
		return nil, err
	}
	return with.checked()
}

// extended adds constraints that can be drawn on the grid, whether or not they make sense.
func (r *Rules) extended(extra []Constraint) (*Rules, error) {
	if len(extra) == 0 {
		return r, nil
	}
	with := *r
	with.constraints = slices.Grow(slices.Clip(r.constraints), len(extra))
	named := 0
	for _, c := range extra {
		if err := r.checkDrawable(c); err != nil {
			return nil, err
		}
		if named += len(c.Cells); named > mostUses*r.Len() {
			return nil, fmt.Errorf("the constraints name more than %d cells together", mostUses*r.Len())
		}
		e := c.Kind.entry()
		if c.Cells = slices.Clone(c.Cells); e.form != Line && e.form != Edge {
			slices.Sort(c.Cells)
		}
		if e.fixed == nil || !slices.ContainsFunc(with.constraints, c.equals) {
			with.constraints = append(with.constraints, c)
		}
	}
	return with.lowered(), nil
}

// Size returns the number of digits.
func (r *Rules) Size() int { return r.size }

// Box returns the rows and columns of a box, or zeros for a jigsaw.
func (r *Rules) Box() (rows, cols int) { return r.boxRows, r.boxCols }

// Region returns the box or jigsaw region of a cell, from 0 in reading order.
func (r *Rules) Region(i int) int { return r.regions[i] }

// Constraints returns the rows, the columns, the boxes or regions, and then the [Rules.Extras].
func (r *Rules) Constraints() []Constraint { return r.constraints }

// Extras returns the constraints that have been added to the grid.
func (r *Rules) Extras() []Constraint {
	basic := len(r.constraints)
	for !r.constraints[basic-1].Kind.IsBasic() {
		basic--
	}
	return r.constraints[basic:]
}

// OfKind returns the constraints of one kind.
func (r *Rules) OfKind(kind Kind) (constraints []Constraint) {
	for _, c := range r.constraints {
		if c.Kind == kind {
			constraints = append(constraints, c)
		}
	}
	return constraints
}

// Has reports whether there is a constraint of some kind.
func (r *Rules) Has(kind Kind) bool {
	return slices.ContainsFunc(r.constraints, func(c Constraint) bool { return c.Kind == kind })
}

// NeedsClues reports whether a grid without any is sure to have several solutions, since no rule tells its digits apart.
func (r *Rules) NeedsClues() bool { return r.primitives.OnlyGroups() && !r.Has(Cage) }

// Primitives returns what the constraints come down to.
func (r *Rules) Primitives() *Primitives { return r.primitives }

// Groups returns those of the [Rules.Primitives].
func (r *Rules) Groups() []Group { return r.primitives.Groups }

// Peers returns the other cells that share a group with a cell, in ascending order.
func (r *Rules) Peers(i int) []int { return r.peers()[i] }

// IsClassic reports whether these are the rules of [Classic].
func (r *Rules) IsClassic() bool {
	return r.boxRows == classic.boxRows && r.boxCols == classic.boxCols && len(r.constraints) == len(classic.constraints) && r.symbols == "" && r.grids == nil && r.fault == nil
}

// Includes reports whether the rules have every constraint of some others on the same cells.
func (r *Rules) Includes(other *Rules) bool {
	return !slices.ContainsFunc(other.constraints, func(c Constraint) bool { return !slices.ContainsFunc(r.constraints, c.equals) })
}
