package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// Name returns the words by which a player can find a constraint on the page, as in "the top left box".
func (r *Rules) Name(c Constraint) string {
	switch e := c.Kind.entry(); {
	case e.name != nil:
		return e.name(r, c)
	case e.form == Area:
		return fmt.Sprintf("the %s that starts at %v", c.Kind.Noun(), r.Cell(c.Cells[0]))
	case e.form == Line:
		return nameByEnds(r, c)
	case len(c.Cells) == 0:
		return "the " + e.title + " rule"
	case e.form == Each:
		return fmt.Sprintf("the %s %v", c.Kind.Noun(), r.Cell(c.Cells[0]))
	}
	return fmt.Sprintf("the %s between %s", c.Kind.Noun(), english.List(r.Cells(c.Cells)))
}

// Explain says in a sentence what a constraint asks of the cells of one of its primitives.
func (r *Rules) Explain(c Constraint, cells []int) string {
	if explain := c.Kind.entry().explain; explain != nil {
		return explain(r, c, cells)
	}
	return fmt.Sprintf("Look at %s. %s", r.Name(c), c.Kind.Statement())
}

// Labels returns, for each cell, sentences on the constraints that its row and column do not imply.
func (r *Rules) Labels() []string {
	labels := make([]string, r.Len())
	for _, c := range r.constraints {
		var sentence string
		switch e := c.Kind.entry(); {
		case e.label != nil:
			sentence = e.label(r, c)
		case e.isBasic:
			continue
		case e.form == Each:
			sentence = english.Sentence(c.Kind.Noun())
		default:
			sentence = english.Sentence(strings.TrimPrefix(r.Name(c), "the "))
		}
		for _, i := range c.Cells {
			labels[i] += sentence + " "
		}
	}
	return labels
}

// Statements gives those of the rules that not every player knows, or that cannot be seen, a sentence each.
func (r *Rules) Statements() (sentences []string) {
	for _, kind := range ListedKinds() {
		if r.Has(kind) {
			sentences = append(sentences, kind.Statement())
		}
	}
	if r.symbols.AreOwn() {
		sentences = append(sentences, "The symbols are "+strings.Join(strings.Split(string(r.symbols), ""), " ")+".")
	}
	return sentences
}

func nameByEnds(r *Rules, c Constraint) string {
	return fmt.Sprintf("the %s from %v to %v", c.Kind.Noun(), r.Cell(c.Cells[0]), r.Cell(c.Cells[len(c.Cells)-1]))
}

// nameByPlace says where a box or a window lies among its kind, as in "the top left box".
func nameByPlace(r *Rules, c Constraint) string {
	var corners []Cell
	for _, other := range r.OfKind(c.Kind) {
		corners = append(corners, r.Cell(other.Cells[0]))
	}
	if place, ok := placeAmong(r.Cell(c.Cells[0]), corners); ok {
		return fmt.Sprintf("the %s %s", place, c.Kind)
	}
	return nameByEnds(r, c)
}

// The words for each of two or three things, one above the other or side by side.
var (
	heights = map[int][]string{2: {"top", "bottom"}, 3: {"top", "middle", "bottom"}}
	sides   = map[int][]string{2: {"left", "right"}, 3: {"left", "middle", "right"}}
)

// placeAmong says where one of some corners lies, as in "top left", unless there are too many for such words.
func placeAmong(corner Cell, corners []Cell) (place string, ok bool) {
	var tops, lefts []uint8
	for _, other := range corners {
		tops, lefts = append(tops, other.Row), append(lefts, other.Col)
	}
	slices.Sort(tops)
	slices.Sort(lefts)
	tops, lefts = slices.Compact(tops), slices.Compact(lefts)
	down, across := heights[len(tops)], sides[len(lefts)]
	if down == nil || across == nil {
		return "", false
	}
	place = down[slices.Index(tops, corner.Row)] + " " + across[slices.Index(lefts, corner.Col)]
	return strings.Replace(place, "middle middle", "centre", 1), true
}

// extent names all the cells, as in "9×9 grid".
func (r *Rules) extent() string {
	if r.Overlaps() {
		return r.layoutName() + " layout"
	}
	return fmt.Sprintf("%d×%d grid", r.height, r.width)
}

const noun, otherLayout = "Sudoku", "overlapping"

func (r *Rules) layoutName() string {
	for _, l := range Layouts() {
		if r.size == ClassicSize && slices.Equal(l.Grids, r.grids) {
			return l.Name
		}
	}
	return otherLayout
}

// Title names the kind of Sudoku that has the rules, as in "6×6 Killer Sudoku".
func (r *Rules) Title() string {
	var words []string
	for i := range kinds {
		shown := shownKindOf(kinds[i].kind)
		isImplied := kinds[i].kind == shown.absence && slices.ContainsFunc(shown.family, r.Has) // "Kropki" says enough
		if kinds[i].title != "" && r.Has(kinds[i].kind) && !isImplied {
			words = append(words, kinds[i].title)
		}
	}
	slices.SortFunc(words, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	words = slices.Compact(words)
	if r.Overlaps() {
		words = slices.Insert(words, 0, r.layoutName())
	}
	if r.size != ClassicSize {
		words = slices.Insert(words, 0, fmt.Sprintf("%d×%[1]d", r.size))
	}
	switch {
	case words == nil:
		words = []string{classicName, noun}
	case !strings.HasSuffix(words[len(words)-1], "doku"): // Windoku is a noun
		words = append(words, noun)
	}
	return strings.Join(words, " ")
}
