package notation

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/arrange"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

const (
	// maxRows is how many rows are held back to check that none is missing. A
	// longer run of grids with no gap between them is passed on unchecked.
	maxRows = rules.ClassicSize * 1000
	// overrun is how many rows later a grid has to end, or else the run is refused.
	overrun = 2 * rules.MaxSize
)

// rows gathers rows into grids. An empty line may part two grids or stand inside
// one, so rows are first gathered into blocks between empty lines. A block
// joins the rows before it only if it fits them.
type rows struct {
	lines      []lexer.Line // rows and rules that do not make whole grids yet
	block      int          // where in lines the last block starts
	count      int          // of the rows in lines
	waiting    int          // of those before the last block
	rulesInRow int          // how many rules lines ends with
	miscounted bool         // some rows were refused, so the number of grids is unknown
}

// wants reports whether a line that could be a title may be a faulty row, because a grid is under way.
func (rs *rows) wants(l *lexer.Line) bool {
	return rs.count%rules.ClassicSize != 0 && (l.IsNumber || l.Count() == rules.ClassicSize)
}

func (rs *rows) addRule(l lexer.Line) {
	if rs.rulesInRow++; rs.rulesInRow <= rules.MaxSize {
		rs.lines = append(rs.lines, l)
	}
}

func (rs *rows) clear() { *rs = rows{lines: rs.lines[:0], miscounted: rs.miscounted} }

func (d *Decoder) addRow(l lexer.Line) {
	rs := &d.rows
	d.list.open = false
	rs.lines, rs.count, rs.rulesInRow = append(rs.lines, l), rs.count+1, 0
	switch {
	case rs.count > maxRows+overrun:
		d.endRows()
	case rs.count >= maxRows:
		if a := arrange.Rows(rs.lines, d.declared.rules); a.IsWhole() {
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
	a := arrange.Rows(rs.lines, d.declared.rules)
	if !a.IsWhole() && rs.waiting > 0 {
		block, grid := arrange.Rows(rs.lines[rs.block:], d.declared.rules), max(a.Size, rules.ClassicSize)+1
		if block.IsWhole() && len(block.Rows) > 0 || rs.count > grid {
			d.takeRows(arrange.Rows(rs.lines[:rs.block], d.declared.rules))
			rs.lines, rs.count, a = slices.Delete(rs.lines, 0, rs.block), rs.count-rs.waiting, block
		}
	}
	if rs.block, rs.waiting = len(rs.lines), rs.count; a.IsWhole() {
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
		d.takeRows(arrange.Rows(d.rows.lines, d.declared.rules))
		d.rows.clear()
	}
}

// takeRows makes puzzles of rows, or refuses them all.
func (d *Decoder) takeRows(a arrange.Arrangement) {
	for i := range a.Titles {
		if a.Titles[i].Number < a.Rows[0].Number {
			d.takeTitle(&a.Titles[i])
		}
	}
	if !a.IsWhole() {
		d.refuseRows(a)
		return
	}
	for grid := range slices.Chunk(a.Rows, a.Size) {
		d.takeGrid(grid)
	}
}

func (d *Decoder) refuseRows(a arrange.Arrangement) {
	const mostTitles = 2 // more lines in a row that could be either are a grid
	first, last := &a.Rows[0], &a.Rows[len(a.Rows)-1]
	switch {
	case len(a.Rows) <= mostTitles && first.Doubtful && last.Doubtful:
		d.takeTitle(first)
		return
	case len(a.Rows) == 1 && !d.declared.marks, lexer.CountOf(a.Rows, func(l lexer.Line) bool { return l.IsTinyPuzzle() }) == len(a.Rows):
		for i := range a.Rows {
			d.takePuzzleLine(&a.Rows[i])
		}
		d.list.open = false
	default:
		err := firstFault(a.Rows, a.Size)
		if err == nil {
			err = lexer.FaultAt(first.Number, "starts %s, up to line %d, but a grid has %d", english.Count(len(a.Rows), "row"), last.Number, a.Size)
		}
		d.refuseGrid(Sheet{Format: d.formatOf(a.Rows), Line: first.Number}, err)
	}
	d.rows.miscounted = true
}

func firstFault(rows []lexer.Line, size int) error {
	for i := range rows {
		if err := rows[i].Fault(size, size); err != nil {
			return err
		}
	}
	return nil
}
