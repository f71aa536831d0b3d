package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/link"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A variant is a puzzle's rules as the user has them, which may make no sense halfway through an edit.
// Links and stored games hold it as the text of [link.FormatRules].
type variant struct {
	text        string
	description rules.Description
	grid        *rules.Rules // the rules; if they have a fault, others of the same size and symbols
	fault       error
}

func variantOf(r *rules.Rules) variant {
	return variant{text: link.FormatRules(r), description: r.Describe(), grid: r}
}

// parseVariant fails only if the text is damaged, and then returns the classic.
func parseVariant(text string) (v variant, ok bool) {
	classic := variantOf(rules.Classic())
	if v.description, ok = link.ParseRules(text); !ok || text == "" {
		return classic, ok
	}
	v.text = text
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
