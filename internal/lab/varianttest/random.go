package varianttest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Random makes a puzzle from a solved grid. At random it bends the boxes into
// regions, adds cages on some or all cells, takes digits away and spoils one,
// so the puzzle may have any number of solutions.
func Random(tb testing.TB, random *rand.Rand, r *rules.Rules, solution rules.Digits) (*rules.Rules, rules.Digits) {
	tb.Helper()
	d := r.Describe()
	if random.IntN(2) == 0 && !r.Overlaps() {
		d.Box, d.Regions = nil, randomRegions(random, r, solution)
	}
	if random.IntN(2) == 0 {
		d.Cages = randomCages(random, r, solution, 2+random.IntN(r.Size()-1))
		d.Cages = d.Cages[:min(len(d.Cages), random.IntN(2*len(d.Cages)))]
	}
	// With more blanks than this, a large grid takes Count too long.
	mostBlanks := min(r.Len(), 7*r.Size())
	givens, blanks := slices.Clone(solution), random.Perm(r.Len())[:mostBlanks-random.IntN(mostBlanks/2)]
	for _, cell := range blanks {
		givens[cell] = 0
	}
	if random.IntN(3) == 0 {
		spoil(random, r, givens, blanks[0])
	}
	return Puzzle{Description: d}.Rules(tb), givens
}

// spoil fills a cell at random. It prefers a digit that does not repeat, since
// the harm of that is harder to find.
func spoil(random *rand.Rand, r *rules.Rules, givens rules.Digits, cell int) {
	for _, n := range random.Perm(r.Size()) {
		if givens[cell] = uint8(n + 1); r.Repeats(givens) == nil {
			return
		}
	}
}

// randomRegions returns the letters of other regions that a solution obeys too.
// Regions trade cells with the same digit, as long as each cell that moves
// touches its new region.
func randomRegions(random *rand.Rand, r *rules.Rules, solution rules.Digits) string {
	const tradesPerCell = 20 // most are refused
	letters := make([]byte, r.Len())
	for cell := range letters {
		letters[cell] = byte('a' + r.Region(cell))
	}
	touches := func(cell int, letter byte) bool {
		return slices.ContainsFunc(neighbours(r, cell), func(other int) bool { return letters[other] == letter })
	}
	for range tradesPerCell * r.Len() {
		a, b := random.IntN(r.Len()), random.IntN(r.Len())
		if solution[a] == solution[b] && touches(a, letters[b]) && touches(b, letters[a]) {
			letters[a], letters[b] = letters[b], letters[a]
		}
	}
	return string(letters)
}

// randomCages covers a solution with random cages of at most so many cells.
func randomCages(random *rand.Rand, r *rules.Rules, solution rules.Digits, largest int) (cages []rules.CageDescription) {
	caged := make([]bool, r.Len())
	for _, first := range random.Perm(r.Len()) {
		var cage rules.CageDescription
		var used rules.Set
		for next := []int{first}; len(next) > 0 && len(cage.Cells) < largest; {
			i := random.IntN(len(next))
			cell := next[i]
			if next = slices.Delete(next, i, i+1); caged[cell] || used.Has(solution[cell]) {
				continue
			}
			caged[cell], used = true, used|rules.SetOf(solution[cell])
			cage.Cells, cage.Sum = append(cage.Cells, r.Cell(cell)), cage.Sum+int(solution[cell])
			next = append(next, neighbours(r, cell)...)
		}
		if len(cage.Cells) > 0 {
			cages = append(cages, cage)
		}
	}
	return cages
}

// neighbours returns the cells that share an edge with a cell.
func neighbours(r *rules.Rules, cell int) []int {
	c := r.Cell(cell)
	around := []int{
		r.Index(rules.Cell{Row: c.Row - 1, Col: c.Col}), r.Index(rules.Cell{Row: c.Row + 1, Col: c.Col}),
		r.Index(rules.Cell{Row: c.Row, Col: c.Col - 1}), r.Index(rules.Cell{Row: c.Row, Col: c.Col + 1}),
	}
	return slices.DeleteFunc(around, func(other int) bool { return other < 0 })
}
