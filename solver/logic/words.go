package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// say is [fmt.Sprintf] with digits, cells, sets of either and groups put in the player's words.
func (l *layout) say(format string, args ...any) string {
	words := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case uint8:
			words[i] = l.rules.Symbol(arg)
		case rules.Set:
			words[i] = english.List(convert(slices.Collect(arg.All()), l.rules.Symbol))
		case cell:
			words[i] = l.rules.Cell(int(arg))
		case cellSet:
			words[i] = english.List(l.list(arg))
		case *group:
			words[i] = groupName(l.rules, arg.Group)
		default:
			words[i] = arg
		}
	}
	return fmt.Sprintf(format, words...)
}

// rulesOut words a removal, as in "That rules out 2 and 5 in r1c1; 7 in r1c2
// and r1c3." Digits that leave the same cells are named together.
func (l *layout) rulesOut(removes []candidate) string {
	var cellsOf [rules.MaxSize + 1]cellSet
	for _, c := range removes {
		cellsOf[c.digit] = cellsOf[c.digit].or(cellOf(c.cell))
	}
	var order []cellSet
	digitsOf := map[cellSet]rules.Set{}
	for digit := range l.allDigits.All() {
		cells := cellsOf[digit]
		if !cells.empty() && digitsOf[cells] == 0 {
			order = append(order, cells)
		}
		digitsOf[cells] |= digitOf(digit)
	}
	parts := make([]string, len(order))
	for i, cells := range order {
		parts[i] = l.say("%v in %v", digitsOf[cells], cells)
	}
	return "That rules out " + strings.Join(parts, "; ") + "."
}

// convert applies a function to each item. No items give nil.
func convert[From, To any](items []From, to func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, to(item))
	}
	return converted
}
