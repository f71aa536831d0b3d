package logic

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// groupNames names some groups. Several rows are "rows 2 and 8" or "rows 1 to 4", and so are columns.
func (l *ruleTables) groupNames(groups []*group) string {
	for _, lines := range [...][]*group{l.rows, l.columns} {
		numbers := convert(groups, func(g *group) int { return slices.Index(lines, g) + 1 })
		switch first, last := slices.Min(numbers), slices.Max(numbers); {
		case first == 0 || first == last:
		case len(numbers) > 2 && last-first+1 == len(numbers):
			return fmt.Sprintf("%ss %d to %d", lines[0].Kind, first, last)
		default:
			return fmt.Sprintf("%ss %s", lines[0].Kind, english.List(numbers))
		}
	}
	return english.List(convert(groups, func(g *group) string { return l.rules.Name(g.Group) }))
}

// anyGroupOf names the groups of a cell, as in "row, column or box".
func (l *ruleTables) anyGroupOf(c cell) string {
	var kinds []string
	for _, g := range l.groupsOf[c] {
		kinds = appendNew(kinds, string(g.Kind))
	}
	return english.Choice(kinds)
}

// allHouses names the kinds of house, as in "rows, columns and boxes".
func (l *ruleTables) allHouses() string {
	var kinds []string
	for _, g := range l.rules.Groups() {
		if l.rules.Primitives().IsHouse(g) {
			kinds = appendNew(kinds, english.Plural(string(g.Kind)))
		}
	}
	return english.List(kinds)
}

// appendNew appends an item unless the list has it already.
func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
