package logic

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// grids are the boards of a puzzle: one, or one for each grid that overlaps. A technique sees one board
// at a time, and what it finds in a shared cell is passed on to the others.
type grids []board

func newGrids(r *rules.Rules, digits rules.Digits) grids {
	digits = slices.Clone(digits)
	gs := grids(convert(tablesOf(r), func(l *ruleTables) board { return *newBoard(l, digits) }))
	if r.Overlaps() {
		for i, candidates := range r.Candidates(digits) {
			gs.remove(i, ^candidates)
		}
	}
	return gs
}

func (gs grids) areFull() bool {
	return !slices.ContainsFunc(gs, func(b board) bool { return !b.blanks.empty() })
}

// easiest returns the shortest findings of the first technique that applies in any grid, or nil.
func (gs grids) easiest(among []*technique) []*finding {
	for _, t := range among {
		var all []*finding
		for i := range gs {
			for _, f := range t.find(&gs[i]) {
				f.technique, f.grid = t, i
				all = append(all, f)
			}
		}
		if all != nil {
			return shortest(all)
		}
	}
	return nil
}

func (gs grids) apply(f *finding) {
	own := &gs[f.grid]
	if f.places() {
		own.digits[own.indexes[f.fills.cell]] = f.fills.digit
	}
	switch {
	case len(gs) == 1:
		own.apply(f)
	case f.places():
		gs.fill(own.indexes[f.fills.cell], f.fills.digit)
	default:
		for _, c := range own.candidates(f.removes...) {
			gs.remove(own.indexes[c.cell], digitOf(c.digit))
		}
	}
}

// fill and remove take the index that the rules give to a cell.
func (gs grids) fill(index int, digit uint8) {
	for i := range gs {
		if c, ok := gs[i].cellAt(index); ok {
			gs[i].fill(c, digit)
		}
	}
	for _, peer := range gs[0].rules.Peers(index) {
		gs.remove(peer, digitOf(digit))
	}
}

func (gs grids) remove(index int, digits rules.Set) {
	for i := range gs {
		if c, ok := gs[i].cellAt(index); ok {
			for digit := range (digits & gs[i].options[c]).All() {
				gs[i].remove(cellOf(c), digit)
			}
		}
	}
}

// deduction tells a finding, and names its grid if there are several.
func (gs grids) deduction(f *finding) Deduction {
	own := &gs[f.grid]
	d := f.deduction(own)
	d.Diagram.Candidates = make([]rules.Set, own.rules.Len())
	for i := range gs {
		for c, index := range gs[i].indexes {
			d.Diagram.Candidates[index] = gs[i].options[c]
		}
	}
	if d.Grid = own.corner; len(gs) > 1 {
		name := english.Capital(strings.TrimPrefix(own.rules.GridName(own.corner), "the "))
		within := func(text string) string { return name + ": " + strings.ToLower(text[:1]) + text[1:] }
		d.Text, d.Nudge = within(d.Text), within(d.Nudge)
	}
	return d
}
