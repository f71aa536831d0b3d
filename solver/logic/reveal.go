package logic

import "github.com/sudokuscan/sudokuscan/rules"

var lastResort = &technique{name: "reveal", difficulty: Extreme, rating: 10.5}

// reveal is the last resort. It fills the cell with the fewest candidates, of
// which the solver's search has tried all the others to the end.
func reveal(b *board, solution rules.Digits) *finding {
	best := b.blanks.first()
	for c := range b.blanks.all() {
		if b.options[c].Len() < b.options[best].Len() {
			best = c
		}
	}
	digit := solution[best]
	return &finding{
		technique: lastResort,
		fills:     candidate{best, digit},
		tell: func(b *board) story {
			others := b.options[best] &^ digitOf(digit)
			return story{
				text: b.say("No reasoning that fits on a page goes further. Trying %v in %v leads to a clash however one goes on, which leaves %v.",
					others, best, digit),
				because: cellOf(best), highlights: b.highlight(Removed, cellOf(best), others),
			}
		},
	}
}
