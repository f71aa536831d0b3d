package logic

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/solver"
)

// fullHouse finds a unit with one empty cell.
func fullHouse(b *board) *finding {
	for _, u := range units {
		blanks := b.blanks.and(u.cells)
		if blanks.size() != 1 {
			continue
		}
		c := blanks.first()
		digit := b.options[c].first()
		return &finding{
			fills:   Candidate{c, digit},
			because: u.cells.without(blanks),
			explain: func() string {
				return fmt.Sprintf("The last empty cell in %s is %v, and the missing digit is %d.", u.name, c, digit)
			},
		}
	}
	return nil
}

// hiddenSingle finds a digit with one place left in a unit.
func hiddenSingle(b *board) *finding {
	for _, u := range units {
		var once, twice digitSet
		for c := range b.blanks.and(u.cells).all() {
			twice |= once & b.options[c]
			once |= b.options[c]
		}
		if singles := once &^ twice; singles != 0 {
			return hiddenSingleOf(b, u, singles.first())
		}
	}
	return nil
}

func hiddenSingleOf(b *board, u unit, digit int) *finding {
	place := b.places[digit].and(u.cells)
	others := b.blanks.and(u.cells).without(place)
	blockers := b.blockers(digit, others)
	return &finding{
		fills:   Candidate{place.first(), digit},
		because: blockers,
		premise: scope{others, digitOf(digit)},
		explain: func() string {
			return fmt.Sprintf("In %s, the %d fits only in %v%s.", u.name, digit, place, blockedBy(digit, blockers, others))
		},
	}
}

// blockers returns filled cells whose digit keeps that digit out of cells.
func (b *board) blockers(digit int, cells cellSet) cellSet {
	var found cellSet
	for c := range solver.Cell(81) {
		if int(b.grid[c]) == digit && cells.meets(peers(c)) {
			found = found.or(cellOf(c))
			cells = cells.without(peers(c))
		}
	}
	return found
}

// blockedBy words how the blockers keep a digit out of the other cells.
func blockedBy(digit int, blockers, others cellSet) string {
	if blockers.empty() {
		return ""
	}
	which := "the other empty cells"
	if !others.without(seenByAny(blockers)).empty() {
		which = "the cells that remain"
	}
	if blockers.size() == 1 {
		return fmt.Sprintf(": the %d in %v keeps it out of %s", digit, blockers, which)
	}
	return fmt.Sprintf(": the %ds in %v keep it out of %s", digit, blockers, which)
}

// nakedSingle finds a cell with one candidate.
func nakedSingle(b *board) *finding {
	for c := range b.blanks.all() {
		if b.options[c].size() != 1 {
			continue
		}
		digit, witnesses := b.options[c].first(), b.witnesses(c)
		rest := "already in its row, column or box"
		if witnesses.size() < 8 {
			rest = "ruled out or " + rest
		}
		return &finding{
			fills:   Candidate{c, digit},
			because: witnesses,
			premise: scope{cellOf(c), allDigits},
			explain: func() string {
				return fmt.Sprintf("Only %d fits in %v: every other digit is %s.", digit, c, rest)
			},
		}
	}
	return nil
}

// witnesses returns one peer of c for each digit that its peers hold.
func (b *board) witnesses(c solver.Cell) cellSet {
	var found cellSet
	var seen digitSet
	for peer := range peers(c).without(b.blanks).all() {
		if digit := int(b.grid[peer]); !seen.has(digit) {
			seen |= digitOf(digit)
			found = found.or(cellOf(peer))
		}
	}
	return found
}

// reveal is the last resort: it looks up the cell with the fewest candidates.
func reveal(b *board, solution solver.Grid) *finding {
	best := b.blanks.first()
	for c := range b.blanks.all() {
		if b.options[c].size() < b.options[best].size() {
			best = c
		}
	}
	return &finding{
		technique: "reveal",
		fills:     Candidate{best, int(solution[best])},
		explain: func() string {
			return fmt.Sprintf("None of the known techniques places a digit here, so this comes from the solution: %v is %d.",
				best, solution[best])
		},
	}
}
