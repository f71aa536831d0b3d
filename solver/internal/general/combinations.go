package general

import (
	"sync"

	"github.com/sudokuscan/sudokuscan/rules"
)

// combinations holds the sets of digits with each length and sum, as [length][sum].
type combinations [][][]rules.Set

// combinationsOf has the table for each size of grid. Each is made when first
// needed, as the largest holds 65,536 sets.
var combinationsOf = func() (tables [rules.MaxSize + 1]func() combinations) {
	for size := range tables {
		tables[size] = sync.OnceValue(func() combinations { return newCombinations(size) })
	}
	return tables
}()

func newCombinations(size int) combinations {
	table := make(combinations, size+1)
	for length := range table {
		table[length] = make([][]rules.Set, sumUpTo(size)+1)
	}
	for n := range 1 << size {
		digits, sum := rules.Set(n), 0
		for digit := range digits.All() {
			sum += int(digit)
		}
		table[digits.Len()][sum] = append(table[digits.Len()][sum], digits)
	}
	return table
}

// of returns the ways to make a sum from so many different digits.
func (c combinations) of(length, sum int) []rules.Set {
	if sum < 0 || sum >= len(c[length]) {
		return nil
	}
	return c[length][sum]
}
