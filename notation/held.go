package notation

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/freeform"
	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/rules"
)

// held are lines that may be the rows of overlapping grids, or of a grid in letters. Only their end tells.
// If they are neither, they are read as any others.
type held struct {
	lines    []heldLine
	rows     []freeform.Row
	lettered bool
	hasGap   bool // an empty line stands among them
	replay   bool // they are being read as any others
}

type heldLine struct {
	raw    []byte
	number int
}

// mostHeld is more lines than any grids have, with all their rules and empty lines.
const mostHeld = 2 * rules.MaxSpan

// startHolding reports whether a line, as it reads on its own, calls for holding. It takes the rows before it along.
func (d *Decoder) startHolding(raw []byte, text string, l *lexer.Line) bool {
	isDeclared := d.declared.marks && d.declared.rules != nil && d.declared.rules.Overlaps()
	if d.held.replay || !isDeclared && (d.declared.rules != nil || l.Game != nil || l.Kind == lexer.Gap || l.Kind == lexer.Rule || !d.looksFreeForm(text, l)) {
		return false
	}
	row := freeform.RowOf(text, l.Number)
	d.held = held{lines: []heldLine{{bytes.Clone(raw), l.Number}}, rows: append(d.rowsSoFar(), row), lettered: !isDeclared && !row.IsPlain()}
	if d.held.lettered && row.IsWhole() {
		d.endHeld()
	}
	return true
}

func (d *Decoder) looksFreeForm(text string, l *lexer.Line) bool {
	if l.Problem != "" || l.Has(lexer.Cell.IsLarge) {
		row := freeform.RowOf(text, 0)
		hasFigures := slices.ContainsFunc(d.rows.lines, func(l lexer.Line) bool { return strings.ContainsAny(l.Text, "123456789") })
		return row.IsLettered() && !row.IsPlain() && !hasFigures && (row.IsWhole() || row.Count() >= rules.MinSize && !d.list.open)
	}
	widens := l.Count() > rules.ClassicSize+1 && slices.ContainsFunc(d.rows.lines, func(l lexer.Line) bool { return l.Count() == rules.ClassicSize })
	isWide := l.Count() > rules.MaxSize && (l.Kind == lexer.Row || strings.Contains(strings.TrimSpace(text), "  ") && l.Count() < rules.ClassicCells)
	return (widens || isWide) && !d.list.open && l.Format != Candidates && l.Count() != rules.ClassicCells
}

// rowsSoFar returns those that are waiting to make a grid.
func (d *Decoder) rowsSoFar() (rows []freeform.Row) {
	for _, l := range d.rows.lines {
		if row := freeform.RowOf(l.Text, l.Number); row.Count() > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// holdMore reports whether a line goes on with those that are held. If not it ends them, unless it may be their link.
func (d *Decoder) holdMore(raw []byte) bool {
	h := &d.held
	if h.lines == nil || bytes.Contains(raw, []byte(link.Comment)) {
		return false
	}
	text := lexer.WithoutMarkup(lexer.Tidy(string(raw[:min(len(raw), source.MaxLine)])))
	row, isEmpty := freeform.RowOf(text, d.lineNumber()), len(bytes.TrimSpace(raw)) == 0
	if len(h.lines) == mostHeld || text == "" && !isEmpty || !d.fitsHeld(row, isEmpty) {
		d.endHeld()
		return false
	}
	h.lines, h.hasGap = append(h.lines, heldLine{bytes.Clone(raw), d.lineNumber()}), h.hasGap || isEmpty
	if row.Count() > 0 {
		h.rows = append(h.rows, row)
	}
	return true
}

// fitsHeld takes an empty line for one between two bands, unless the rows are whole without it or it is the second.
func (d *Decoder) fitsHeld(row freeform.Row, isEmpty bool) bool {
	h := &d.held
	width := h.rows[0].Count()
	switch {
	case d.declared.marks:
		return !isEmpty
	case isEmpty && len(bytes.TrimSpace(h.lines[len(h.lines)-1].raw)) == 0:
		return false
	case h.lettered && row.Count() == 0:
		return !isEmpty || 1 < len(h.rows) && len(h.rows) < width
	case h.lettered:
		isSquare := len(h.rows) == width && !slices.ContainsFunc(h.rows, func(r freeform.Row) bool { return r.Count() != width })
		return row.IsLettered() && !isSquare && (row.Count() == width || len(h.rows) > 1) // one alone is a title
	case isEmpty:
		r, _, _ := freeform.Overlapping(h.rows)
		return r == nil || h.hasGap && len(h.rows) != freeform.Samurai().Height()
	}
	return row.IsPlain() && row.Count() != rules.ClassicCells
}

// endHeld makes a puzzle of the held lines, or else reads them as any others.
func (d *Decoder) endHeld() {
	h, backing := d.held, d.declared.backing
	isBacked := backing != nil && backing.Rules != nil && layout.IsFreeForm(backing.Rules) && !d.declared.marks
	if h.lines == nil && !isBacked {
		return
	}
	if d.held = (held{}); h.lines == nil {
		h.rows = d.rowsSoFar()
	}
	if h.rows == nil {
		return
	}
	s, err := d.sheetOfHeld(&h, isBacked)
	if s.Rules == nil && err == nil {
		d.replay(h.lines)
		return
	}
	first := lexer.Line{Number: h.rows[0].Number}
	if _, isPlaced := errors.AsType[*SyntaxError](err); err != nil && !isPlaced {
		err = lexer.FaultAt(first.Number, "%v", err)
	}
	if err = cmp.Or(d.declared.err, err); err == nil {
		s, err = d.withComments(s, []lexer.Line{first})
	}
	if s.Format, s.Line = Grid, first.Number; d.declared.marks {
		s.Format = Candidates
	}
	d.rows.clear()
	d.note, d.declared, d.list.open = lexer.Note{}, declaration{}, false
	d.emit(s, err)
}

func (d *Decoder) sheetOfHeld(h *held, isBacked bool) (s Sheet, err error) {
	switch {
	case d.declared.marks:
		l := lexer.MarkedCells(freeform.Text(h.rows), h.rows[0].Number)
		if err := l.Fault(d.declared.rules.Len(), rules.MaxSize); err != nil {
			return s, err
		}
		return sheetOf(&l, d.declared.rules, true)
	case isBacked:
		s.Rules = d.declared.backing.Rules
		s.Givens, err = layout.ReadFreeForm(s.Rules, freeform.Text(h.rows))
	case h.lettered:
		s.Rules, s.Givens, err = freeform.Lettered(h.rows)
	default:
		s.Rules, s.Givens, err = freeform.Overlapping(h.rows)
	}
	return s, err
}

func (d *Decoder) replay(lines []heldLine) {
	now := d.source.Number
	d.held.replay = true
	for _, l := range lines {
		d.source.Number = l.number
		d.takeLine(l.raw)
	}
	d.source.Number, d.held.replay = now, false
}
