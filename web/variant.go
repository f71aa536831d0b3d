package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// A variant is a puzzle's rules as the user has them, which may make no sense halfway through an edit.
//
// Links and stored games hold it as text, which assets/variant.js also reads and writes. The classic is
// empty. Any other is a version and then terms, as in "v1_size-6_box-2-3_diagonals_cage-7-0-1". Each term
// is a field of [rules.Description], and a cage is its sum and then the indexes of its cells.
type variant struct {
	text        string
	description rules.Description
	grid        *rules.Rules // the rules; if they have a fault, others of the same size and symbols
	fault       error
}

const variantVersion = "v1"

func variantOf(r *rules.Rules) variant {
	v := variant{description: r.Describe(), grid: r}
	if r.IsClassic() {
		return v
	}
	d := v.description
	terms := []string{variantVersion, term("size", d.Size)}
	add := func(applies bool, term string) {
		if applies {
			terms = append(terms, term)
		}
	}
	add(d.Box != nil, term("box", d.Box...))
	add(d.Regions != "", "regions-"+d.Regions)
	add(d.Diagonals, "diagonals")
	add(d.Windows, "windows")
	add(d.Symbols != "", "symbols-"+string(d.Symbols))
	cages := r.OfKind(rules.Cage)
	slices.SortFunc(cages, func(a, b rules.Group) int { return a.Cells[0] - b.Cells[0] })
	for _, cage := range cages {
		terms = append(terms, term("cage", append([]int{cage.Sum}, cage.Cells...)...))
	}
	v.text = strings.Join(terms, "_")
	return v
}

func term(name string, numbers ...int) string {
	for _, n := range numbers {
		name += "-" + strconv.Itoa(n)
	}
	return name
}

// parseVariant fails only if the text is damaged, and then returns the classic.
func parseVariant(text string) (v variant, ok bool) {
	classic, terms := variantOf(rules.Classic()), strings.Split(text, "_")
	if terms[0] != variantVersion {
		return classic, text == ""
	}
	v.text = text
	for _, term := range terms[1:] {
		if !v.addTerm(term) {
			return classic, false
		}
	}
	caged := 0
	for _, cage := range v.description.Cages {
		caged += len(cage.Cells)
	}
	if v.grid, v.fault = v.description.Rules(); v.fault != nil {
		v.grid = bareGrid(v.description)
	}
	if v.grid == nil || caged > v.grid.Len() {
		return classic, false
	}
	return v, true
}

// addTerm reports whether a term is well formed. The size must come first.
func (v *variant) addTerm(term string) bool {
	d := &v.description
	name, value, _ := strings.Cut(term, "-")
	numbers := parseNumbers(value)
	switch cells := d.Size * d.Size; {
	case name == "size" && d.Size == 0 && len(numbers) == 1 && numbers[0] <= rules.MaxSize:
		d.Size = numbers[0]
	case name == "box" && len(numbers) == 2:
		d.Box = numbers
	case name == "regions" && len(value) == cells:
		d.Regions = value
	case term == "diagonals":
		d.Diagonals = true
	case term == "windows":
		d.Windows = true
	case name == "symbols":
		d.Symbols = rules.Symbols(value)
	case name == "cage" && len(numbers) > 1 && slices.Max(numbers[1:]) < cells:
		cage := rules.CageDescription{Sum: numbers[0]}
		for _, i := range slices.Sorted(slices.Values(numbers[1:])) {
			cage.Cells = append(cage.Cells, rules.Cell{Row: uint8(i / d.Size), Col: uint8(i % d.Size)})
		}
		d.Cages = append(d.Cages, cage)
	default:
		return false
	}
	return true
}

// parseNumbers returns nil unless all between the hyphens is numbers.
func parseNumbers(text string) (numbers []int) {
	for word := range strings.SplitSeq(text, "-") {
		n, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}

// bareGrid returns rules with only the size, symbols and boxes of a description, or nil if even those make no sense.
func bareGrid(d rules.Description) *rules.Rules {
	bare := rules.Description{Size: d.Size, Box: d.Box, Symbols: d.Symbols}
	if d.Regions != "" {
		for row := range d.Size {
			bare.Regions += strings.Repeat(string(rune('a'+row)), d.Size)
		}
	}
	r, _ := bare.Rules()
	return r
}

// groups returns the groups that are described, whether or not they make sense.
func (v *variant) groups() []rules.Group {
	if v.fault == nil {
		return v.grid.Groups()
	}
	d, groups := v.description, v.grid.OfKind(rules.Box)
	var letters []byte
	for i, letter := range []byte(d.Regions) { // a jigsaw has no boxes, so its regions come first
		if !slices.Contains(letters, letter) {
			letters, groups = append(letters, letter), append(groups, rules.Group{Kind: rules.Region})
		}
		region := &groups[slices.Index(letters, letter)]
		region.Cells = append(region.Cells, i)
	}
	if d.Diagonals {
		groups = append(groups, v.grid.Diagonals()...)
	}
	if windows, _ := v.grid.Windows(); d.Windows { // a size may have none
		groups = append(groups, windows...)
	}
	for _, cage := range d.Cages {
		g := rules.Group{Kind: rules.Cage, Sum: cage.Sum}
		for _, c := range cage.Cells {
			g.Cells = append(g.Cells, v.grid.Index(c))
		}
		groups = append(groups, g)
	}
	return groups
}

// groupsInWords tells, for each cell, the groups that its row and column do not imply.
func (v *variant) groupsInWords() []string {
	words := make([]string, v.grid.Len())
	for _, g := range v.groups() {
		var sentence string
		switch first := v.grid.Cell(g.Cells[0]); g.Kind {
		case rules.Region:
			sentence = fmt.Sprintf("Region from %v. ", first)
		case rules.Diagonal:
			sentence = "On a diagonal. "
		case rules.Window:
			sentence = "In a window. "
		case rules.Cage:
			sentence = fmt.Sprintf("Cage from %v, sum %s. ", first, sumText(g))
		}
		for _, i := range g.Cells {
			words[i] += sentence
		}
	}
	return words
}
