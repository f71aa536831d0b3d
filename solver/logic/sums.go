package logic

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A sum is what some empty cells of a Killer must add up to.
type sum struct {
	cells  cellSet
	total  int
	groups []*group            // that give it
	cages  []sum               // that are set against those, under the rule of 45
	why    func(*board) string // a sentence that ends in the total and the cells
}

// cageSums returns what each cage that has a sum still needs.
func (b *board) cageSums() (sums []sum) {
	for _, cage := range b.cages {
		if cells, total := cage.cells.and(b.blanks), b.needs(cage); !cells.empty() {
			sums = append(sums, sum{cells, total, []*group{cage}, nil, func(b *board) string {
				if cells == cage.cells {
					return b.say("The cage of %v adds up to %v.", cells, total)
				}
				return b.say("The digits in %v leave %v of its %v for %v.", cage, total, cage.Sum, cells)
			}})
		}
	}
	return sums
}

// needs returns what the empty cells of a group must add up to.
func (b *board) needs(g *group) int {
	total := g.Sum
	if g.isHouse {
		total = b.houseSum()
	}
	for digit := range b.allDigits.All() {
		if b.holders[digit].meets(g.cells) {
			total -= int(digit)
		}
	}
	return total
}

func (l *ruleTables) houseSum() int { return l.rules.Size() * (l.rules.Size() + 1) / 2 }

// lastOfSum returns the technique that finds a sum with one empty cell.
func lastOfSum(sums func(*board) []sum) func(*board) []*finding {
	return func(b *board) (found []*finding) {
		for _, s := range sums(b) {
			if s.cells.size() == 1 {
				found = append(found, &finding{
					fills: candidate{s.cells.first(), uint8(s.total)}, length: len(s.groups),
					tell: func(b *board) story { return story{text: s.why(b), because: s.cells, groups: s.groups, cages: s.cages} },
				})
			}
		}
		return found
	}
}

// combinations returns the technique that goes through the ways to make a sum. A digit that every way
// has leaves the cells that see all its places, and a candidate that no way has goes. Each is a step of its own.
func combinations(sums func(*board) []sum) func(*board) []*finding {
	return func(b *board) (found []*finding) {
		for _, s := range sums(b) {
			w := b.waysToMake(s)
			for digit := range w.always.All() {
				if outside := (scope{b.seenByAll(w.placesFor(digit)).without(s.cells), digitOf(digit)}); b.has(outside) {
					found = append(found, s.finding([]scope{outside}, func(w *ways) string {
						return w.say(" So the %v is in %v.", digit, anyOf(w.placesFor(digit)))
					}))
				}
			}
			if unused := w.unused(); b.candidates(unused...) != nil {
				found = append(found, s.finding(unused, func(*ways) string { return "" }))
			}
		}
		return found
	}
}

func (s sum) finding(removes []scope, conclude func(*ways) string) *finding {
	const everyDigit = ^rules.Set(0)
	return &finding{
		removes: removes, premises: []scope{{s.cells, everyDigit}}, length: s.cells.size() + len(s.groups),
		tell: func(b *board) story {
			w := b.waysToMake(s)
			return story{
				text: s.why(b) + " " + w.words() + conclude(w), because: s.cells, groups: s.groups, cages: s.cages,
				highlights: b.highlight(Pattern, s.cells, everyDigit),
			}
		},
	}
}

// ways are all the ways to fill the cells of a sum from their candidates.
type ways struct {
	*board
	cells   []cell
	chosen  []uint8
	used    []rules.Set // by index in cells: the digits that it has in some way
	always  rules.Set   // the digits that every way has
	choices []string    // each way's digits in ascending order, a byte each
	// If no digit may repeat, what can follow depends only on which have been chosen.
	known map[rules.Set]bool
}

func (b *board) waysToMake(s sum) *ways {
	w := &ways{board: b, cells: slices.Collect(s.cells.all()), used: make([]rules.Set, s.cells.size()), always: b.allDigits}
	if !slices.ContainsFunc(w.cells, func(c cell) bool { return s.cells.without(b.peers[c]).size() > 1 }) {
		w.known = map[rules.Set]bool{}
	}
	w.complete(s.total)
	return w
}

// complete reports whether the cells that have no digit yet can make what is left.
func (w *ways) complete(left int) (possible bool) {
	i, digits := len(w.chosen), rules.SetOf(w.chosen...)
	switch possible, isKnown := w.known[digits]; {
	case isKnown:
		return possible
	case i == len(w.cells) && left == 0:
		w.always &= digits
		w.choices = appendNew(w.choices, string(slices.Sorted(slices.Values(w.chosen))))
		return true
	case i == len(w.cells), left > (len(w.cells)-i)*w.rules.Size():
		return false
	}
	for digit := range w.open(i).All() {
		if w.chosen = append(w.chosen, digit); int(digit) <= left && w.complete(left-int(digit)) {
			w.used[i], possible = w.used[i]|digitOf(digit), true
		}
		w.chosen = w.chosen[:i]
	}
	if w.known != nil {
		w.known[digits] = possible
	}
	return possible
}

// open returns the candidates of a cell that no peer has been given.
func (w *ways) open(i int) rules.Set {
	open := w.options[w.cells[i]]
	for j, digit := range w.chosen {
		if w.peers[w.cells[i]].has(w.cells[j]) {
			open &^= digitOf(digit)
		}
	}
	return open
}

// unused returns the candidates that no way has.
func (w *ways) unused() (scopes []scope) {
	for i, c := range w.cells {
		scopes = append(scopes, scope{cellOf(c), ^w.used[i]})
	}
	return scopes
}

// placesFor returns the cells in which some way has a digit.
func (w *ways) placesFor(digit uint8) (places cellSet) {
	for i, c := range w.cells {
		if w.used[i].Has(digit) {
			places = places.or(cellOf(c))
		}
	}
	return places
}

func (w *ways) words() string {
	const mostListed = 8
	if len(w.choices) > mostListed {
		return w.say("Try the %v ways in which their candidates make that.", len(w.choices))
	}
	slices.Sort(w.choices)
	listed := convert(w.choices, func(digits string) string { return strings.Join(convert([]byte(digits), w.rules.Symbol), "+") })
	return w.say("Their candidates make that only as %v.", english.Choice(listed))
}
