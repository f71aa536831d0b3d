package rules

import (
	"cmp"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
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

// A Form says how the cells of a kind of constraint lie, and so how a person draws one.
type Form string

// The forms.
const (
	Area       Form = "area"       // some cells, in no order
	Each       Form = "each"       // some cells, for each of which the rule holds by itself
	Line       Form = "line"       // two or more in order, each of which touches the last by an edge or a corner
	Edge       Form = "edge"       // two in order, side by side
	Everywhere Form = "everywhere" // none, and nothing is drawn
)

// A kindEntry is all that there is to know about a [Kind]. Everything outside this table
// knows a constraint only by its form, its cells, its primitives, its shapes and its words.
type kindEntry struct {
	kind Kind
	form Form
	// noun is what players call one, where that is not the kind itself.
	noun string
	// title names a puzzle that has the kind, as in "Killer". Kinds that go together share one.
	title string
	// option is its name among the [Names], if a person can ask for it.
	option string
	// statement gives the rule in a sentence. It is empty where the rule is only that no digit repeats.
	statement string

	isBasic    bool // it comes with the grid, and cannot be added
	isStraight bool // its cells lie in a straight line
	mayLoop    bool // its line may come back to a cell

	// fixed returns all of a kind whose cells the grid decides. The rules then have those, or none.
	fixed func(*Rules) ([]Constraint, error)
	// check says why all of this kind in some rules make no sense, though each has its form. It may be nil.
	check func(r *Rules, all []Constraint) error
	lower func(*Rules, Constraint, *Primitives)
	// shapes draws a constraint on its cells, each of which is a column X and a row Y.
	shapes func(c Constraint, cells []image.Point) scene.Scene

	// name is how a player finds a constraint, as in "row 2". If it is nil, the form decides.
	name func(*Rules, Constraint) string
	// label tells someone who cannot see it that a cell is under it. If it is nil, that is its name.
	label func(*Rules, Constraint) string
	// explain says what a constraint asks of the cells of one of its primitives. If it is nil, the statement does.
	explain func(r *Rules, c Constraint, cells []int) string
	// breach says that digits break it, other than by repeating. If it is empty, the statement does.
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
func (k Kind) IsLine() bool { return k.entry().isStraight }

// Form returns how the cells of such a constraint lie.
func (k Kind) Form() Form { return k.entry().form }

// Noun returns what players call such a constraint, as in "white dot".
func (k Kind) Noun() string { return cmp.Or(k.entry().noun, string(k)) }

// Label names the kind in a list of them, as in "White dot" or "Anti-knight".
func (k Kind) Label() string {
	switch shown := shownKindOf(k); {
	case k == shown.absence:
		return "Every " + shown.mark.Noun() + " is shown"
	case k.Form() == Everywhere:
		return english.Capital(k.entry().title)
	}
	return english.Capital(k.Noun())
}

// Statement gives the rule in a sentence. It is empty for rows, boxes, cages and the like.
func (k Kind) Statement() string { return k.entry().statement }

// ListedKinds returns those that a [Description] has no field of their own for.
func ListedKinds() (listed []Kind) {
	for i := range kinds {
		if kinds[i].statement != "" {
			listed = append(listed, kinds[i].kind)
		}
	}
	return listed
}

// Shapes draws some of the rules' constraints. Later kinds of the table lie over earlier ones.
func (r *Rules) Shapes(constraints []Constraint) (s scene.Scene) {
	for i := range kinds {
		for _, c := range constraints {
			if c.Kind == kinds[i].kind && kinds[i].shapes != nil {
				s = append(s, kinds[i].shapes(c, r.Points(c.Cells))...)
			}
		}
	}
	return s
}
