package logic

import (
	"slices"
	"sync"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A group is a [rules.Group] with its cells as a set.
type group struct {
	rules.Group
	cells    cellSet
	isHouse  bool     // it must hold every digit
	crossing []*group // the other houses that share several cells with it
}

// isCrossedAt reports whether there are several cells, and another house shares them all.
func (g *group) isCrossedAt(cells cellSet) bool {
	return cells.size() > 1 && slices.ContainsFunc(g.crossing, func(other *group) bool { return cells.within(other.cells) })
}

// ruleTables are the rules in the form that techniques ask for. They never change.
type ruleTables struct {
	rules     *rules.Rules
	allDigits rules.Set
	allCells  cellSet

	rows, columns []*group
	areas         []*group // boxes or regions, and windows
	lines         []*group // rows, columns and diagonals
	houses        []*group // areas, and then lines: people find things in areas sooner
	cages         []*group
	groups        []*group // houses, and then cages

	groupsOf [][]*group // by cell, in the order of the rules
	peers    []cellSet  // by cell

	// These are worked out when first needed.
	swappableCorners func() []corners
	runs             func() [][]*group // from the shortest
}

var classicLayout = newTables(rules.Classic())

func tablesOf(r *rules.Rules) *ruleTables {
	if r.IsClassic() {
		return classicLayout
	}
	return newTables(r)
}

func newTables(r *rules.Rules) *ruleTables {
	l := &ruleTables{
		rules:     r,
		allDigits: 1<<r.Size() - 1,
		groupsOf:  make([][]*group, r.Len()),
		peers:     make([]cellSet, r.Len()),
	}
	for _, from := range r.Groups() {
		switch g := l.add(from); {
		case !g.isHouse:
			l.cages = append(l.cages, g)
		case g.Kind.IsLine():
			l.lines = append(l.lines, g)
		default:
			l.areas = append(l.areas, g)
		}
	}
	l.rows, l.columns = l.lines[:r.Height()], l.lines[r.Height():][:r.Width()]
	l.houses = slices.Concat(l.areas, l.lines)
	l.groups = slices.Concat(l.houses, l.cages)
	l.allCells = cellsOfAll(l.rows)
	for _, g := range l.houses {
		g.crossing = slices.DeleteFunc(slices.Clone(l.houses), func(other *group) bool { return other == g || other.cells.and(g.cells).size() < 2 })
	}
	l.swappableCorners, l.runs = sync.OnceValue(l.swappable), sync.OnceValue(l.houseRuns)
	return l
}

// add enters a group in the tables of its cells.
func (l *ruleTables) add(from rules.Group) *group {
	g := &group{Group: from, isHouse: l.rules.Primitives().IsHouse(from)}
	for _, i := range g.Cells {
		g.cells = g.cells.or(cellOf(cell(i)))
	}
	for c := range g.cells.all() {
		l.groupsOf[c] = append(l.groupsOf[c], g)
		l.peers[c] = l.peers[c].or(g.cells).without(cellOf(c))
	}
	return g
}

// linesOf returns the row and the column of a cell.
func (l *ruleTables) linesOf(c cell) [2]*group {
	at := l.rules.Cell(int(c))
	return [2]*group{l.rows[at.Row], l.columns[at.Col]}
}

// areaOf returns the box or region of a cell.
func (l *ruleTables) areaOf(c cell) *group {
	return l.areas[slices.IndexFunc(l.areas, func(g *group) bool { return g.cells.has(c) })]
}

// seenByAny returns the cells that are a peer of at least one of these.
func (l *ruleTables) seenByAny(cells cellSet) cellSet {
	var seen cellSet
	for c := range cells.all() {
		seen = seen.or(l.peers[c])
	}
	return seen
}

// seenByAll returns the cells that are a peer of every one of these.
func (l *ruleTables) seenByAll(cells cellSet) cellSet { return l.seeingAll(cells, l.allCells) }

// seeingAll is [layout.seenByAll] among some cells only.
func (l *ruleTables) seeingAll(cells, among cellSet) cellSet {
	for c := range cells.all() {
		among = among.and(l.peers[c])
	}
	return among
}

// cellsOfAll returns the cells that lie in any of some groups.
func cellsOfAll(groups []*group) (cells cellSet) {
	for _, g := range groups {
		cells = cells.or(g.cells)
	}
	return cells
}

// list returns cells as people know them, in reading order.
func (l *ruleTables) list(cells cellSet) (list []rules.Cell) {
	for c := range cells.all() {
		list = append(list, l.rules.Cell(int(c)))
	}
	return list
}
