package logic

import "github.com/sudokuscan/sudokuscan/rules"

var lastResort = &technique{name: "reveal", difficulty: Extreme, rating: 10.5}

// reveal is the last resort. It fills the cell with the fewest candidates, of
// which the solver's search has tried all the others to the end.
func reveal(gs grids, solution rules.Digits) *finding {
	grid, best, fewest := 0, cell(0), rules.MaxSize+1
	for i := range gs {
		for c := range gs[i].blanks.all() {
			if n := gs[i].options[c].Len(); n < fewest {
				grid, best, fewest = i, c, n
			}
		}
	}
	digit := solution[gs[grid].indexes[best]]
	return &finding{
		technique: lastResort,
		grid:      grid,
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
