package rules

import (
	"math/bits"
	"slices"
)

// Primitives are the few forms to which every kind of constraint is lowered. The solver, the clashes and the hints know no others.
// Each says which constraint it is from, for the sake of their words.
type Primitives struct {
	Size, Len int // the number of digits, and of cells

	Groups    []Group
	Equations []Equation
	Pairs     []Pair
	Masks     []Mask
	Choices   []Choice
}

// A Group is a constraint in whose cells no digit repeats, and which add up to its Sum unless that is 0.
type Group = Constraint

// An Equation says that the digits of some cells, less those of others, make a total. They may repeat.
type Equation struct {
	From        Constraint
	Plus, Minus []int
	Total       int
}

// A Pair says which digits two cells can hold together.
type Pair struct {
	From          Constraint
	First, Second int
	Allows        func(first, second uint8) bool
}

// A Mask says which digits one cell can hold.
type Mask struct {
	From   Constraint
	Cell   int
	Digits Set
}

// A Choice says that the cells of a constraint hold the digits of one of some sets, each once. There are at most [MaxSize] sets.
type Choice struct {
	From Constraint
	Sets []Set
}

// IsHouse reports whether a group must hold every digit. A cage with a sum never counts as one.
func (p *Primitives) IsHouse(g Group) bool { return len(g.Cells) == p.Size && g.Sum == 0 }

// OnlyGroups reports whether there are no other primitives. Only then can two digits that
// change places within every group be taken to give another solution.
func (p *Primitives) OnlyGroups() bool {
	return len(p.Equations)+len(p.Pairs)+len(p.Masks)+len(p.Choices) == 0
}

// peers merges the groups of each cell as sets of bits, which puts its peers in order without sorting.
func (p *Primitives) peers() [][]int {
	const wordBits = 64
	words := (p.Len + wordBits - 1) / wordBits
	sees, members, pairs := make([]uint64, p.Len*words), make([]uint64, words), 0
	for _, g := range p.Groups {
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
	peers := make([][]int, p.Len)
	for i := range peers {
		for w, word := range sees[i*words:][:words] {
			for ; word != 0; word &= word - 1 {
				all = append(all, w*wordBits+bits.TrailingZeros64(word))
			}
		}
		peers[i], all = slices.Clip(all), all[len(all):]
	}
	return peers
}
