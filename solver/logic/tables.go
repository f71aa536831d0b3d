package logic

import (
	"slices"
	"sync"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A group is a [rules.Group] with its cells as this grid numbers them.
type group struct {
	rules.Group
	members  []cell
	cells    cellSet
	isHouse  bool     // it must hold every digit
	crossing []*group // the other houses that share several cells with it
}

// isCrossedAt reports whether there are several cells, and another house shares them all.
func (g *group) isCrossedAt(cells cellSet) bool {
	return cells.size() > 1 && slices.ContainsFunc(g.crossing, func(other *group) bool { return cells.within(other.cells) })
}

// ruleTables are the rules of one grid, in the form that techniques ask for. They never change.
// A constraint that reaches out of the grid is left out.
type ruleTables struct {
	rules     *rules.Rules
	allDigits rules.Set
	allCells  cellSet

	corner  rules.Cell // the grid's top left cell
	indexes []int      // by cell: the index that the rules give to it

	rows, columns []*group
	areas         []*group // boxes or regions, and windows
	lines         []*group // rows, columns and diagonals
	houses        []*group // areas, and then lines: people find things in areas sooner
	cages         []*group // that have a sum
	groups        []*group // houses, and then all others

	limits []limit // what the rules ask besides

	groupsOf [][]*group // by cell, in the order of the rules
	peers    []cellSet  // by cell

	// These are worked out when first needed.
	swappableCorners func() []corners
	runs             func() [][]*group // from the shortest
}

var classicTables = []*ruleTables{newTables(rules.Classic(), rules.Cell{})}

// tablesOf returns those of each grid.
func tablesOf(r *rules.Rules) []*ruleTables {
	if r.IsClassic() {
		return classicTables
	}
	return convert(r.Grids(), func(corner rules.Cell) *ruleTables { return newTables(r, corner) })
}

func newTables(r *rules.Rules, corner rules.Cell) *ruleTables {
	l := &ruleTables{rules: r, allDigits: 1<<r.Size() - 1, corner: corner}
	for i := range r.Len() {
		if r.GridHolds(corner, r.Cell(i)) {
			l.indexes = append(l.indexes, i)
		}
	}
	l.groupsOf, l.peers = make([][]*group, len(l.indexes)), make([]cellSet, len(l.indexes))
	var loose []*group
	for _, from := range r.Groups() {
		switch g := l.add(from); {
		case g == nil:
		case !g.isHouse:
			loose = append(loose, g)
		case g.Kind.IsLine():
			l.lines = append(l.lines, g)
		default:
			l.areas = append(l.areas, g)
		}
	}
	l.rows, l.columns = l.lines[:r.Size()], l.lines[r.Size():][:r.Size()]
	l.houses = slices.Concat(l.areas, l.lines)
	l.groups = slices.Concat(l.houses, loose)
	l.cages = slices.DeleteFunc(loose, func(g *group) bool { return g.Sum == 0 })
	l.allCells, l.limits = cellsOfAll(l.rows), l.limitsOf(r.Primitives())
	for _, g := range l.houses {
		g.crossing = slices.DeleteFunc(slices.Clone(l.houses), func(other *group) bool { return other == g || other.cells.and(g.cells).size() < 2 })
	}
	l.swappableCorners, l.runs = sync.OnceValue(l.swappable), sync.OnceValue(l.houseRuns)
	return l
}

// add enters a group in the tables of its cells. It returns nil for one that reaches out of the grid.
func (l *ruleTables) add(from rules.Group) *group {
	g := l.groupOf(from)
	if g == nil {
		return nil
	}
	g.isHouse = l.rules.Primitives().IsHouse(from)
	for c := range g.cells.all() {
		l.groupsOf[c] = append(l.groupsOf[c], g)
		l.peers[c] = l.peers[c].or(g.cells).without(cellOf(c))
	}
	return g
}

// groupOf numbers the cells of a constraint, or returns nil if it reaches out of the grid.
func (l *ruleTables) groupOf(from rules.Constraint) *group {
	g := &group{Group: from, members: make([]cell, len(from.Cells))}
	for n, i := range from.Cells {
		c, ok := l.cellAt(i)
		if !ok {
			return nil
		}
		g.members[n], g.cells = c, g.cells.or(cellOf(c))
	}
	return g
}

// cellAt returns the cell to which the rules give an index, if it lies in the grid.
func (l *ruleTables) cellAt(index int) (c cell, ok bool) {
	at := l.rules.Cell(index)
	return cell(int(at.Row-l.corner.Row)*l.rules.Size() + int(at.Col-l.corner.Col)), l.rules.GridHolds(l.corner, at)
}

// name returns a cell as people know it.
func (l *ruleTables) name(c cell) rules.Cell { return l.rules.Cell(l.indexes[c]) }

// linesOf returns the row and the column of a cell.
func (l *ruleTables) linesOf(c cell) [2]*group {
	return [2]*group{l.rows[int(c)/len(l.rows)], l.columns[int(c)%len(l.rows)]}
}

// areaOf returns the box or region of a cell, or its row if that reaches into another grid.
func (l *ruleTables) areaOf(c cell) *group {
	return l.houses[slices.IndexFunc(l.houses, func(g *group) bool { return g.cells.has(c) })]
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

// seeingAll is [ruleTables.seenByAll] among some cells only.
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
		list = append(list, l.name(c))
	}
	return list
}
