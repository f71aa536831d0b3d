package logic

import "github.com/sudokuscan/sudokuscan/rules"

// fullHouse finds a house with one empty cell.
func fullHouse(b *board) *finding {
	for _, house := range b.houses {
		blanks := b.blanks.and(house.cells)
		if blanks.size() != 1 {
			continue
		}
		c := blanks.first()
		digit := lowest(b.options[c])
		return &finding{
			fills:   candidate{c, digit},
			because: house.cells.without(blanks),
			explain: func() string {
				return b.say("The last empty cell in %v is %v, and the missing digit is %v.", house, c, digit)
			},
		}
	}
	return nil
}

// hiddenSingle finds a digit with one place left in a house.
func hiddenSingle(b *board) *finding {
	for _, house := range b.houses {
		if once, twice := b.optionsIn(house); once != twice {
			return hiddenSingleOf(b, house, lowest(once&^twice))
		}
	}
	return nil
}

func hiddenSingleOf(b *board, house *group, digit uint8) *finding {
	place := b.places[digit].and(house.cells)
	others := b.blanks.and(house.cells).without(place)
	blockers := b.blockers(digit, others)
	return &finding{
		fills:   candidate{place.first(), digit},
		because: blockers,
		premise: scope{others, digitOf(digit)},
		explain: func() string {
			return b.say("In %v, the %v fits only in %v%v.", house, digit, place, b.blockedBy(digit, blockers, others))
		},
	}
}

// blockers returns filled cells whose digit keeps that digit out of cells.
func (b *board) blockers(digit uint8, cells cellSet) cellSet {
	var found cellSet
	for c := range b.holders[digit].all() {
		if cells.meets(b.peers[c]) {
			found = found.or(cellOf(c))
			cells = cells.without(b.peers[c])
		}
	}
	return found
}

// blockedBy words how the blockers keep a digit out of the other cells.
func (l *layout) blockedBy(digit uint8, blockers, others cellSet) string {
	if blockers.empty() {
		return ""
	}
	which := "the other empty cells"
	if !others.without(l.seenByAny(blockers)).empty() {
		which = "the cells that remain"
	}
	if blockers.size() == 1 {
		return l.say(": the %v in %v keeps it out of %v", digit, blockers, which)
	}
	return l.say(": the %vs in %v keep it out of %v", digit, blockers, which)
}

// nakedSingle finds a cell with one candidate.
func nakedSingle(b *board) *finding {
	for c := range b.blanks.all() {
		if b.options[c].Len() == 1 {
			return nakedSingleAt(b, c)
		}
	}
	return nil
}

func nakedSingleAt(b *board, c cell) *finding {
	digit, witnesses := lowest(b.options[c]), b.witnesses(c)
	return &finding{
		fills:   candidate{c, digit},
		because: witnesses,
		premise: scope{cellOf(c), b.allDigits},
		explain: func() string {
			rest := "already in its " + b.anyGroupOf(c)
			if witnesses.size() < b.rules.Size()-1 {
				rest = "ruled out or " + rest
			}
			return b.say("Only %v fits in %v: every other digit is %v.", digit, c, rest)
		},
	}
}

// witnesses returns one peer of c for each digit that its peers hold.
func (b *board) witnesses(c cell) cellSet {
	var found cellSet
	for digit := range b.allDigits.All() {
		if holders := b.holders[digit].and(b.peers[c]); !holders.empty() {
			found = found.or(cellOf(holders.first()))
		}
	}
	return found
}

// reveal is the last resort: it looks up the cell with the fewest candidates.
func reveal(b *board, solution rules.Digits) *finding {
	best := b.blanks.first()
	for c := range b.blanks.all() {
		if b.options[c].Len() < b.options[best].Len() {
			best = c
		}
	}
	return &finding{
		technique: "reveal",
		fills:     candidate{best, solution[best]},
		explain: func() string {
			return b.say("None of the known techniques places a digit here, so this comes from the solution: %v is %v.",
				best, solution[best])
		},
	}
}
