package rules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Description is rules in the form in which JSON holds them.
type Description struct {
	Size        int                     `json:"size"`
	Box         []int                   `json:"box,omitempty"`     // rows and columns; if it and Regions are empty, as for [OfSize]
	Grids       []Cell                  `json:"grids,omitempty"`   // the top left cell of each, if several overlap
	Regions     string                  `json:"regions,omitempty"` // in place of Box: a letter for each cell
	Diagonals   bool                    `json:"diagonals,omitempty"`
	Windows     bool                    `json:"windows,omitempty"`
	Cages       []CageDescription       `json:"cages,omitempty"`
	Constraints []ConstraintDescription `json:"constraints,omitempty"` // of any kind without a field above
	AllShown    []Kind                  `json:"all_shown,omitempty"`   // the marks of which every instance is shown
	Symbols     Symbols                 `json:"symbols,omitempty"`
}

// A CageDescription is one cage of a [Description].
type CageDescription struct {
	Sum   int    `json:"sum,omitempty"` // 0 if it has none, and its digits only differ
	Cells []Cell `json:"cells"`
}

// A ConstraintDescription is one other constraint of a [Description].
type ConstraintDescription struct {
	Kind  Kind   `json:"kind"`
	Cells []Cell `json:"cells,omitempty"`
}

// UnmarshalJSON refuses a key that it does not know, since a rule that is dropped would give a wrong solution.
func (d *Description) UnmarshalJSON(text []byte) error {
	type fields Description
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode((*fields)(d))
	if key, isUnknown := strings.CutPrefix(fmt.Sprint(err), "json: unknown field "); isUnknown {
		return fmt.Errorf("%.40s is no rule that sudokuscan knows", key)
	}
	return err
}

// Describe is the reverse of [Description.Draft].
func (r *Rules) Describe() Description {
	if r.draft != nil {
		return *r.draft
	}
	d := Description{Size: r.size, Grids: r.grids, Symbols: r.symbols}
	if r.boxRows != 0 {
		d.Box = []int{r.boxRows, r.boxCols}
	} else {
		d.Regions = r.regionLetters()
	}
	for _, c := range r.Extras() {
		switch shown := shownKindOf(c.Kind); c.Kind {
		case shown.absence:
			d.AllShown = append(d.AllShown, shown.mark)
		case Diagonal:
			d.Diagonals = true
		case Window:
			d.Windows = true
		case Cage:
			d.Cages = append(d.Cages, CageDescription{c.Sum, r.Cells(c.Cells)})
		default:
			d.Constraints = append(d.Constraints, ConstraintDescription{c.Kind, r.Cells(c.Cells)})
		}
	}
	return d
}

// Rules returns the rules that are described. The error says why they make no sense.
func (d Description) Rules() (*Rules, error) {
	r, err := d.Draft()
	if err == nil && r.fault != nil {
		return nil, r.fault
	}
	return r, err
}

// Draft is [Description.Rules] for rules that a person may be halfway through changing. It fails only if they
// cannot be drawn. If they make no sense, [Rules.Fault] says why, and no puzzle can be solved under them.
func (d Description) Draft() (*Rules, error) {
	r, err := d.grid()
	if err != nil {
		return nil, err
	}
	var extra []Constraint
	var fault error
	if d.Windows {
		extra, fault = r.Windows()
	}
	if d.Diagonals {
		extra = append(extra, r.Diagonals()...)
	}
	listed, err := d.listed(r)
	if err == nil {
		r, err = r.extended(append(extra, listed...))
	}
	if err == nil {
		r, err = r.WithSymbols(d.Symbols)
	}
	if err != nil {
		return nil, err
	}
	if fault = cmp.Or(fault, r.check()); fault != nil {
		r = new(*r)
		r.fault, r.draft = fault, new(d)
	}
	return r, nil
}

// Fault says why the rules of a [Description.Draft] make no sense. It is nil for any others.
func (r *Rules) Fault() error { return r.fault }

// grid returns the rules with no more than rows, columns, and boxes or regions.
func (d Description) grid() (*Rules, error) {
	switch {
	case d.Size < MinSize || d.Size > MaxSize:
		return OfSize(d.Size)
	case d.Regions != "" && len(d.Box) > 0:
		return nil, errors.New("the rules have both a box and regions; keep one of them")
	case len(d.Grids) > 0 && !slices.Equal(d.Grids, oneGrid):
		return d.overlappingGrids()
	case d.Regions == "" && len(d.Box) == 0:
		return OfSize(d.Size)
	case d.Regions != "" && len(d.Regions) != d.Size*d.Size:
		return nil, fmt.Errorf("the regions have %d letters, but a %d×%[2]d grid has %d cells", len(d.Regions), d.Size, d.Size*d.Size)
	case d.Regions != "":
		return newSquare(d.Size, []uint8(d.Regions), Region), nil
	case len(d.Box) != 2 || d.Box[0]*d.Box[1] != d.Size:
		return nil, fmt.Errorf("the box must be two numbers, its rows and columns, whose product is the size, %d", d.Size)
	}
	return Boxes(d.Box[0], d.Box[1])
}

func (d Description) overlappingGrids() (*Rules, error) {
	r, err := overlapping(d.Size, d.Grids)
	switch {
	case err != nil:
		return nil, err
	case len(d.Regions) == r.Len():
		return r.withAreas(r.patches(d.Regions)), nil
	case d.Regions != "":
		return nil, fmt.Errorf("the regions have %d letters, but these grids have %d cells", len(d.Regions), r.Len())
	}
	one, err := Description{Size: d.Size, Box: d.Box}.grid()
	if err != nil {
		return nil, err
	}
	r.boxRows, r.boxCols = one.Box()
	return r.withAreas(r.inEachGrid(Box, r.blocks(r.boxRows, r.boxCols, 0)...)), nil
}

// listed returns the cages, the other constraints and the marks that are all shown.
func (d Description) listed(r *Rules) (all []Constraint, err error) {
	add := func(kind Kind, cells []Cell, sum int) {
		c := Constraint{kind, make([]int, len(cells)), sum}
		for i, cell := range cells {
			if c.Cells[i] = r.Index(cell); c.Cells[i] < 0 && err == nil {
				err = fmt.Errorf("a %.20s has the cell %v, which is outside the %s", kind, cell, r.extent())
			}
		}
		all = append(all, c)
	}
	for _, cage := range d.Cages {
		add(Cage, cage.Cells, cage.Sum)
	}
	for _, c := range d.Constraints {
		add(c.Kind, c.Cells, 0)
	}
	for _, mark := range d.AllShown {
		shown := shownKindOf(mark)
		if add(shown.absence, nil, 0); shown.mark != mark || mark == "" {
			return nil, fmt.Errorf("all_shown has %.20q, but takes only consecutive, double, v and x", mark)
		}
	}
	return all, err
}
