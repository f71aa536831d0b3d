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
	if c.label < 0 {
		return []value{{}}, 0
	}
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

// A change is another sum for one cage than its likeliest, at a further cost.
type change struct {
	cage int
	value
}

// A changeSet is some changes, as ascending indexes in a list that has the cheapest first.
type changeSet struct {
	indexes []int
	cost    float64
}

// sums returns the ways to read the sums of some cages, the cheapest first.
func (k caging) sums(cages []cage) (options []option) {
	const tries = 3000
	var changes []change
	likeliest, read, least, hasTotal := make([]int, len(cages)), make([]int, len(cages)), 0.0, k.hasTotal(cages)
	for i, c := range cages {
		var values []value
		values, read[i] = k.values(c)
		likeliest[i], least = values[0].sum, least+values[0].cost
		for _, v := range values[1:] {
			changes = append(changes, change{i, value{v.sum, v.cost - values[0].cost}})
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.cost, b.cost) })
	queue, sums := []changeSet{{cost: least}}, slices.Clone(likeliest)
	for try := 0; try < tries && len(queue) > 0 && queue[0].cost <= sumsReach && len(options) < mostGuesses; try++ {
		set, total, repeats := queue[0], 0, false
		queue = set.withSuccessors(queue[1:], changes)
		copy(sums, likeliest)
		for _, i := range set.indexes {
			c := changes[i]
			sums[c.cage], repeats = c.sum, repeats || sums[c.cage] != likeliest[c.cage]
		}
		for _, sum := range sums {
			total += sum
		}
		if !repeats && (!hasTotal || total == len(k.Signs)*(k.Size+1)/2) {
			options = append(options, k.withSums(cages, slices.Clone(sums), read, set.cost))
		}
	}
	return options
}

// withSuccessors queues the set with the next change added, and with that in place of its last. So each set comes once, in order of cost.
func (s changeSet) withSuccessors(queue []changeSet, changes []change) []changeSet {
	enqueue := func(indexes []int, cost float64) {
		at, _ := slices.BinarySearchFunc(queue, cost, func(other changeSet, cost float64) int { return cmp.Or(cmp.Compare(other.cost, cost), -1) })
		queue = slices.Insert(queue, at, changeSet{indexes, cost})
	}
	next, n := 0, len(s.indexes)
	if n > 0 {
		next = s.indexes[n-1] + 1
	}
	if next < len(changes) {
		if enqueue(append(s.indexes[:n:n], next), s.cost+changes[next].cost); n > 0 {
			enqueue(append(s.indexes[:n-1:n-1], next), s.cost+changes[next].cost-changes[next-1].cost)
		}
	}
	return queue
}

func (k caging) withSums(cages []cage, sums, read []int, cost float64) option {
	o := option{cost: cost, fill: func(d *rules.Description) {
		for i, c := range cages {
			d.Cages = append(d.Cages, k.describe(c, sums[i]))
		}
	}}
	for i, c := range cages {
		if sums[i] != read[i] {
			o.repairs = append(o.repairs, Part{Kind: rules.PartSum, Cells: []int{c.label}, Was: read[i]})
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
		if labels := k.labelsIn(piece, yes); !isKept && (labels != nil || !k.isOutside(piece, yes)) {
			o.unclear = append(o.unclear, Part{Kind: rules.PartSum, Cells: append(labels, piece...)[:1]})
		}
	}
	return o
}
