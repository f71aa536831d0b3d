package logic

// A technique looks for one kind of pattern. Its find returns the first one
// that makes progress, or nil.
type technique struct {
	name       string
	difficulty Difficulty
	find       func(*board) *finding
}

// techniques is ordered from the easiest to spot.
var techniques = []technique{
	{"full house", Easy, fullHouse},
	{"hidden single", Easy, hiddenSingle},
	{"naked single", Easy, nakedSingle},
	{"pointing", Medium, pointing},
	{"claiming", Medium, claiming},
	{"naked pair", Medium, sized(nakedSubset, 2)},
	{"hidden pair", Medium, sized(hiddenSubset, 2)},
	{"naked triple", Hard, sized(nakedSubset, 3)},
	{"hidden triple", Hard, sized(hiddenSubset, 3)},
	{"X-Wing", Hard, sized(fish, 2)},
	{"naked quad", Hard, sized(nakedSubset, 4)},
	{"hidden quad", Hard, sized(hiddenSubset, 4)},
	{"Swordfish", Expert, sized(fish, 3)},
	{"XY-Wing", Expert, sized(wing, 2)},
	{"XYZ-Wing", Expert, sized(wing, 3)},
	{"simple colouring", Expert, simpleColouring},
}

// sized picks one technique from a family that differs only in size.
func sized(family func(*board, int) *finding, size int) func(*board) *finding {
	return func(b *board) *finding { return family(b, size) }
}

// easiest returns the finding of the first technique that applies, or nil.
func (b *board) easiest() *finding {
	for rank, t := range techniques {
		if f := t.find(b); f != nil {
			f.technique, f.rank = t.name, rank
			return f
		}
	}
	return nil
}
