package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// Version 1 has the terms up to the cages. Only rules that need more are written as version 2.
const firstVersion, secondVersion = "v1", "v2"

// FormatRules returns nothing for the classic rules. Any others are a version and then terms, as in
// "v1_size-6_box-2-3_diagonals_cage-7-0-1". Each term is a field of [rules.Description], and a cage
// is its sum and then the indexes of its cells. Any other constraint is its kind and then those.
// The grids are the row and the column of each, from 0, and a puzzle's own symbols are "letters" with their code points.
func FormatRules(r *rules.Rules) string {
	if r.IsClassic() {
		return ""
	}
	d := r.Describe()
	terms := []string{firstVersion, term("size", d.Size)}
	add := func(applies bool, term string) {
		if applies {
			terms = append(terms, term)
		}
	}
	add(r.Overlaps(), "grids-"+FormatGrids(d.Grids))
	add(d.Box != nil, term("box", d.Box...))
	add(d.Regions != "", "regions-"+d.Regions)
	add(d.Diagonals, "diagonals")
	add(d.Windows, "windows")
	add(d.Symbols == rules.Hex || d.Symbols == rules.Numbers, "symbols-"+string(d.Symbols))
	add(d.Symbols.AreOwn(), term("letters", []rune(d.Symbols)...))
	indexes := func(cells []rules.Cell) (all []int) {
		for _, c := range cells {
			all = append(all, r.Index(c))
		}
		return all
	}
	byStart := func(a, b rules.CageDescription) int { return a.Cells[0].Compare(b.Cells[0]) }
	for _, cage := range slices.SortedStableFunc(slices.Values(d.Cages), byStart) {
		terms = append(terms, term("cage", append([]int{cage.Sum}, indexes(cage.Cells)...)...))
	}
	for _, c := range r.Extras() {
		if c.Kind.Statement() != "" {
			terms = append(terms, term(string(c.Kind), c.Cells...))
		}
	}
	if r.Overlaps() || r.Statements() != nil {
		terms[0] = secondVersion
	}
	return strings.Join(terms, "_")
}

// FormatGrids returns the value of their term.
func FormatGrids(grids []rules.Cell) string {
	var numbers []int
	for _, c := range grids {
		numbers = append(numbers, int(c.Row), int(c.Col))
	}
	return strings.TrimPrefix(term("", numbers...), "-")
}

func term[Number int | rune](name string, numbers ...Number) string {
	for _, n := range numbers {
		name += "-" + strconv.Itoa(int(n))
	}
	return name
}

// ParseRules is the reverse of [FormatRules]. It fails if the text is damaged. Rules that make no sense come back as a draft.
func ParseRules(text string) (*rules.Rules, error) {
	if text == "" {
		return rules.Classic(), nil
	}
	var d rules.Description
	var listed []rules.Constraint
	terms := strings.Split(text, "_")
	for _, term := range terms[1:] {
		name, value, _ := strings.Cut(term, "-")
		if numbers := parseNumbers(value); !setField(&d, name, value, numbers) {
			if numbers == nil && value != "" {
				return nil, ErrDamaged
			}
			listed = append(listed, rules.Constraint{Kind: rules.Kind(name), Cells: numbers})
		}
	}
	r, err := d.Draft() // which tells the cell of each index
	if err != nil || terms[0] != firstVersion && terms[0] != secondVersion || !addListed(&d, r, listed) {
		return nil, ErrDamaged
	}
	if r, err = d.Draft(); err != nil {
		return nil, ErrDamaged
	}
	return r, nil
}

// setField reports whether a term is one that names no cells by their indexes, and is well formed.
func setField(d *rules.Description, name, value string, numbers []int) bool {
	switch {
	case name == "size" && d.Size == 0 && len(numbers) == 1:
		d.Size = numbers[0]
	case name == "grids" && numbers != nil && len(numbers)%2 == 0 && slices.Max(numbers) < rules.MaxSpan:
		for at := range slices.Chunk(numbers, 2) {
			d.Grids = append(d.Grids, rules.Cell{Row: uint8(at[0]), Col: uint8(at[1])})
		}
	case name == "box" && len(numbers) == 2:
		d.Box = numbers
	case name == "regions" && value != "":
		d.Regions = value
	case name == "diagonals" && value == "":
		d.Diagonals = true
	case name == "windows" && value == "":
		d.Windows = true
	case name == "symbols" && !rules.Symbols(value).AreOwn():
		d.Symbols = rules.Symbols(value)
	case name == "letters" && numbers != nil:
		for _, code := range numbers {
			d.Symbols += rules.Symbols(rune(code))
		}
	default:
		return false
	}
	return true
}

// addListed reports whether the other terms are well formed. A cage's first number is its sum.
func addListed(d *rules.Description, r *rules.Rules, listed []rules.Constraint) bool {
	caged := 0
	for _, c := range listed {
		if c.Kind == rules.Cage && len(c.Cells) > 0 {
			c.Sum, c.Cells = c.Cells[0], slices.Sorted(slices.Values(c.Cells[1:]))
		}
		switch {
		case len(c.Cells) > 0 && slices.Max(c.Cells) >= r.Len():
			return false
		case c.Kind == rules.Cage:
			d.Cages, caged = append(d.Cages, rules.CageDescription{Sum: c.Sum, Cells: r.Cells(c.Cells)}), caged+len(c.Cells)
		default:
			d.Constraints = append(d.Constraints, rules.ConstraintDescription{Kind: c.Kind, Cells: r.Cells(c.Cells)})
		}
	}
	return caged <= r.Len()
}

// parseNumbers returns nil unless all between the hyphens is numbers.
func parseNumbers(text string) (numbers []int) {
	for word := range strings.SplitSeq(text, "-") {
		n, err := strconv.ParseUint(word, 10, 21) // the bits of a code point
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}
