package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// takeGrid takes as many rows as each should have cells.
func (d *Decoder) takeGrid(rows []line) {
	s, err := d.sheetOfRows(rows)
	s.Format, s.Line = d.formatOf(rows), rows[0].number
	if err != nil {
		d.refuseGrid(s, err)
		return
	}
	if d.declared.marks {
		d.declared = declaration{}
		d.emit(s, nil)
		return
	}
	if (d.views.solutionNext || !d.views.titled && !d.format.isJudge()) && d.views.held == nil && d.views.dropsSolution(&s) {
		return
	}
	d.deliver(s, rows[0].ruleAbove)
}

func (d *Decoder) sheetOfRows(rows []line) (Sheet, error) {
	dropPadding(rows)
	if err := cmp.Or(d.declared.err, firstFault(rows, len(rows))); err != nil {
		return Sheet{}, err
	}
	all := joined(rows)
	// A few cells of several digits among many blanks are slips of the keyboard.
	if !d.declared.marks && d.views.section != marksSection && countOf(all.cells, cell.hasMarks) < min(countOf(all.cells, cell.isBlank), len(rows)) {
		if i := slices.IndexFunc(rows, func(l line) bool { return l.ifPlain != "" }); i >= 0 {
			return Sheet{}, &SyntaxError{rows[i].number, rows[i].ifPlain}
		}
	}
	switch {
	case d.declared.rules != nil:
		return sheetOf(&all, d.declared.rules, true)
	case len(rows) == classicSize:
		return sheetOf(&all, rules.Classic(), false)
	}
	r, drawn, err := drawnRules(rows)
	if err != nil {
		return Sheet{}, faultAt(all.number, "starts either a damaged 9×9, or a %d×%[1]d that needs JSON with its rules: %v", len(rows), err)
	}
	s, err := sheetOf(&all, r, false)
	if err != nil || drawn {
		return s, err
	}
	return s, checkRows(&s, all.number)
}

// drawnRules returns the rules with the boxes that the bars and rules show, or
// else with the usual ones. They are drawn if both bars and rules show them.
func drawnRules(rows []line) (r *rules.Rules, drawn bool, err error) {
	size, across, down := len(rows), 1, 1
	for i, l := range rows {
		boxes := strings.FieldsFunc(strings.TrimSpace(l.text), isBar)
		if across = max(across, len(boxes)); i > 0 && l.ruleAbove != "" {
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
		r, err = plainRules(size)
	}
	return r, shows(across) && shows(down), err
}

// formatOf names the layout of some rows. Rows that would suit a judge are in
// its format only if all of them are, and are as many as it takes.
func (d *Decoder) formatOf(rows []line) Format {
	other := func(judge Format) bool {
		return commonestWidth(rows) != classicSize && len(rows) != classicSize ||
			slices.ContainsFunc(rows, func(l line) bool { return l.problem == "" && l.format != judge })
	}
	switch format := cmp.Or(rows[0].format, Grid); {
	case d.declared.marks, slices.ContainsFunc(rows, func(l line) bool { return l.format == Candidates }):
		return Candidates
	case format == POJ && (d.caseCount.number == 0 || other(POJ)):
		return SDK
	case format == HDU && other(HDU):
		return Grid
	default:
		return format
	}
}
