package notation

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// maxRows is how many rows are held back to check that none is missing. A
	// longer run of grids with no gap between them is passed on unchecked.
	maxRows = classicSize * 1000
	// overrun is how many rows later a grid has to end, or else the run is refused.
	overrun = 2 * rules.MaxSize
)

// rows gathers rows into grids. An empty line may part two grids or stand inside
// one, so rows are first gathered into blocks between empty lines. A block
// joins the rows before it only if it fits them.
type rows struct {
	lines      []line // rows and rules that do not make whole grids yet
	block      int    // where in lines the last block starts
	count      int    // of the rows in lines
	waiting    int    // of those before the last block
	rulesInRow int    // how many rules lines ends with
	miscounted bool   // some rows were refused, so the number of grids is unknown
}

// wants reports whether a line that could be a title may be a faulty row, because a grid is under way.
func (rs *rows) wants(l *line) bool {
	return rs.count%classicSize != 0 && (l.isNumber || l.count() == classicSize)
}

func (rs *rows) addRule(l line) {
	if rs.rulesInRow++; rs.rulesInRow <= rules.MaxSize {
		rs.lines = append(rs.lines, l)
	}
}

func (rs *rows) clear() { *rs = rows{lines: rs.lines[:0], miscounted: rs.miscounted} }

func (d *Decoder) addRow(l line) {
	rs := &d.rows
	d.list.open = false
	rs.lines, rs.count, rs.rulesInRow = append(rs.lines, l), rs.count+1, 0
	switch {
	case rs.count > maxRows+overrun:
		d.endRows()
	case rs.count >= maxRows:
		if a := arrange(rs.lines, d.declared.rules); a.isWhole() {
			d.takeRows(a)
			rs.clear()
		}
	}
}

func (d *Decoder) endBlock() {
	rs := &d.rows
	if rs.count == 0 {
		rs.clear()
	}
	if rs.block == len(rs.lines) {
		return
	}
	a := arrange(rs.lines, d.declared.rules)
	if !a.isWhole() && rs.waiting > 0 {
		block, grid := arrange(rs.lines[rs.block:], d.declared.rules), max(a.size, classicSize)+1
		if block.isWhole() && len(block.rows) > 0 || rs.count > grid {
			d.takeRows(arrange(rs.lines[:rs.block], d.declared.rules))
			rs.lines, rs.count, a = slices.Delete(rs.lines, 0, rs.block), rs.count-rs.waiting, block
		}
	}
	if rs.block, rs.waiting = len(rs.lines), rs.count; a.isWhole() {
		d.takeRows(a)
		rs.clear()
	}
}

// endRows is called where a grid cannot go on.
func (d *Decoder) endRows() {
	if len(d.rows.lines) == 0 {
		return
	}
	if d.endBlock(); d.rows.count > 0 {
		d.takeRows(arrange(d.rows.lines, d.declared.rules))
		d.rows.clear()
	}
}

// takeRows makes puzzles of rows, or refuses them all.
func (d *Decoder) takeRows(a arrangement) {
	for i := range a.titles {
		if a.titles[i].number < a.rows[0].number {
			d.takeTitle(&a.titles[i])
		}
	}
	if !a.isWhole() {
		d.refuseRows(a)
		return
	}
	for grid := range slices.Chunk(a.rows, a.size) {
		d.takeGrid(grid)
	}
}

func (d *Decoder) refuseRows(a arrangement) {
	const mostTitles = 2 // more lines in a row that could be either are a grid
	first, last := &a.rows[0], &a.rows[len(a.rows)-1]
	switch {
	case len(a.rows) <= mostTitles && first.doubtful && last.doubtful:
		d.takeTitle(first)
		return
	case len(a.rows) == 1 && !d.declared.marks, countOf(a.rows, func(l line) bool { return l.isTinyPuzzle() }) == len(a.rows):
		for i := range a.rows {
			d.takePuzzleLine(&a.rows[i])
		}
		d.list.open = false
	default:
		err := firstFault(a.rows, a.size)
		if err == nil {
			err = faultAt(first.number, "starts %s, up to line %d, but a grid has %d", english.Count(len(a.rows), "row"), last.number, a.size)
		}
		d.refuseGrid(Sheet{Format: d.formatOf(a.rows), Line: first.number}, err)
	}
	d.rows.miscounted = true
}

func firstFault(rows []line, size int) error {
	for i := range rows {
		if err := rows[i].fault(size, size); err != nil {
			return err
		}
	}
	return nil
}
