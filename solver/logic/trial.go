package logic

import "github.com/sudokuscan/sudokuscan/rules"

// A trial supposes a candidate on a copy of the board, and places the singles
// that follow, breadth-first, until there is a clash or there are no more.
type trial struct {
	board
	steps     []consequence // the supposition, what follows from it, and last any clash
	now       int           // the step that is being carried out
	clashed   bool
	removedBy [maxCells][rules.MaxSize + 1]int16 // the step that removed each candidate
}

// A consequence is a digit that is the last candidate of its cell, or has its last place in a house.
// As a clash it is a cell with no digit, or a digit with no cell.
type consequence struct {
	node
	house *group
}

// premise returns the candidates that must be gone for it to follow.
func (c consequence) premise() scope {
	if c.house != nil {
		return scope{c.house.cells.without(c.cells), digitOf(c.digit)}
	}
	return scope{c.cells, ^digitOf(c.digit)}
}

// run reports whether a supposition leads to a clash.
func (t *trial) run(b *board, supposed candidate) bool {
	t.board, t.clashed = *b, false
	t.steps = append(t.steps[:0], consequence{node: node{supposed.digit, cellOf(supposed.cell)}})
	for t.now = 0; t.now < len(t.steps) && !t.clashed; t.now++ {
		if step := t.steps[t.now]; step.cells.meets(t.blanks) {
			t.place(step.cells.first(), step.digit)
		}
	}
	return t.clashed
}

func (t *trial) place(c cell, digit uint8) {
	others, peers := t.options[c]&^digitOf(digit), t.places[digit].and(t.peers[c])
	t.fill(c, digit)
	for other := range others.All() {
		t.removedBy[c][other] = int16(t.now)
	}
	for peer := range peers.all() {
		t.removedBy[peer][digit] = int16(t.now)
	}
	for peer := range peers.all() {
		t.lookAtCell(peer)
	}
	for other := range others.All() {
		t.lookAtHouses(c, other)
	}
	for peer := range peers.all() {
		t.lookAtHouses(peer, digit)
	}
}

// lookAtCell notes what follows for a cell that has lost a candidate.
func (t *trial) lookAtCell(c cell) {
	switch t.options[c].Len() {
	case 0:
		t.note(consequence{node: node{0, cellOf(c)}}, true)
	case 1:
		t.note(consequence{node: node{lowest(t.options[c]), cellOf(c)}}, false)
	}
}

// lookAtHouses notes what follows for a digit that has lost a cell.
func (t *trial) lookAtHouses(lost cell, digit uint8) {
	for _, house := range t.groupsOf[lost] {
		if t.holders[digit].meets(house.cells) || !house.isHouse {
			continue
		}
		if places := t.places[digit].and(house.cells); places.size() <= 1 {
			t.note(consequence{node{digit, places}, house}, places.empty())
		}
	}
}

func (t *trial) note(c consequence, isClash bool) {
	if !t.clashed {
		t.steps, t.clashed = append(t.steps, c), isClash
	}
}

// causes returns the steps that removed the premise of another, from the board as it was before the trial.
func (t *trial) causes(before *board, c consequence) (steps []int) {
	if c == t.steps[0] {
		return nil
	}
	premise := c.premise()
	for digit := range (premise.digits & t.allDigits).All() {
		for at := range before.places[digit].and(premise.cells).all() {
			steps = appendNew(steps, int(t.removedBy[at][digit]))
		}
	}
	return steps
}
