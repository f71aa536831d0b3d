package lexer

import (
	"math"
	"sync"

	"github.com/sudokuscan/sudokuscan/rules"
)

var rulesBySize = sync.OnceValue(func() (all [rules.MaxSize + 1]*rules.Rules) {
	for size := range all {
		all[size], _ = rules.OfSize(size) // nil for a size without boxes
	}
	return all
})

// PlainRules is [rules.OfSize], without making the same rules again for every line.
func PlainRules(size int) (*rules.Rules, error) {
	if size != rules.ClassicSize && size >= rules.MinSize && size <= rules.MaxSize && rulesBySize()[size] != nil {
		return rulesBySize()[size], nil
	}
	return rules.OfSize(size)
}

// SideOf returns the size of a grid with so many cells, or 0 if there is none.
func SideOf(cells int) int {
	if side := int(math.Sqrt(float64(cells))); side*side == cells && side >= rules.MinSize && side <= rules.MaxSize {
		return side
	}
	return 0
}
