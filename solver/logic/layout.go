package logic

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A group is a [rules.Group] with its cells as a set.
type group struct {
	rules.Group
	cells cellSet
}

// isHouse reports whether the group must hold every digit.
func (g *group) isHouse() bool { return g.Kind != rules.Cage }

// A layout is the rules in the form that techniques ask for. It never changes.
type layout struct {
	rules     *rules.Rules
	allDigits rules.Set

	rows, columns []*group
	areas         []*group // boxes or regions, and windows
	lines         []*group // rows, columns and diagonals
	houses        []*group // areas, and then lines: people find things in areas sooner
	groups        []*group // houses, and then cages

	groupsOf [][]*group // by cell, in the order of the rules
	peers    []cellSet  // by cell
}

var classicLayout = newLayout(rules.Classic())

func layoutOf(r *rules.Rules) *layout {
	if r.IsClassic() {
		return classicLayout
	}
	return newLayout(r)
}

func newLayout(r *rules.Rules) *layout {
	l := &layout{
		rules:     r,
		allDigits: 1<<r.Size() - 1,
		groupsOf:  make([][]*group, r.Len()),
		peers:     make([]cellSet, r.Len()),
	}
	byKind := map[rules.Kind][]*group{}
	for _, g := range r.Groups() {
		byKind[g.Kind] = append(byKind[g.Kind], l.add(g))
	}
	l.rows, l.columns = byKind[rules.Row], byKind[rules.Column]
	l.areas = slices.Concat(byKind[rules.Box], byKind[rules.Region], byKind[rules.Window])
	l.lines = slices.Concat(l.rows, l.columns, byKind[rules.Diagonal])
	l.houses = slices.Concat(l.areas, l.lines)
	l.groups = slices.Concat(l.houses, byKind[rules.Cage])
	return l
}

// add enters a group in the tables of its cells.
func (l *layout) add(from rules.Group) *group {
	g := &group{Group: from}
	for _, i := range g.Cells {
		g.cells = g.cells.or(cellOf(cell(i)))
	}
	for c := range g.cells.all() {
		l.groupsOf[c] = append(l.groupsOf[c], g)
		l.peers[c] = l.peers[c].or(g.cells).without(cellOf(c))
	}
	return g
}

// seenByAny returns the cells that are a peer of at least one of these.
func (l *layout) seenByAny(cells cellSet) cellSet {
	var seen cellSet
	for c := range cells.all() {
		seen = seen.or(l.peers[c])
	}
	return seen
}

// list returns cells as people know them, in reading order.
func (l *layout) list(cells cellSet) (list []rules.Cell) {
	for c := range cells.all() {
		list = append(list, l.rules.Cell(int(c)))
	}
	return list
}
