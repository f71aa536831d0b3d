package rules

import (
	"fmt"
	"slices"
	"strings"
)

func nameByStart(r *Rules, c Constraint) string {
	return fmt.Sprintf("the %s that starts at %v", c.Kind, r.Cell(c.Cells[0]))
}

func nameByEnds(r *Rules, c Constraint) string {
	return fmt.Sprintf("the %s from %v to %v", c.Kind, r.Cell(c.Cells[0]), r.Cell(c.Cells[len(c.Cells)-1]))
}

// The words for each of two or three things, one above the other or side by side.
var (
	heights = map[int][]string{2: {"top", "bottom"}, 3: {"top", "middle", "bottom"}}
	sides   = map[int][]string{2: {"left", "right"}, 3: {"left", "middle", "right"}}
)

// nameByPlace says where a box or a window lies among its kind, as in "the top left box", unless there are too many for such words.
func nameByPlace(r *Rules, c Constraint) string {
	var tops, lefts []uint8
	for _, other := range r.constraints {
		if corner := r.Cell(other.Cells[0]); other.Kind == c.Kind {
			tops, lefts = append(tops, corner.Row), append(lefts, corner.Col)
		}
	}
	slices.Sort(tops)
	slices.Sort(lefts)
	tops, lefts = slices.Compact(tops), slices.Compact(lefts)
	down, across := heights[len(tops)], sides[len(lefts)]
	if down == nil || across == nil {
		return nameByEnds(r, c)
	}
	corner := r.Cell(c.Cells[0])
	place := down[slices.Index(tops, corner.Row)] + " " + across[slices.Index(lefts, corner.Col)]
	return fmt.Sprintf("the %s %s", strings.Replace(place, "middle middle", "centre", 1), c.Kind)
}

const noun = "Sudoku"

// Title names the kind of Sudoku that has the rules, as in "6×6 Killer Sudoku".
func (r *Rules) Title() string {
	var words []string
	for i := range kinds {
		if kinds[i].title != "" && r.Has(kinds[i].kind) {
			words = append(words, kinds[i].title)
		}
	}
	slices.SortFunc(words, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	if r.size != ClassicSize {
		words = slices.Insert(words, 0, fmt.Sprintf("%d×%[1]d", r.size))
	}
	switch {
	case r.Has(Window): // its title is a noun
	case words == nil:
		words = []string{classicName, noun}
	default:
		words = append(words, noun)
	}
	return strings.Join(words, " ")
}
