package rules

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// This file says why constraints make no sense, as far as that does not depend on their kind.

// mostUses is how many times over the added constraints may name all cells. It bounds the solver's memory.
const mostUses = 12

// checkDrawable says why a constraint cannot even be drawn on the grid.
func (r *Rules) checkDrawable(c Constraint) error {
	e := c.Kind.entry()
	switch n := len(c.Cells); {
	case e == nil:
		return fmt.Errorf("the kind %.20q is not known", c.Kind)
	case e.isBasic:
		return fmt.Errorf("this %s cannot be added; it comes with the grid", c.Kind)
	case e.form == Everywhere && n > 0:
		return fmt.Errorf("the kind %q holds everywhere, so it takes no cells", c.Kind)
	case e.form == Everywhere:
		return nil
	case n == 0:
		return fmt.Errorf("%s has no cells", english.A(c.Kind.Noun()))
	case slices.Min(c.Cells) < 0 || slices.Max(c.Cells) >= r.Len():
		return fmt.Errorf("%s has a cell outside the %s", english.A(c.Kind.Noun()), r.extent())
	case e.form == Edge && n != 2:
		return fmt.Errorf("the %s at %v has %s, but lies between two", c.Kind.Noun(), r.Cell(c.Cells[0]), english.Count(n, "cell"))
	case e.form == Line && n < 2:
		return fmt.Errorf("the %s at %v has one cell, but needs two or more", c.Kind.Noun(), r.Cell(c.Cells[0]))
	}
	return nil
}

// check says why the constraints make no sense.
func (r *Rules) check() error {
	for _, c := range r.Extras() {
		if err := r.checkForm(c); err != nil {
			return err
		}
	}
	for i := range kinds {
		if err := kinds[i].checkAll(r); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rules) checkForm(c Constraint) error {
	e := c.Kind.entry()
	for i := 1; i < len(c.Cells); i++ {
		from, to := r.Cell(c.Cells[i-1]), r.Cell(c.Cells[i])
		rows, cols := from.apart(to)
		switch {
		case from == to || !e.mayLoop && slices.Contains(c.Cells[:i], c.Cells[i]):
			return fmt.Errorf("the %s at %v names a cell twice", c.Kind.Noun(), r.Cell(c.Cells[0]))
		case e.form == Edge && rows+cols > 1:
			return fmt.Errorf("%s is between cells that are not side by side", r.Name(c))
		case e.form == Line && max(rows, cols) > 1:
			return fmt.Errorf("%s jumps from %v to %v; list every cell that it passes, in order", r.Name(c), from, to)
		}
	}
	return nil
}

func (e *kindEntry) checkAll(r *Rules) error {
	if e.check == nil && e.fixed == nil {
		return nil
	}
	all := r.OfKind(e.kind)
	switch {
	case all == nil:
		return nil
	case e.fixed == nil:
		return e.check(r, all)
	}
	fixed, _ := e.fixed(r) // none are possible then
	for _, c := range all {
		if !slices.ContainsFunc(fixed, c.equals) {
			return fmt.Errorf("this %s cannot be added; the grid decides where its %[1]ss lie", e.kind)
		}
	}
	if len(all) != len(fixed) {
		return fmt.Errorf("the rules take all %d %ss or none", len(fixed), e.kind)
	}
	return nil
}

// checkDigitsSuffice is the check of a kind in whose cells no digit repeats.
func checkDigitsSuffice(r *Rules, all []Constraint) error {
	for _, c := range all {
		if len(c.Cells) > r.size {
			return fmt.Errorf("%s has %d cells, but there are only %d digits to fill it", r.Name(c), len(c.Cells), r.size)
		}
	}
	return nil
}
