package settle

import (
	"image"

	"github.com/sudokuscan/sudokuscan/rules"
)

// symmetries map a cell to its partner, in a grid whose last row and column are numbered last.
var symmetries = []func(row, col, last int) (int, int){
	func(row, col, last int) (int, int) { return last - row, last - col }, // a half turn
	func(row, col, last int) (int, int) { return row, last - col },        // left to right
	func(row, col, last int) (int, int) { return last - row, col },        // top to bottom
	func(row, col, _ int) (int, int) { return col, row },                  // about either diagonal
	func(row, col, last int) (int, int) { return last - col, last - row },
}

// symmetryCredit is taken off the cost of clues that lie in a symmetric pattern,
// or nearly. Many setters choose one, and chance never does.
func symmetryCredit(clues rules.Digits, r *rules.Rules) float64 {
	const (
		unpairedCost = 3.5 // of a clue whose partner is none
		byChance     = 6   // so many of those tell nothing
	)
	if clues.Count() < 2*byChance {
		return 0
	}
	fewest := byChance
	for _, partner := range symmetries {
		unpaired := 0
		for c, digit := range clues {
			row, col := partner(int(r.Cell(c).Row), int(r.Cell(c).Col), r.Span()-1)
			if other := r.Index(rules.CellAt(image.Pt(col, row))); digit != 0 && (other < 0 || clues[other] == 0) {
				unpaired++
			}
		}
		fewest = min(fewest, unpaired)
	}
	return unpairedCost * float64(byChance-fewest)
}
