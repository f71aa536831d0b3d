package logic

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An outcome is what the ways to fill the cells of a [limit] have in common.
type outcome struct {
	*board
	*limit
	had    []rules.Set // by member: its candidates, or its digit
	used   []rules.Set // by member: the digits that it has in some way
	always rules.Set   // the digits that every way has
}

func (b *board) outcomeOf(l *limit) *outcome {
	o := &outcome{board: b, limit: l, had: convert(l.on.members, b.possible), used: make([]rules.Set, len(l.on.members)), always: b.allDigits}
	l.ways(b, o.had, func(way []rules.Set) {
		for n, digits := range way {
			o.used[n] |= digits
		}
		o.always &= unionOf(way)
	})
	return o
}

// possible returns the candidates of a cell, or its digit.
func (b *board) possible(c cell) rules.Set { return b.options[c] | digitOf(b.digits[b.indexes[c]]) }

// byLimits returns the technique for the limits of some reach. A candidate that no way has goes, and a digit that
// every way has leaves the cells that see all its places. Each is a step of its own.
func byLimits(r reach) func(*board) []*finding {
	return func(b *board) (found []*finding) {
		for i := range b.limits {
			if l := &b.limits[i]; l.reach == r && l.on.cells.meets(b.blanks) {
				found = append(found, b.outcomeOf(l).findings()...)
			}
		}
		return found
	}
}

func (o *outcome) findings() (found []*finding) {
	var unused []scope
	for n, c := range o.on.members {
		if o.had[n] != o.used[n] {
			unused = append(unused, scope{cellOf(c), ^o.used[n]})
		}
	}
	if unused != nil {
		found = append(found, o.finding(unused, 0))
	}
	if o.reach == oneCell { // its ways are not single digits, and it sees no more than a naked single
		return found
	}
	for digit := range o.always.All() {
		if outside := (scope{o.seenByAll(o.placesFor(digit)).without(o.on.cells), digitOf(digit)}); o.has(outside) {
			found = append(found, o.finding([]scope{outside}, digit))
		}
	}
	return found
}

// placesFor returns the cells in which some way has a digit.
func (o *outcome) placesFor(digit uint8) (places cellSet) {
	for n, c := range o.on.members {
		if o.used[n].Has(digit) {
			places = places.or(cellOf(c))
		}
	}
	return places
}

// finding removes some candidates, for the sake of a digit that the limit needs unless that is 0.
func (o *outcome) finding(removes []scope, needed uint8) *finding {
	l := o.limit
	f := &finding{rule: l.rule, removes: removes, length: len(l.on.members) - 1}
	if l.reach != oneCell {
		f.premises = []scope{{l.on.cells, o.allDigits}}
	}
	f.tell = func(b *board) story {
		told := b.outcomeOf(l)
		text := b.rules.Explain(l.rule.Group, l.on.Cells) + told.words()
		if needed != 0 {
			text += b.say(" So the %v is in %v.", needed, anyOf(told.placesFor(needed)))
		}
		return story{text: text, because: l.on.cells, groups: []*group{l.rule}, highlights: b.highlight(Pattern, l.on.cells, b.allDigits)}
	}
	return f
}

// words says what the limit's cells have to work with, each in the shorter way.
func (o *outcome) words() string {
	choice := func(digits rules.Set) string {
		return english.Choice(convert(slices.Collect(digits.All()), o.rules.Symbol))
	}
	var facts []string
	for n, c := range o.on.members {
		switch gone := o.allDigits &^ o.had[n]; {
		case gone == 0 || o.reach == oneCell:
		case gone.Len() < o.had[n].Len():
			facts = append(facts, o.say("%v is not %v", c, choice(gone)))
		default:
			facts = append(facts, o.say("%v is %v", c, choice(o.had[n])))
		}
	}
	if facts == nil {
		return ""
	}
	return " Here " + strings.Join(facts, "; ") + "."
}
