package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

const version = "v1"

// FormatRules returns nothing for the classic rules. Any others are a version and then terms, as in
// "v1_size-6_box-2-3_diagonals_cage-7-0-1". Each term is a field of [rules.Description], and a cage
// is its sum and then the indexes of its cells. Any other constraint is its kind and then those.
func FormatRules(r *rules.Rules) string {
	if r.IsClassic() {
		return ""
	}
	d := r.Describe()
	terms := []string{version, term("size", d.Size)}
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
	for _, c := range d.Constraints {
		terms = append(terms, term(string(c.Kind), indexes(c.Cells)...))
	}
	return strings.Join(terms, "_")
}

func term(name string, numbers ...int) string {
	for _, n := range numbers {
		name += "-" + strconv.Itoa(n)
	}
	return name
}

// ParseRules is the reverse of [FormatRules]. It fails if the text is damaged. Rules that make no sense come back as a draft.
func ParseRules(text string) (*rules.Rules, error) {
	if text == "" {
		return rules.Classic(), nil
	}
	var d rules.Description
	terms, caged := strings.Split(text, "_"), 0
	if terms[0] != version || slices.ContainsFunc(terms[1:], func(term string) bool { return !addTerm(&d, term) }) {
		return nil, ErrDamaged
	}
	for _, cage := range d.Cages {
		caged += len(cage.Cells)
	}
	r, err := d.Draft()
	if err != nil || caged > r.Len() {
		return nil, ErrDamaged
	}
	return r, nil
}

// addTerm reports whether a term is well formed. The size must come first.
func addTerm(d *rules.Description, term string) bool {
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
		d.Cages = append(d.Cages, rules.CageDescription{Sum: numbers[0], Cells: cellsAt(slices.Sorted(slices.Values(numbers[1:])), d.Size)})
	case len(numbers) > 0 && slices.Max(numbers) < cells:
		d.Constraints = append(d.Constraints, rules.ConstraintDescription{Kind: rules.Kind(name), Cells: cellsAt(numbers, d.Size)})
	default:
		return false
	}
	return true
}

func cellsAt(indexes []int, width int) (cells []rules.Cell) {
	for _, i := range indexes {
		cells = append(cells, rules.Cell{Row: uint8(i / width), Col: uint8(i % width)})
	}
	return cells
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
