package logic

import (
	"context"
	"slices"
)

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

// The difficulties, and the techniques that they tell apart, in the same order.
var (
	difficulties    = []Difficulty{Easy, Medium, Hard, Expert}
	basicTechniques = slices.DeleteFunc(slices.Clone(techniques), func(t *technique) bool { return t.difficulty == Extreme })
)

// Rate returns the difficulty of the position, which must have exactly one solution.
func (p Position) Rate(ctx context.Context) (Difficulty, error) {
	gs, _, err := p.grids(ctx)
	if err != nil {
		return "", err
	}
	hardest := 0
	for !gs.areFull() {
		found := gs.easiest(basicTechniques)
		if found == nil {
			return Extreme, nil
		}
		hardest = max(hardest, slices.Index(difficulties, found[0].difficulty))
		for _, f := range found {
			gs.apply(f)
		}
	}
	return difficulties[hardest], nil
}
