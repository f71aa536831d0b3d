package synth

import (
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/budget"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A Variant is a kind of Sudoku. The zero Variant is the classic one.
type Variant struct {
	Size                               int // 0 means 9
	Symbols                            rules.Symbols
	Jigsaw, Diagonals, Windows, Killer bool
	Marks                              [3]rules.Kind // of thermos, dots and the like
	AllShown                           bool          // there is a mark on every side that one fits
	Layout                             string        // the name of one of [rules.Layouts], for overlapping grids
	// Foreign adds the signs of a rule that the product does not know, and that the digits do not obey.
	Foreign bool
	// OutsideClues adds numbers around the grid, as Towers has.
	OutsideClues bool
	// A Killer may leave many cells outside any cage, have cages without a sum, or draw its cages on the lines between the cells.
	Sparse, Sumless, CagesOnLines bool
	// Unboxed leaves out the lines between the boxes.
	Unboxed bool
	// Loose skips the solving. The digits obey only the rows and columns, which is enough to train on.
	Loose bool
}

// effort is the number of guesses after which a grid is given up as too hard to make.
const effort = 300

func search(r *rules.Rules, givens rules.Digits) (rules.Digits, solver.Outcome) {
	solution, outcome, _ := solver.Search(budget.Guesses(context.Background(), effort*len(r.Grids())), r, givens) // gives None with an error
	return solution, outcome
}

// fill returns random rules of the variant, and a grid that obeys them.
func (v Variant) fill(d dice) (*rules.Rules, rules.Digits) {
	for {
		description := rules.Description{Size: v.Size, Symbols: v.Symbols, Diagonals: v.Diagonals, Windows: v.Windows}
		if v.Size == 0 {
			description.Size = rules.Classic().Size()
		}
		for _, l := range rules.Layouts() {
			if l.Name == v.Layout {
				description.Grids = l.Grids
			}
		}
		if v.Jigsaw {
			description.Regions = jigsawRegions(d, description.Size)
		} else if usual, _ := rules.OfSize(description.Size); d.chance(0.2) {
			rows, cols := usual.Box()
			description.Box = []int{cols, rows}
		}
		r := mustDescribe(description)
		solution := v.solutionOf(d, r)
		if solution == nil {
			continue
		}
		if v.Killer {
			r = v.withCages(d, r, solution)
		}
		return v.withMarks(d, r, solution), solution
	}
}

func mustDescribe(description rules.Description) *rules.Rules {
	r, err := description.Rules()
	if err != nil {
		panic(err) // the recipe asks for the impossible
	}
	return r
}

// solutionOf returns nil if it finds none soon.
func (v Variant) solutionOf(d dice, r *rules.Rules) rules.Digits {
	size, digits := r.Size(), make(rules.Digits, r.Len())
	if v.Loose {
		rows, cols := d.Perm(size), d.Perm(size)
		for c := range digits {
			digits[c] = uint8((rows[c/size]+cols[c%size])%size + 1)
		}
		return digits
	}
	for digit, c := range d.Perm(r.Len())[:size-1] {
		digits[c] = uint8(digit + 1)
	}
	solution, _ := search(r, digits)
	return solution
}

// jigsawRegions starts from boxes or rows, and has regions trade cells for as long as each stays in one piece.
func jigsawRegions(d dice, size int) string {
	letters := make([]byte, size*size)
	boxes, err := rules.OfSize(size)
	for c := range letters {
		if letters[c] = byte('a' + c/size); err == nil {
			letters[c] = byte('a' + boxes.Region(c))
		}
	}
	for trades := 3 + d.IntN(6*size); trades > 0; {
		a, b := d.IntN(len(letters)), d.IntN(len(letters))
		letters[a], letters[b] = letters[b], letters[a]
		if letters[a] != letters[b] && len(piece(letters, size, a)) == size && len(piece(letters, size, b)) == size {
			trades--
		} else {
			letters[a], letters[b] = letters[b], letters[a]
		}
	}
	return string(letters)
}

// piece returns the cells that can be reached from one without leaving its letter.
func piece(letters []byte, size, from int) []int {
	cells := []int{from}
	for i := 0; i < len(cells); i++ {
		for _, next := range neighbours(size, cells[i]) {
			if next >= 0 && letters[next] == letters[from] && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

// neighbours returns the cells to the left, to the right, above and below, or -1 beyond the border.
func neighbours(size, c int) [4]int {
	around := [4]int{c - 1, c + 1, c - size, c + size}
	for side, outside := range [4]bool{c%size == 0, c%size == size-1, c < size, c >= size*size-size} {
		if outside {
			around[side] = -1
		}
	}
	return around
}

// withCages tries a few times for cages that need no clue.
func (v Variant) withCages(d dice, r *rules.Rules, solution rules.Digits) (caged *rules.Rules) {
	const tries = 12
	largest := oneOf(d, []int{3, 4, 4, 5, 5, 7})
	for range tries {
		caged, _ = r.With(v.thinned(d, randomCages(d, r.Size(), solution, largest))...) // they are true, so they make sense
		if v.Loose || v.Sparse {
			break
		}
		if _, outcome := search(caged, make(rules.Digits, r.Len())); outcome == solver.One {
			break
		}
	}
	return caged
}

// randomCages divides a filled grid into cages. At times those of one cell are left out.
func randomCages(d dice, size int, solution rules.Digits, largest int) (cages []rules.Group) {
	taken, fewest := make([]bool, len(solution)), oneOf(d, []int{1, 1, 1, 1, 1, 2})
	for _, first := range d.Perm(len(solution)) {
		cage, used, wanted := rules.Group{Kind: rules.Cage}, rules.Set(0), 2+min(d.IntN(largest), d.IntN(largest-1))
		for next := []int{first}; len(next) > 0 && len(cage.Cells) < wanted; {
			i := d.IntN(len(next))
			c := next[i]
			if next = slices.Delete(next, i, i+1); c < 0 || taken[c] || used.Has(solution[c]) {
				continue
			}
			taken[c], used = true, used|rules.SetOf(solution[c])
			cage.Cells, cage.Sum = append(cage.Cells, c), cage.Sum+int(solution[c])
			around := neighbours(size, c)
			next = append(next, around[:]...)
		}
		if len(cage.Cells) >= fewest {
			cages = append(cages, cage)
		}
	}
	return cages
}

// thinned leaves out cages, and sums, if the variant does.
func (v Variant) thinned(d dice, cages []rules.Group) []rules.Group {
	if v.Sparse {
		cages = cages[:max(int(d.between(0.12, 0.8)*float64(len(cages))), 2)]
	}
	for i := range cages {
		if v.Sumless && i > 1 && len(cages[i].Cells) > 1 && d.chance(0.25) {
			cages[i].Sum = 0
		}
	}
	return cages
}

// cluesWanted is how many clues a puzzle should keep, if it has one solution with so few.
func (v Variant) cluesWanted(d dice, cells int) int {
	switch {
	case v == Variant{}:
		return 22 + d.IntN(17)
	case v.Killer && d.chance(0.75):
		return 0
	case v.Killer:
		return d.IntN(cells / 2)
	case v.Marks[0] != "":
		return int(d.between(0.02, 0.25) * float64(cells))
	case v.Layout != "":
		return int(d.between(0.28, 0.42) * float64(cells))
	case cells > 100:
		return int(d.between(0.42, 0.58) * float64(cells))
	}
	return int(d.between(0.2, 0.45) * float64(cells))
}
