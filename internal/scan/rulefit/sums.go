package rulefit

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// sumsReach is the highest cost of one grid's sums: one that was misread without a doubt, and some doubt elsewhere.
	sumsReach = surest + 6
	// legible is the log odds from which a sum or a side needs no confirming.
	legible = 4
)

// A value is one sum that a cage can have.
type value struct {
	sum  int
	cost float64
}

// values returns the sums that a cage's cells can make, the cheapest first, and the readers' first choice.
func (k caging) values(c cage) (values []value, read int) {
	n, number := len(c.cells), k.Signs[c.label].Sum
	likeliest := 0.0
	for sum, p := range number {
		if p > likeliest {
			read, likeliest = sum, p
		}
	}
	for sum := n * (n + 1) / 2; sum <= n*(2*k.Size-n+1)/2; sum++ {
		v := value{sum: sum} // of a sum that was not read, any is as likely
		if sum < len(number) {
			v.cost = min(math.Log(likeliest/number[sum]), surest)
		}
		values = append(values, v)
	}
	slices.SortStableFunc(values, func(a, b value) int { return cmp.Compare(a.cost, b.cost) })
	return values, read
}

// A sumSearch is the search for the sums of some cages.
type sumSearch struct {
	caging
	cages  []cage
	values [][]value // by cage
	read   []int
	total  int // that the sums must reach, or 0 if some cells are in no cage
	found  []option
}

// sums returns the ways to read the sums of some cages. If those cover the grid, the sums must add up to all its digits.
func (k caging) sums(cages []cage) []option {
	t := sumSearch{caging: k, cages: cages, values: make([][]value, len(cages)), read: make([]int, len(cages))}
	covered, cost, sums := 0, 0.0, make([]int, len(cages))
	for i, c := range cages {
		t.values[i], t.read[i] = k.values(c)
		covered, cost, sums[i] = covered+len(c.cells), cost+t.values[i][0].cost, t.values[i][0].sum
	}
	if covered == len(k.Signs) {
		t.total = covered * (k.Size + 1) / 2
	}
	t.change(sums, 0, cost, 0)
	return cheapest(t.found)
}

// change keeps some sums if they make the total, and tries the others for each cage from one on.
func (t *sumSearch) change(sums []int, from int, cost float64, changed int) {
	const mostChanged, mostFound = 3, 600
	total := 0
	for _, sum := range sums {
		total += sum
	}
	if t.total == 0 || total == t.total {
		t.found = append(t.found, t.option(slices.Clone(sums), cost))
	}
	for i := from; i < len(sums) && changed < mostChanged && len(t.found) < mostFound; i++ {
		first := t.values[i][0]
		for _, v := range t.values[i][1:] {
			if more := cost + v.cost - first.cost; more <= sumsReach && (changed < mostChanged-1 || t.total == 0 || total+v.sum-first.sum == t.total) {
				sums[i] = v.sum
				t.change(sums, i+1, more, changed+1)
			}
		}
		sums[i] = first.sum
	}
}

func (t *sumSearch) option(sums []int, cost float64) option {
	o := option{cost: cost, fill: func(d *rules.Description) {
		for i, c := range t.cages {
			d.Cages = append(d.Cages, t.describe(c, sums[i]))
		}
	}}
	for i, c := range t.cages {
		if sums[i] != t.read[i] {
			o.repairs = append(o.repairs, Part{rules.PartSum, []int{c.label}})
		}
	}
	return o
}

func (k caging) describe(c cage, sum int) rules.CageDescription {
	return rules.CageDescription{Sum: sum, Cells: convert(c.cells, func(cell int) rules.Cell {
		return rules.Cell{Row: uint8(cell / k.Size), Col: uint8(cell % k.Size)}
	})}
}

// plainCagesOnly is the last resort: the cages as they were read, but for those in doubt, which a person must add.
func (k caging) plainCagesOnly() option {
	odds := k.odds()
	yes := convert(odds, func(odds float64) bool { return odds > 0 })
	cages := k.cagesOf(yes)
	clarity := func(c cage) float64 {
		values, read := k.values(c)
		if values[0].sum != read {
			return 0
		}
		least := values[min(1, len(values)-1)].cost + float64(surest*(2-min(len(values), 2)))
		inner, outline := k.around(c.cells)
		for _, i := range append(inner, outline...) {
			least = min(least, legible/2+math.Abs(odds[i]))
		}
		return least
	}
	slices.SortStableFunc(cages, func(a, b cage) int { return cmp.Compare(clarity(a), clarity(b)) })
	for first := true; len(cages) > 0 && (first || clarity(cages[0]) < legible); first = false {
		cages = cages[1:]
	}
	o := option{cost: lastResort, fill: func(d *rules.Description) {
		for _, c := range cages {
			_, read := k.values(c)
			d.Cages = append(d.Cages, k.describe(c, read))
		}
	}}
	for _, piece := range k.pieces(yes) {
		isKept := slices.ContainsFunc(cages, func(c cage) bool { return c.cells[0] == piece[0] })
		if labels := k.labelsIn(piece, yes); !isKept && (labels != nil || yes[k.isCaged(piece[0])]) {
			o.unclear = append(o.unclear, Part{rules.PartSum, append(labels, piece...)[:1]})
		}
	}
	return o
}
