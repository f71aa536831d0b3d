package rules

import (
	"errors"
	"fmt"
	"slices"
)

// A Description is rules in the form in which JSON holds them.
type Description struct {
	Size      int               `json:"size"`
	Box       []int             `json:"box,omitempty"`     // rows and columns; if it and Regions are empty, as for [OfSize]
	Regions   string            `json:"regions,omitempty"` // in place of Box: a letter for each cell
	Diagonals bool              `json:"diagonals,omitempty"`
	Windows   bool              `json:"windows,omitempty"`
	Cages     []CageDescription `json:"cages,omitempty"`
	Symbols   Symbols           `json:"symbols,omitempty"`
}

// A CageDescription is one cage of a [Description].
type CageDescription struct {
	Sum   int    `json:"sum"`
	Cells []Cell `json:"cells"`
}

// Describe is the reverse of [Description.Rules].
func (r *Rules) Describe() Description {
	d := Description{Size: r.size, Diagonals: r.OfKind(Diagonal) != nil, Windows: r.OfKind(Window) != nil, Symbols: r.symbols}
	if r.boxRows != 0 {
		d.Box = []int{r.boxRows, r.boxCols}
	} else {
		letters := slices.Clone(r.regions)
		for i := range letters {
			letters[i] += 'a'
		}
		d.Regions = string(letters)
	}
	for _, cage := range r.OfKind(Cage) {
		d.Cages = append(d.Cages, CageDescription{cage.Sum, r.Cells(cage.Cells)})
	}
	return d
}

// Rules returns the rules that are described. The error says why they make no sense.
func (d Description) Rules() (*Rules, error) {
	r, err := d.plain()
	if err != nil {
		return nil, err
	}
	extra, err := d.extraGroups(r)
	if err != nil {
		return nil, err
	}
	if r, err = r.With(extra...); err != nil {
		return nil, err
	}
	return r.WithSymbols(d.Symbols)
}

// plain returns the rules with no more than rows, columns, and boxes or regions.
func (d Description) plain() (*Rules, error) {
	switch {
	case d.Size < MinSize || d.Size > MaxSize:
		return OfSize(d.Size)
	case d.Regions != "" && len(d.Box) > 0:
		return nil, errors.New("the rules have both a box and regions; keep one of them")
	case d.Regions != "" && len(d.Regions) != d.Size*d.Size:
		return nil, fmt.Errorf("the regions have %d letters, but a %d×%[2]d grid has %d cells", len(d.Regions), d.Size, d.Size*d.Size)
	case d.Regions != "":
		return Jigsaw([]uint8(d.Regions))
	case len(d.Box) == 0, d.Size == classic.size && slices.Equal(d.Box, []int{classic.boxRows, classic.boxCols}):
		return OfSize(d.Size)
	case len(d.Box) != 2 || d.Box[0]*d.Box[1] != d.Size:
		return nil, fmt.Errorf("the box must be two numbers, its rows and columns, whose product is the size, %d", d.Size)
	}
	return Boxes(d.Box[0], d.Box[1])
}

func (d Description) extraGroups(r *Rules) (extra []Group, err error) {
	if d.Windows {
		if extra, err = r.Windows(); err != nil {
			return nil, err
		}
	}
	if d.Diagonals {
		extra = append(extra, r.Diagonals()...)
	}
	for _, cage := range d.Cages {
		g := Group{Kind: Cage, Sum: cage.Sum}
		for _, c := range cage.Cells {
			if r.Index(c) < 0 {
				return nil, fmt.Errorf("a cage has the cell %v, which is outside the %d×%[2]d grid", c, r.size)
			}
			g.Cells = append(g.Cells, r.Index(c))
		}
		extra = append(extra, g)
	}
	return extra, nil
}
