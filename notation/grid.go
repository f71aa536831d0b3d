package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/arrange"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// takeGrid takes as many rows as each should have cells.
func (d *Decoder) takeGrid(rows []lexer.Line) {
	s, err := d.sheetOfRows(rows)
	if err == nil {
		s, err = d.withComments(s, rows)
	}
	d.note = lexer.Note{}
	s.Format, s.Line = d.formatOf(rows), rows[0].Number
	if err != nil {
		d.refuseGrid(s, err)
		return
	}
	if d.declared.marks || d.declared.backing != nil {
		d.declared = declaration{}
		d.emit(s, nil)
		return
	}
	if (d.views.solutionNext || !d.views.titled && !d.format.IsJudge()) && d.views.held == nil && d.views.dropsSolution(&s) {
		return
	}
	d.deliver(s, slices.ContainsFunc(rows, func(row lexer.Line) bool { return row.RuleAbove != "" }), rows[0].RuleAbove)
}

func (d *Decoder) sheetOfRows(rows []lexer.Line) (Sheet, error) {
	arrange.DropPadding(rows)
	if err := cmp.Or(d.declared.err, firstFault(rows, len(rows))); err != nil {
		return Sheet{}, err
	}
	all := lexer.Joined(rows)
	// A few cells of several digits among many blanks are slips of the keyboard.
	if !d.declared.marks && d.views.section != marksSection && lexer.CountOf(all.Cells, lexer.Cell.HasMarks) < min(lexer.CountOf(all.Cells, lexer.Cell.IsBlank), len(rows)) {
		if i := slices.IndexFunc(rows, func(l lexer.Line) bool { return l.IfPlain != "" }); i >= 0 {
			return Sheet{}, &SyntaxError{Line: rows[i].Number, Reason: rows[i].IfPlain}
		}
	}
	switch {
	case d.declared.rules != nil:
		all.InSymbols = d.declared.backing != nil && !d.declared.marks && strings.Contains(strings.TrimSpace(rows[0].Text), " ")
		return sheetOf(&all, d.declared.rules, true)
	case len(rows) == rules.ClassicSize:
		return sheetOf(&all, rules.Classic(), false)
	}
	r, drawn, err := drawnRules(rows)
	if err != nil {
		return Sheet{}, lexer.FaultAt(all.Number, "starts either a damaged 9×9, or a %d×%[1]d that needs JSON with its rules: %v", len(rows), err)
	}
	s, err := sheetOf(&all, r, false)
	if err != nil || drawn {
		return s, err
	}
	return s, checkRows(&s, all.Number)
}

// drawnRules returns the rules with the boxes that the bars and rules show, or
// else with the usual ones. They are drawn if both bars and rules show them.
func drawnRules(rows []lexer.Line) (r *rules.Rules, drawn bool, err error) {
	size, across, down := len(rows), 1, 1
	for i, l := range rows {
		boxes := strings.FieldsFunc(strings.TrimSpace(l.Text), lexer.IsBar)
		if across = max(across, len(boxes)); i > 0 && l.RuleAbove != "" {
			down++
		}
	}
	shows := func(boxes int) bool { return 1 < boxes && boxes < size && size%boxes == 0 }
	switch {
	case shows(across) && shows(down) && across*down != size:
		return nil, false, fmt.Errorf("its boxes have %d×%d cells", size/down, size/across)
	case shows(across):
		r, err = rules.Boxes(across, size/across)
	case shows(down):
		r, err = rules.Boxes(size/down, down)
	default:
		r, err = lexer.PlainRules(size)
	}
	return r, shows(across) && shows(down), err
}

// formatOf names the layout of some rows. Rows that would suit a judge are in
// its format only if all of them are, and are as many as it takes.
func (d *Decoder) formatOf(rows []lexer.Line) Format {
	other := func(judge Format) bool {
		return arrange.CommonestWidth(rows) != rules.ClassicSize && len(rows) != rules.ClassicSize ||
			slices.ContainsFunc(rows, func(l lexer.Line) bool { return l.Problem == "" && l.Format != judge })
	}
	switch format := cmp.Or(rows[0].Format, Grid); {
	case d.declared.marks, slices.ContainsFunc(rows, func(l lexer.Line) bool { return l.Format == Candidates }):
		return Candidates
	case format == POJ && (d.caseCount.Number == 0 || other(POJ)):
		return SDK
	case format == HDU && other(HDU):
		return Grid
	default:
		return format
	}
}
