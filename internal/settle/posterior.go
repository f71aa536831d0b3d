package settle

import "github.com/sudokuscan/sudokuscan/internal/evidence"

// The prior odds of what a cell holds, once its true digit is known.
const (
	// rightOdds compares the true digit with a blank. It is less than the number of
	// digits, because a lone pencil mark is often the true digit too.
	rightOdds = 4
	// wrongOdds compares a wrong digit with a blank.
	wrongOdds = 0.3
	// reportedOdds compares a wrong digit with the true one. It is above mistakeOdds, because
	// a mistake that goes unmentioned does more harm than a smudge that the player is asked about.
	reportedOdds = 1.6 * mistakeOdds
)

// posterior returns what a cell most likely shows, and how likely that is, given its true
// digit. Only an entry can be wrong, and a clue that the solution needs cannot be blank.
func posterior(cell *evidence.Cell, right uint8, entry, needed bool) (digit uint8, probability float64) {
	l := &cell.Likelihood
	var wrong uint8      // the likeliest wrong digit
	var anyWrong float64 // the likelihood of them all
	for d := uint8(1); entry && int(d) < len(l); d++ {
		if d != right {
			if anyWrong += l[d]; wrong == 0 || l[d] > l[wrong] {
				wrong = d
			}
		}
	}
	blank := l[0] / (l[0] + rightOdds*l[right] + wrongOdds*anyWrong)
	switch {
	case blank > 0.5 && !needed:
		return 0, blank
	case entry && reportedOdds*l[wrong] > l[right]:
		return wrong, (1 - blank) * reportedOdds * l[wrong] / (l[right] + reportedOdds*anyWrong)
	}
	return right, (1 - blank) * l[right] / (l[right] + reportedOdds*anyWrong)
}
