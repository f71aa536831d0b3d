package logic

// fullHouse finds a house with one empty cell.
func fullHouse(b *board) (found []*finding) {
	for _, house := range b.houses {
		blanks := b.blanks.and(house.cells)
		if blanks.size() != 1 {
			continue
		}
		c := blanks.first()
		digit := lowest(b.options[c])
		found = append(found, &finding{
			fills: candidate{c, digit},
			tell: func(b *board) story {
				return story{
					text:    b.say("The last empty cell in %v is %v, and the missing digit is %v.", house, c, digit),
					because: house.cells.without(blanks), groups: []*group{house},
				}
			},
		})
	}
	return found
}

func hiddenInArea(b *board) []*finding { return hiddenSingle(b, b.areas) }
func hiddenInLine(b *board) []*finding { return hiddenSingle(b, b.lines) }

// hiddenSingle finds a digit with one place left in one of some houses.
func hiddenSingle(b *board, houses []*group) (found []*finding) {
	for _, house := range houses {
		once, twice := b.optionsIn(house)
		for digit := range (once &^ twice).All() {
			found = append(found, hiddenSingleOf(house, candidate{b.places[digit].and(house.cells).first(), digit}))
		}
	}
	return found
}

func hiddenSingleOf(house *group, only candidate) *finding {
	return &finding{
		fills:    only,
		premises: []scope{{house.cells, digitOf(only.digit)}},
		tell: func(b *board) story {
			others := b.blanks.and(house.cells).without(cellOf(only.cell))
			blockers := b.blockers(only.digit, others)
			return story{
				text:    b.say("In %v, the %v fits only in %v%v.", house, only.digit, only.cell, b.blockedBy(only.digit, blockers, others)),
				because: blockers, groups: []*group{house},
			}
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
func (l *ruleTables) blockedBy(digit uint8, blockers, others cellSet) string {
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
func nakedSingle(b *board) (found []*finding) {
	for c := range b.cellsWith(1).all() {
		digit := lowest(b.options[c])
		found = append(found, &finding{
			fills:    candidate{c, digit},
			premises: []scope{{cellOf(c), b.allDigits}},
			tell: func(b *board) story {
				witnesses, rest := b.witnesses(c), "already in its "+b.anyGroupOf(c)
				if witnesses.size() < b.rules.Size()-1 {
					rest = "ruled out or " + rest
				}
				return story{text: b.say("Only %v fits in %v: every other digit is %v.", digit, c, rest), because: witnesses}
			},
		})
	}
	return found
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
