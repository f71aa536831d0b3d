// Package link writes and reads the fields in which the page's links and stored games hold rules and notes.
// The page's scripts read and write the same.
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
// is its sum and then the indexes of its cells.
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
	cages := r.OfKind(rules.Cage)
	slices.SortFunc(cages, func(a, b rules.Group) int { return a.Cells[0] - b.Cells[0] })
	for _, cage := range cages {
		terms = append(terms, term("cage", append([]int{cage.Sum}, cage.Cells...)...))
	}
	return strings.Join(terms, "_")
}

func term(name string, numbers ...int) string {
	for _, n := range numbers {
		name += "-" + strconv.Itoa(n)
	}
	return name
}

// ParseRules is the reverse of [FormatRules]. It fails if the text is damaged, but not if the rules make no sense.
func ParseRules(text string) (d rules.Description, ok bool) {
	terms := strings.Split(text, "_")
	if terms[0] != version {
		return rules.Classic().Describe(), text == ""
	}
	for _, term := range terms[1:] {
		if !addTerm(&d, term) {
			return d, false
		}
	}
	return d, true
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

// FormatSets joins the cells' digits with hyphens, as in "12--459", and leaves off the empty cells at the end.
func FormatSets(sets []rules.Set) string {
	words := make([]string, len(sets))
	for c, set := range sets {
		words[c] = set.String()
	}
	return strings.TrimRight(strings.Join(words, "-"), "-")
}

// ParseSets is the reverse of [FormatSets]. It returns a set for every cell, even if it fails.
func ParseSets(r *rules.Rules, text string) (sets []rules.Set, ok bool) {
	sets, words := make([]rules.Set, r.Len()), strings.Split(text, "-")
	if len(words) > len(sets) {
		return sets, false
	}
	for c, word := range words {
		digits, err := rules.ParseDigits(word)
		if err != nil || slices.ContainsFunc(digits, func(d uint8) bool { return d == 0 || int(d) > r.Size() }) {
			return sets, false
		}
		sets[c] = rules.SetOf(digits...)
	}
	return sets, true
}
