package general

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/rules"
)

// holds reports whether a full grid obeys all primitives but its houses.
func holds(p *rules.Primitives, digits rules.Digits) bool {
	sum := func(cells []int) (total int) {
		for _, cell := range cells {
			total += int(digits[cell])
		}
		return total
	}
	repeats := func(g rules.Group) bool {
		var seen rules.Set
		for _, cell := range g.Cells {
			seen |= rules.SetOf(digits[cell])
		}
		return seen.Len() < len(g.Cells)
	}
	return !slices.ContainsFunc(p.Groups, repeats) &&
		!slices.ContainsFunc(p.Masks, func(m rules.Mask) bool { return !m.Digits.Has(digits[m.Cell]) }) &&
		!slices.ContainsFunc(p.Pairs, func(q rules.Pair) bool { return !q.Allows(digits[q.First], digits[q.Second]) }) &&
		!slices.ContainsFunc(p.Equations, func(e rules.Equation) bool { return sum(e.Plus)-sum(e.Minus) != e.Total })
}

// allGrids returns every way to fill the blanks from a cell on.
func allGrids(r *rules.Rules, digits rules.Digits, from int) (all []rules.Digits) {
	if from == len(digits) {
		return []rules.Digits{slices.Clone(digits)}
	}
	for digit := range r.Candidates(digits)[from].All() {
		digits[from] = digit
		all = append(all, allGrids(r, digits, from+1)...)
		digits[from] = 0
	}
	return all
}

func TestEveryPrimitiveAgreesWithTryingAllGrids(t *testing.T) {
	r, _ := rules.OfSize(4)
	blank := make(rules.Digits, r.Len())
	grids, random := allGrids(r, blank, 0), rand.New(rand.NewPCG(1, 1))
	var seen [enough + 1]int
	for range 2000 {
		p := *r.Primitives()
		p.Groups = append(slices.Clip(p.Groups), rules.Group{Cells: random.Perm(r.Len())[:2+random.IntN(2)]})
		for range 2 {
			cells, gap := random.Perm(r.Len()), uint8(random.IntN(2))
			plus, minus := cells[:1+random.IntN(6)], cells[10:][:random.IntN(6)] // some are long
			p.Equations = append(p.Equations, rules.Equation{Plus: plus, Minus: minus, Total: 5*(len(plus)-len(minus))/2 + random.IntN(3) - 1})
			p.Pairs = append(p.Pairs, rules.Pair{First: cells[8], Second: cells[9], Allows: func(a, b uint8) bool { return a > b+gap }})
			p.Masks = append(p.Masks, rules.Mask{Cell: cells[7], Digits: ^rules.SetOf(uint8(1 + random.IntN(4)))})
		}
		want := min(enough, len(slices.DeleteFunc(slices.Clone(grids), func(g rules.Digits) bool { return !holds(&p, g) })))
		if solution, found := Solve(t.Context(), &p, blank); found != want || found > 0 && !holds(&p, solution) {
			t.Fatalf("%+v: %d solutions, want %d; the first is %v", p, found, want, solution)
		}
		seen[want]++
	}
	if min(seen[0], seen[1], seen[2]) < 20 {
		t.Errorf("the puzzles are too alike to tell much: outcomes %v", seen)
	}
}

// Five grids that share no cell stand in for a puzzle of more than 256.
func TestAnyNumberOfCells(t *testing.T) {
	p := rules.Primitives{Size: 9, Len: 5 * 81}
	for first := 0; first < p.Len; first += 81 {
		for _, g := range append(slices.Clip(rules.Classic().Groups()), rules.Group{Cells: []int{79, 80}, Sum: 17}) {
			g.Cells = slices.Clone(g.Cells)
			for i := range g.Cells {
				g.Cells[i] += first
			}
			p.Groups = append(p.Groups, g)
		}
	}
	if solution, found := Solve(t.Context(), &p, make(rules.Digits, p.Len)); found != enough || !holds(&p, solution) || solution[403]+solution[404] != 17 {
		t.Errorf("%d solutions; the first is %v", found, solution)
	}
}
