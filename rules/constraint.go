package rules

import (
	"fmt"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// A Constraint is one rule on some cells.
type Constraint struct {
	Kind  Kind
	Cells []int // indexes, in ascending order unless the kind gives their order a meaning
	Sum   int   // of a cage's digits; 0 for the other kinds
}

func (c Constraint) equals(other Constraint) bool {
	return c.Kind == other.Kind && c.Sum == other.Sum && slices.Equal(c.Cells, other.Cells)
}

// A Kind says what sort of rule a [Constraint] is.
type Kind string

// A kindEntry is all that there is to know about a [Kind]. Everything outside this table
// knows a constraint only by its cells, its primitives, its shapes and its words.
type kindEntry struct {
	kind Kind
	// title names a puzzle that has the kind, as in "Killer". In small letters it is one of the [Names].
	title string

	isBasic   bool // it comes with the grid, and cannot be added
	isLine    bool // its cells lie in a straight line
	isOrdered bool // the order of its cells has a meaning

	// fixed returns all of a kind whose cells the grid decides. The rules then have those, or none.
	fixed func(*Rules) ([]Constraint, error)
	// check says why all of this kind in some rules make no sense. Each has cells, and none of them twice. It may be nil.
	check func(r *Rules, all []Constraint) error
	lower func(Constraint, *Primitives)
	// shapes draws a constraint on its cells, each of which is a column X and a row Y.
	shapes func(c Constraint, cells []image.Point) scene.Scene

	// name is how a player finds a constraint, as in "row 2".
	name func(*Rules, Constraint) string
	// label tells someone who cannot see it that a cell is under it. It is nil where the cell's row and column say so.
	label func(*Rules, Constraint) string
	// breach says that digits break it, other than by repeating.
	breach string
}

// entry returns nil for a kind that is not known.
func (k Kind) entry() *kindEntry {
	for i := range kinds {
		if kinds[i].kind == k {
			return &kinds[i]
		}
	}
	return nil
}

// IsBasic reports whether the kind comes with the grid, as rows, columns and boxes or regions do.
func (k Kind) IsBasic() bool { return k.entry().isBasic }

// IsLine reports whether the cells of such a constraint lie in a straight line.
func (k Kind) IsLine() bool { return k.entry().isLine }

// Shapes draws some of the rules' constraints.
func (r *Rules) Shapes(constraints []Constraint) (s scene.Scene) {
	for _, c := range constraints {
		s = append(s, c.Kind.entry().shapes(c, r.Points(c.Cells))...)
	}
	return s
}

// Name returns the words by which a player can find a constraint on the page, as in "the top left box".
func (r *Rules) Name(c Constraint) string { return c.Kind.entry().name(r, c) }

// Labels returns, for each cell, sentences on the constraints that its row and column do not imply.
func (r *Rules) Labels() []string {
	labels := make([]string, r.Len())
	for _, c := range r.constraints {
		if label := c.Kind.entry().label; label != nil {
			sentence := label(r, c) + " "
			for _, i := range c.Cells {
				labels[i] += sentence
			}
		}
	}
	return labels
}

// check says why the constraints make no sense.
func (r *Rules) check() error {
	for _, c := range r.constraints {
		if c.Kind.entry().isOrdered {
			c.Cells = slices.Sorted(slices.Values(c.Cells))
		}
		for i := 1; i < len(c.Cells); i++ {
			if c.Cells[i] == c.Cells[i-1] {
				return fmt.Errorf("the %s at %v names a cell twice", c.Kind, r.Cell(c.Cells[0]))
			}
		}
	}
	for i := range kinds {
		if err := kinds[i].checkAll(r); err != nil {
			return err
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
