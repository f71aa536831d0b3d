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

// A finding is a pattern on the board and what follows from it.
type finding struct {
	technique string
	rank      int // the technique's index in techniques

	fills   Candidate   // the digit to place, or zero
	removes []Candidate // or else the candidates to remove
	because cellSet

	// The pattern holds only because candidates within this scope are gone.
	// That is how a finding is traced to the earlier ones that it needs.
	premise scope

	// explain is a function so that rating a puzzle spends no time on words.
	explain func() string
}

// A scope is some digits in some cells.
type scope struct {
	cells  cellSet
	digits digitSet
}

func (f *finding) places() bool { return f.fills.Digit != 0 }

// supports reports whether f removes a candidate that later needs gone.
func (f *finding) supports(later *finding) bool {
	for _, c := range f.removes {
		if later.premise.cells.has(c.Cell) && later.premise.digits.has(c.Digit) {
			return true
		}
	}
	return false
}

func (f *finding) step() Step {
	text := f.explain()
	if !f.places() {
		text += " " + rulesOut(f.removes)
	}
	return Step{Technique: f.technique, Text: text, Because: f.because.list(), Removes: f.removes}
}
