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
	Regions     string                  `json:"regions,omitempty"` // in place of Box: a letter for each cell
	Diagonals   bool                    `json:"diagonals,omitempty"`
	Windows     bool                    `json:"windows,omitempty"`
	Cages       []CageDescription       `json:"cages,omitempty"`
	Constraints []ConstraintDescription `json:"constraints,omitempty"` // of any kind without a field above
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
	d := Description{Size: r.size, Symbols: r.symbols}
	if r.boxRows != 0 {
		d.Box = []int{r.boxRows, r.boxCols}
	} else {
		letters := slices.Clone(r.regions)
		for i := range letters {
			letters[i] += 'a'
		}
		d.Regions = string(letters)
	}
	for _, c := range r.Extras() {
		switch c.Kind {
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
	case d.Size < MinSize || d.Size > MaxSize, d.Regions == "" && len(d.Box) == 0:
		return OfSize(d.Size)
	case d.Regions != "" && len(d.Box) > 0:
		return nil, errors.New("the rules have both a box and regions; keep one of them")
	case d.Regions != "" && len(d.Regions) != d.Size*d.Size:
		return nil, fmt.Errorf("the regions have %d letters, but a %d×%[2]d grid has %d cells", len(d.Regions), d.Size, d.Size*d.Size)
	case d.Regions != "":
		return newSquare(d.Size, []uint8(d.Regions), Region), nil
	case len(d.Box) != 2 || d.Box[0]*d.Box[1] != d.Size:
		return nil, fmt.Errorf("the box must be two numbers, its rows and columns, whose product is the size, %d", d.Size)
	}
	return Boxes(d.Box[0], d.Box[1])
}

// listed returns the constraints that name their cells.
func (d Description) listed(r *Rules) (all []Constraint, err error) {
	add := func(kind Kind, cells []Cell, sum int) {
		c := Constraint{kind, make([]int, len(cells)), sum}
		for i, cell := range cells {
			if c.Cells[i] = r.Index(cell); c.Cells[i] < 0 && err == nil {
				err = fmt.Errorf("a %.20s has the cell %v, which is outside the %d×%d grid", kind, cell, r.height, r.width)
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
	return all, err
}
