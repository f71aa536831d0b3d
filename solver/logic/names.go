package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// groupNames names some groups. Several rows are "rows 2 and 8" or "rows 1 to 4", and so are columns.
func (l *ruleTables) groupNames(groups []*group) string {
	kind := groups[0].Kind
	if len(groups) == 1 || kind != rules.Row && kind != rules.Column || slices.ContainsFunc(groups, func(g *group) bool { return g.Kind != kind }) {
		return english.List(convert(groups, func(g *group) string { return l.rules.Name(g.Group) }))
	}
	numbers := convert(groups, l.lineNumber)
	if first, last := slices.Min(numbers), slices.Max(numbers); len(numbers) > 2 && last-first+1 == len(numbers) {
		return fmt.Sprintf("%ss %d to %d", kind, first, last)
	}
	return fmt.Sprintf("%ss %s", kind, english.List(numbers))
}

// lineNumbers words some rows or columns. They keep their numbers, whatever the page's symbols.
func (l *ruleTables) lineNumbers(lines []*group) string {
	return english.List(convert(lines, l.lineNumber))
}

func (l *ruleTables) lineNumber(line *group) int {
	first := l.name(line.members[0])
	if line.Kind == rules.Row {
		return int(first.Row) + 1
	}
	return int(first.Col) + 1
}

// anyGroupOf names the groups of a cell, as in "row, column or box" or "row, column or box, or a knight's move away".
func (l *ruleTables) anyGroupOf(c cell) string {
	var nouns, moves []string
	for _, g := range l.groupsOf[c] {
		if g.Kind.Form() == rules.Everywhere {
			moves = appendNew(moves, ", or a "+g.Kind.Noun()+" away")
		} else {
			nouns = appendNew(nouns, g.Kind.Noun())
		}
	}
	return english.Choice(nouns) + strings.Join(moves, "")
}

// allHouses names the kinds of house, as in "rows, columns and boxes".
func (l *ruleTables) allHouses() string {
	var kinds []string
	for _, g := range l.rules.Groups() {
		if l.rules.Primitives().IsHouse(g) {
			kinds = appendNew(kinds, english.Plural(g.Kind.Noun()))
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
