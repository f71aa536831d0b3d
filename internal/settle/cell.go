package settle

import (
	"cmp"
	"slices"

	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/solver"
	"github.com/sudokuscan/sudokuscan/vision"
)

// A Cell is all that is known about one cell.
type Cell struct {
	ocr.Evidence
	Ink vision.Ink
}

// Unseen returns a cell of which nothing is known but how often cells hold clues.
func Unseen() Cell {
	var c Cell
	for digit := range c.Likelihood {
		c.Likelihood[digit] = 0.04
	}
	c.Likelihood[0] = 1 - 9*0.04
	return c
}

// hidden reports whether the cell may well hold a digit, and no digit stands out.
func (c *Cell) hidden() bool {
	inked := 1 - c.Likelihood[0]
	return inked > 0.1 && slices.Max(c.Likelihood[1:]) < 0.35*inked
}

// shows reports whether the readers saw something that could be this digit.
// To take it for a clue otherwise would be to invent one.
func (c *Cell) shows(digit uint8) bool {
	if c.hidden() {
		return false
	}
	return c.Best() != 0 || c.Likelihood[digit] > 0.02 && c.Likelihood[digit] > (1-c.Likelihood[0])/2
}

// doubtful returns the cells that the readers were not clear about.
func doubtful(cells *[81]Cell) (list []solver.Cell) {
	for c := range solver.Cell(81) {
		if cells[c].sureness() < legible {
			list = append(list, c)
		}
	}
	return list
}

// leastClear returns the few cells to look at first when nothing else points anywhere.
func leastClear(cells *[81]Cell) []solver.Cell {
	all := make([]solver.Cell, len(cells))
	for c := range all {
		all[c] = solver.Cell(c)
	}
	slices.SortStableFunc(all, func(a, b solver.Cell) int { return cmp.Compare(cells[a].sureness(), cells[b].sureness()) })
	return all[:3]
}

func (c *Cell) sureness() float64 { return c.Likelihood[c.Best()] }

func firstChoices(cells *[81]Cell) (g solver.Grid) {
	for c := range cells {
		g[c] = cells[c].Best()
	}
	return g
}

// knowing returns what the cell shows, and how surely, once its right digit is known.
func (c *Cell) knowing(right uint8, entry, needed bool) (digit uint8, confidence float64) {
	// The credit of the right digit and of a wrong one against a blank. The first
	// is less than nine, because a lone pencil mark is often the right digit too.
	const rightCredit, wrongCredit = 4, 0.3
	// A mistake that goes unmentioned does more harm than a smudge that the player is asked about.
	const odds = 1.6 * mistakeOdds
	l := &c.Likelihood
	var wrong uint8
	var rest float64
	for d := uint8(1); entry && d <= 9; d++ {
		if d != right {
			if rest += l[d]; wrong == 0 || l[d] > l[wrong] {
				wrong = d
			}
		}
	}
	blank := l[0] / (l[0] + rightCredit*l[right] + wrongCredit*rest)
	switch {
	case blank > 0.5 && !needed:
		return 0, blank
	case entry && odds*l[wrong] > l[right]:
		return wrong, (1 - blank) * odds * l[wrong] / (l[right] + odds*rest)
	}
	return right, (1 - blank) * l[right] / (l[right] + odds*rest)
}
