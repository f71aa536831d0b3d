package logic

import "context"

// A Difficulty rates a puzzle by the hardest technique that it needs.
type Difficulty string

// The difficulties, from the easiest.
const (
	Easy    Difficulty = "easy"    // singles
	Medium  Difficulty = "medium"  // pointing, claiming and pairs
	Hard    Difficulty = "hard"    // triples, quads and X-Wing
	Expert  Difficulty = "expert"  // Swordfish, XY-Wing, XYZ-Wing and simple colouring
	Extreme Difficulty = "extreme" // more than these techniques
)

// Rate returns the difficulty of the position, which must have exactly one solution.
func (p Position) Rate(ctx context.Context) (Difficulty, error) {
	if _, err := p.onlySolution(ctx); err != nil {
		return "", err
	}
	hardest := 0
	for b := newBoard(layoutOf(p.Rules), p.Digits); !b.blanks.empty(); {
		f := b.easiest()
		if f == nil {
			return Extreme, nil
		}
		hardest = max(hardest, f.rank)
		b.apply(f)
	}
	return techniques[hardest].difficulty, nil
}
