package logic

import "github.com/sudokuscan/sudokuscan/rules"

// A Diagram is the picture of a [Deduction] as data, so that one renderer can
// draw every technique. The cells to frame are the deduction's Because.
type Diagram struct {
	// Candidates holds those of each cell before the deduction, and none for a filled cell.
	Candidates []rules.Set
	// Shaded holds the cells of the groups in which the pattern lies.
	Shaded []rules.Cell
	// Highlights holds the candidates that play a part, each at most once.
	Highlights []Highlight
	Links      []Link
	// Clash holds the cells in which a supposition breaks the rules.
	Clash []rules.Cell
	// Cages holds those that the rule of 45 sets against the Shaded houses.
	Cages []CageSum
}

// A CageSum is the empty cells of a cage, and what they must add up to.
type CageSum struct {
	Cells []rules.Cell
	Sum   int
}

// A Highlight is a candidate that plays a part in a deduction.
type Highlight struct {
	Candidate
	Role Role
	// Line is the line of the deduction's Working that makes the candidate true, from 1, or else 0.
	Line int
}

// A Role is the part that a candidate plays.
type Role string

// The roles. Where there are two colours, the first is true if the second is false.
const (
	Pattern      Role = "pattern"  // it belongs to the pattern
	FirstColour  Role = "first"    // true, if one follows the reasoning from its start
	SecondColour Role = "second"   // false, likewise
	Supposed     Role = "supposed" // taken as true to see what follows, and ruled out in the end
	Removed      Role = "removed"  // ruled out
	Earlier      Role = "earlier"  // ruled out before, though no large digit shows why
	Placed       Role = "placed"   // the digit to write
)

// A Link joins two candidates. An end of several stands for "the digit is in one of these cells".
type Link struct {
	From, To []Candidate
	// Strong says that if From is false, To is true. Otherwise it is the reverse:
	// if From is true, To is false.
	Strong bool
}

// highlight gives a role to what is left of some digits in some cells.
func (b *board) highlight(role Role, cells cellSet, digits rules.Set) []Highlight {
	return convert(b.marks(scope{cells, digits}), func(m Candidate) Highlight { return Highlight{Candidate: m, Role: role} })
}

// marks is [board.candidates] as people know them.
func (b *board) marks(scopes ...scope) []Candidate {
	return convert(b.candidates(scopes...), func(c candidate) Candidate { return Candidate{b.name(c.cell), int(c.digit)} })
}

// firstOfEach keeps the first highlight of each candidate.
func firstOfEach(highlights []Highlight) (kept []Highlight) {
	seen := map[Candidate]bool{}
	for _, h := range highlights {
		if !seen[h.Candidate] {
			seen[h.Candidate], kept = true, append(kept, h)
		}
	}
	return kept
}
