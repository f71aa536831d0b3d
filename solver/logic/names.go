package logic

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// groupName returns the words by which a player can find a group on the page.
func groupName(r *rules.Rules, g rules.Group) string {
	first, last := r.Cell(g.Cells[0]), r.Cell(g.Cells[len(g.Cells)-1])
	switch g.Kind {
	case rules.Row:
		return fmt.Sprint("row ", first.Row+1)
	case rules.Column:
		return fmt.Sprint("column ", first.Col+1)
	case rules.Region, rules.Cage:
		return fmt.Sprintf("the %s that starts at %v", g.Kind, first)
	case rules.Box, rules.Window:
		if place := placeName(r, g); place != "" {
			return fmt.Sprintf("the %s %s", place, g.Kind)
		}
	}
	return fmt.Sprintf("the %s from %v to %v", g.Kind, first, last)
}

// groupNames names some groups. Several rows are "rows 2 and 8" or "rows 1 to 4", and so are columns.
func (l *layout) groupNames(groups []*group) string {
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
	return english.List(convert(groups, func(g *group) string { return groupName(l.rules, g.Group) }))
}

// The words for each of two or three things, one above the other or side by side.
var (
	heights = map[int][]string{2: {"top", "bottom"}, 3: {"top", "middle", "bottom"}}
	sides   = map[int][]string{2: {"left", "right"}, 3: {"left", "middle", "right"}}
)

// placeName says where a box or window lies among its kind, as in "top left".
// It returns "" where there are too many for such words.
func placeName(r *rules.Rules, g rules.Group) string {
	var tops, lefts []uint8
	for _, other := range r.OfKind(g.Kind) {
		corner := r.Cell(other.Cells[0])
		tops, lefts = appendNew(tops, corner.Row), appendNew(lefts, corner.Col)
	}
	down, across := heights[len(tops)], sides[len(lefts)]
	if down == nil || across == nil {
		return ""
	}
	corner := r.Cell(g.Cells[0])
	place := down[slices.Index(tops, corner.Row)] + " " + across[slices.Index(lefts, corner.Col)]
	if place == "middle middle" {
		return "centre"
	}
	return place
}

// anyGroupOf names the groups of a cell, as in "row, column or box".
func (l *layout) anyGroupOf(c cell) string {
	var kinds []string
	for _, g := range l.groupsOf[c] {
		kinds = appendNew(kinds, string(g.Kind))
	}
	return english.Choice(kinds)
}

// allHouses names the kinds of house, as in "rows, columns and boxes".
func (l *layout) allHouses() string {
	var kinds []string
	for _, g := range l.rules.Groups() {
		if g.Kind == rules.Box {
			kinds = appendNew(kinds, "boxes")
		} else if g.Kind != rules.Cage {
			kinds = appendNew(kinds, string(g.Kind)+"s")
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
