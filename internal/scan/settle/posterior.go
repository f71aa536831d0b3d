package settle

import "github.com/sudokuscan/sudokuscan/internal/scan/evidence"

const (
	// rightOdds compares the true digit with a blank, before looking. It is less than the
	// number of digits, because a lone pencil mark is often the true digit too.
	rightOdds = 4
	// A cell is a mistake if the probability of a wrong digit is above sureMistake, fine if it
	// is below possibleMistake, and in doubt between the two. Before looking, it is about possibleMistake.
	sureMistake, possibleMistake = 0.6, 0.04
	// sureWrittenMistake is higher, since the readers do not know the player's hand, whose 2 may be another's 7.
	sureWrittenMistake = 0.95
)

// A posterior is what a cell shows, given its true digit.
type posterior struct {
	digit       uint8   // the likeliest, or 0 for none
	probability float64 // of that
	wrong       float64 // the probability of any digit but the true one
	isSure      bool    // that is enough to call it a mistake
}

// posteriorOf weighs a blank, the true digit and each wrong one. A clue that the solution needs cannot be blank.
func posteriorOf(cell *evidence.Cell, right uint8, needed bool) (p posterior) {
	total := 0.0
	for digit, weight := range &cell.Likelihood {
		switch {
		case digit == 0 && needed:
			weight = 0
		case digit == int(right):
			weight *= rightOdds
		case digit != 0:
			weight *= rightOdds * mistakeOdds
			p.wrong += weight
		}
		if total += weight; weight > p.probability {
			p.digit, p.probability = uint8(digit), weight
		}
	}
	sure := sureMistake
	if cell.IsHandwritten() {
		sure = sureWrittenMistake
	}
	return posterior{p.digit, p.probability / total, p.wrong / total, p.wrong/total >= sure}
}
