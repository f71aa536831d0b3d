package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// If the corners of a rectangle held only two digits, those could change places,
// and the puzzle would have two solutions. It has one, so some corner holds a third.

// corners are four cells in order around a rectangle.
type corners [4]cell

// mayTradeDigits reports whether the grid's groups are all that can keep two digits from changing places.
func (l *ruleTables) mayTradeDigits() bool {
	return l.rules.Primitives().OnlyGroups() && !l.rules.Overlaps()
}

// swappable lists the rectangles whose digits could change places without breaking
// a rule or a sum: each group has as many cells of one diagonal as of the other.
func (l *ruleTables) swappable() (all []corners) {
	if !l.mayTradeDigits() {
		return nil
	}
	size := cell(l.rules.Size())
	for first := range l.allCells.all() {
		for right := first + 1; right%size != 0; right++ {
			for below := first + size; below < size*size; below += size {
				k := corners{first, right, below + right - first, below}
				even, odd := cellOf(k[0]).or(cellOf(k[2])), cellOf(k[1]).or(cellOf(k[3]))
				if !slices.ContainsFunc(l.groups, func(g *group) bool { return g.cells.and(even).size() != g.cells.and(odd).size() }) {
					all = append(all, k)
				}
			}
		}
	}
	return all
}

// A rectangle is four empty cells that must not end up with only a pair of digits.
type rectangle struct {
	corners
	pair        rules.Set
	cells       cellSet
	floor, roof cellSet   // the corners that have only the pair, and the others
	extras      rules.Set // the roof's other candidates
}

// uniqueness returns the technique that applies a test to every rectangle.
func uniqueness(test func(*board, rectangle) []*finding) func(*board) []*finding {
	return func(b *board) (found []*finding) {
		for _, r := range b.rectangles() {
			found = append(found, test(b, r)...)
		}
		return slices.DeleteFunc(found, func(f *finding) bool { return b.candidates(f.removes...) == nil })
	}
}

// rectangles lists those in which a corner has only two candidates, and every corner at least one of them.
func (b *board) rectangles() (all []rectangle) {
	for _, k := range b.swappableCorners() {
		options := [...]rules.Set{b.options[k[0]], b.options[k[1]], b.options[k[2]], b.options[k[3]]}
		for i, pair := range options {
			if pair.Len() != 2 || slices.Contains(options[:i], pair) || slices.ContainsFunc(options[:], func(s rules.Set) bool { return s&pair == 0 }) {
				continue
			}
			r := rectangle{corners: k, pair: pair, cells: cellOf(k[0]).or(cellOf(k[1])).or(cellOf(k[2])).or(cellOf(k[3]))}
			r.floor, r.extras = b.limitedTo(pair, r.cells), b.optionsOf(r.cells)&^pair
			r.roof = r.cells.without(r.floor)
			all = append(all, r)
		}
	}
	return all
}

// opposite returns the corner across from one.
func (k corners) opposite(c cell) cell { return k[(slices.Index(k[:], c)+2)%len(k)] }

// roofIsSide reports whether the roof is two corners next to each other.
func (r rectangle) roofIsSide() bool {
	return r.roof.size() == 2 && !r.roof.has(r.opposite(r.roof.first()))
}

// alongRoof returns the groups that hold the roof, if it is a side.
func (l *ruleTables) alongRoof(r rectangle) []*group {
	if !r.roofIsSide() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.groupsOf[r.roof.first()]), func(g *group) bool { return !r.roof.within(g.cells) })
}

// An escape is how a rectangle avoids two solutions.
type escape struct {
	removes  []scope
	premises []scope  // beside the floor's
	also     scope    // other candidates that play a part
	houses   []*group // in which they do
	format   string
	args     []any
}

func (r rectangle) finding(e escape) *finding {
	return &finding{
		removes:  e.removes,
		premises: append(e.premises, scope{r.floor, ^rules.Set(0)}),
		tell: func(b *board) story {
			opening := b.say("If %v held only %v, those could change places, and the puzzle would have two solutions. ", r.cells, r.pair)
			return story{
				text: opening + b.say(e.format, e.args...), because: r.cells.or(e.also.cells), groups: e.houses,
				highlights: slices.Concat(b.highlight(FirstColour, e.also.cells, e.also.digits), b.highlight(Pattern, r.cells, r.pair)),
			}
		},
	}
}

// oneRoof is type 1.
func oneRoof(_ *board, r rectangle) []*finding {
	if r.roof.size() != 1 {
		return nil
	}
	return []*finding{r.finding(escape{
		removes: []scope{{r.roof, r.pair}},
		format:  "Only %v can hold anything else, so it must.", args: []any{r.roof},
	})}
}

// extraOnSide is type 2, and extraAcross is type 5: the roof has one extra digit, which one of its cells must hold.
func extraOnSide(b *board, r rectangle) []*finding { return oneExtra(b, r, r.roofIsSide()) }
func extraAcross(b *board, r rectangle) []*finding {
	return oneExtra(b, r, r.roof.size() > 1 && !r.roofIsSide())
}

func oneExtra(b *board, r rectangle, applies bool) []*finding {
	if !applies || r.extras.Len() != 1 {
		return nil
	}
	return []*finding{r.finding(escape{
		removes: []scope{{b.seenByAll(r.roof), r.extras}}, premises: []scope{{r.roof, ^r.pair}}, also: scope{r.roof, r.extras},
		format: "So one of %v is %v.", args: []any{r.roof, r.extras},
	})}
}

// extrasInSubset is type 3: the roof's extra digits count as one cell of a naked subset.
func extrasInSubset(b *board, r rectangle) (found []*finding) {
	const largest = 5
	for _, g := range b.alongRoof(r) {
		others := g.cells.without(r.roof)
		for n := max(2, r.extras.Len()); n <= largest; n++ {
			for more := range subsets(b.optionsOf(others)&^r.extras, n-r.extras.Len()) {
				if digits := r.extras | more; b.limitedTo(digits, others).size() == n-1 {
					found = append(found, r.withSubset(b, g, b.limitedTo(digits, others), digits))
				}
			}
		}
	}
	return found
}

func (r rectangle) withSubset(b *board, g *group, cells cellSet, digits rules.Set) *finding {
	all := cells.or(r.roof)
	f := r.finding(escape{
		removes: []scope{{b.seenByAll(all), digits}}, premises: []scope{{all, ^digits &^ r.pair}, {cells, ^digits}},
		also: scope{all, digits}, houses: []*group{g},
		format: "So one of %v holds another digit, and with %v it uses up %v.", args: []any{r.roof, cells, digits},
	})
	f.length = cells.size()
	return f
}

// confinedToRoof is type 4: one digit of the pair must be in the roof, so the other cannot.
func confinedToRoof(b *board, r rectangle) (found []*finding) {
	for _, house := range b.alongRoof(r) {
		for digit := range b.confined(r, house).All() {
			found = append(found, r.confining(digit, scope{r.roof, r.pair &^ digitOf(digit)}, house))
		}
	}
	return found
}

// confinedToCorners is type 6: the floor is a diagonal, and a digit is confined
// to the corners in both rows or both columns. In one cell of the roof, it would be in both.
func confinedToCorners(b *board, r rectangle) (found []*finding) {
	if r.roof.size() != 2 || r.roofIsSide() {
		return nil
	}
	one, other := b.linesOf(r.corners[0]), b.linesOf(r.corners[2])
	for i := range one {
		for digit := range b.confined(r, one[i], other[i]).All() {
			found = append(found, r.confining(digit, scope{r.roof, digitOf(digit)}, one[i], other[i]))
		}
	}
	return found
}

// hiddenRectangle finds a digit that is confined to the corners in the row and
// the column across from a cell of the floor. The corner there cannot hold the other.
func hiddenRectangle(b *board, r rectangle) (found []*finding) {
	for c := range r.floor.all() {
		across := r.opposite(c)
		lines := b.linesOf(across)
		for digit := range b.confined(r, lines[:]...).All() {
			found = append(found, r.confining(digit, scope{cellOf(across), r.pair &^ digitOf(digit)}, lines[:]...))
		}
	}
	return found
}

// confined returns the digits of the pair that fit only in the rectangle, in each of some houses.
func (b *board) confined(r rectangle, houses ...*group) rules.Set {
	digits := r.pair
	for _, house := range houses {
		if !house.isHouse {
			return 0
		}
		digits &= b.optionsOf(house.cells.and(r.cells)) &^ b.optionsOf(house.cells.without(r.cells))
	}
	return digits
}

func (r rectangle) confining(digit uint8, removes scope, houses ...*group) *finding {
	cells := cellsOfAll(houses)
	return r.finding(escape{
		removes: []scope{removes}, premises: []scope{{cells.without(r.cells), digitOf(digit)}},
		also: scope{cells.and(r.cells), digitOf(digit)}, houses: houses,
		format: "In %v, the %v fits only in these corners, so %v in %v would lead to that.",
		args:   []any{houses, digit, removes.digits, anyOf(removes.cells)},
	})
}
