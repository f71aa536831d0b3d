package notation

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/english"
)

// maxRows is how many rows are held back to check that none is missing. A
// longer run of grids with no gap between them is passed on unchecked.
const maxRows = 9 * 1000

// rows gathers rows into grids. An empty line may part two grids or stand inside
// one, so rows are first gathered into blocks between empty lines. A block
// joins the rows before it only if it fits them.
type rows struct {
	waiting    []line // earlier blocks, which do not make whole grids yet
	block      []line
	miscounted bool // some rows were refused, so the number of grids is unknown
}

func (rs *rows) count() int { return len(rs.waiting) + len(rs.block) }

// wants reports whether a line that could be a title is better taken as a
// faulty row, because a grid is under way.
func (rs *rows) wants(l *line) bool {
	return rs.count()%9 != 0 && (l.kind == number || l.count == 9)
}

func (r *Reader) addRow(l *line) {
	r.rows.block = append(r.rows.block, *l)
	if n := r.rows.count(); n >= maxRows && n%9 == 0 {
		r.endBlock()
	}
}

func (r *Reader) endBlock() {
	rs := &r.rows
	if len(rs.block) == 0 {
		return
	}
	block := withoutSpacers(rs.block)
	if total := len(rs.waiting) + len(block); total%9 != 0 && total/9 != len(rs.waiting)/9 {
		r.refuseWaiting()
	}
	rs.waiting, rs.block = append(rs.waiting, block...), rs.block[:0]
	if len(rs.waiting)%9 == 0 {
		for nine := range slices.Chunk(rs.waiting, 9) {
			r.emitGrid(nine)
		}
		rs.waiting = rs.waiting[:0]
	}
}

// withoutSpacers drops a spreadsheet's empty rows where they are not rows of
// blanks: only without them does the block make whole grids, or they all stand
// between grids.
func withoutSpacers(block []line) []line {
	filled, between := 0, true
	for i := range block {
		if !block[i].spacer {
			filled++
		} else if filled%9 != 0 {
			between = false
		}
	}
	if filled%9 != 0 || len(block)%9 == 0 && (!between || filled == 0) {
		return block
	}
	return slices.DeleteFunc(block, func(l line) bool { return l.spacer })
}

// endRows is called where a grid cannot go on.
func (r *Reader) endRows() {
	r.endBlock()
	r.refuseWaiting()
}

func (r *Reader) refuseWaiting() {
	waiting := r.rows.waiting
	if len(waiting) == 0 {
		return
	}
	r.rows.waiting, r.rows.miscounted = waiting[:0], true
	first, last := waiting[0].number, waiting[len(waiting)-1].number
	puzzle := Puzzle{Format: r.formatOf(waiting), Line: first}
	if len(waiting) == 1 {
		puzzle.Format = Line
		r.emit(puzzle, waiting[0].errorFor(81))
		return
	}
	if err := firstError(waiting); err != nil {
		r.emit(puzzle, err)
		return
	}
	r.fail(puzzle.Format, first,
		fmt.Sprintf("starts %s, up to line %d, but a grid has 9", english.Count(len(waiting), "row"), last))
}

func (r *Reader) emitGrid(nine []line) {
	puzzle := Puzzle{Format: r.formatOf(nine), Line: nine[0].number}
	dropPadding(nine)
	for i := range nine {
		copy(puzzle.Grid[9*i:], nine[i].cells[:9])
	}
	r.emit(puzzle, firstError(nine))
}

// dropPadding forgives a spreadsheet's empty columns on the right. They must be
// in every row, and the first column must be in use, or the grid could as well
// start further in.
func dropPadding(nine []line) {
	width, firstUsed := nine[0].count, false
	if nine[0].format != CSV || width <= 9 {
		return
	}
	for _, l := range nine {
		if l.count != width || slices.Max(l.cells[9:]) != 0 {
			return
		}
		firstUsed = firstUsed || l.cells[0] != 0
	}
	for i := range nine {
		if firstUsed {
			nine[i].count = 9
		}
	}
}

func firstError(rows []line) error {
	for i := range rows {
		if err := rows[i].errorFor(9); err != nil {
			return err
		}
	}
	return nil
}

// formatOf names the layout of some rows. Rows that would suit a judge are in
// its format only if all of them are.
func (r *Reader) formatOf(rows []line) Format {
	other := func(judge Format) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return l.problem == "" && l.format != judge })
	}
	switch format := rows[0].format; {
	case format == POJ && (r.caseCount.number == 0 || other(POJ)):
		return SDK
	case format == HDU && other(HDU):
		return Grid
	default:
		return format
	}
}
