package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// FormatDigits has 0 for a blank, because chat programs cut a link's last dots off.
func FormatDigits(digits rules.Digits) string { return strings.ReplaceAll(digits.String(), ".", "0") }

// ParseDigits is the reverse of [FormatDigits]. No text gives nil.
func ParseDigits(r *rules.Rules, text string) (rules.Digits, error) {
	if text == "" {
		return nil, nil
	}
	digits, err := rules.ParseDigits(text)
	if err != nil || r.Fit(digits) != nil {
		return nil, ErrDamaged
	}
	return digits, nil
}

// FormatSets joins the cells' digits with hyphens, as in "12--459", and leaves off the empty cells at the end.
func FormatSets(sets []rules.Set) string {
	words := make([]string, len(sets))
	for c, set := range sets {
		words[c] = set.String()
	}
	return strings.TrimRight(strings.Join(words, "-"), "-")
}

// ParseSets is the reverse of [FormatSets]. No text gives nil.
func ParseSets(r *rules.Rules, text string) ([]rules.Set, error) {
	if text == "" {
		return nil, nil
	}
	sets := make([]rules.Set, r.Len())
	for c, word := range strings.Split(text, "-") {
		digits, err := rules.ParseDigits(word)
		if err != nil || c >= len(sets) || slices.ContainsFunc(digits, func(d uint8) bool { return d == 0 || int(d) > r.Size() }) {
			return nil, ErrDamaged
		}
		sets[c] = rules.SetOf(digits...)
	}
	return sets, nil
}

// FormatCells puts spaces between the cells' names.
func FormatCells(cells []rules.Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }

// ParseCells is the reverse of [FormatCells]. It leaves out repeats.
func ParseCells(r *rules.Rules, text string) (cells []rules.Cell, err error) {
	for name := range strings.FieldsSeq(text) {
		c, err := rules.ParseCell(name)
		if err != nil || r.Index(c) < 0 {
			return nil, ErrDamaged
		}
		if !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells, nil
}

const wasPrefix = "-was"

// FormatParts names each part by its kind and its cells, as in "sum-r1c1 cage-r1c1-r1c2". A repaired sum adds what it was: "sum-r1c1-was13".
func FormatParts(parts []rules.Part) string {
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = string(p.Kind) + "-" + strings.ReplaceAll(FormatCells(p.Cells), " ", "-")
		if p.Was != 0 {
			names[i] += wasPrefix + strconv.Itoa(p.Was)
		}
	}
	return strings.Join(names, " ")
}

func parseParts(r *rules.Rules, text string) (parts []rules.Part, err error) {
	for name := range strings.FieldsSeq(text) {
		name, number, _ := strings.Cut(name, wasPrefix)
		was, _ := strconv.ParseUint(number, 10, 8) // it is only for the record
		kind, names, _ := strings.Cut(name, "-")
		cells, err := ParseCells(r, strings.ReplaceAll(names, "-", " "))
		if parts = append(parts, rules.Part{Kind: rules.PartKind(kind), Cells: cells, Was: int(was)}); err != nil || !parts[len(parts)-1].Fits(r) {
			return nil, ErrDamaged
		}
	}
	return parts, nil
}
