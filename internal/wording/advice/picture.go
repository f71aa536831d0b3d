package advice

import "strings"

// A Flaw is something evidently wrong with the picture of a grid.
type Flaw string

// The flaws. A picture without one has the empty Flaw.
const (
	CutOff  Flaw = "cut-off"
	Small   Flaw = "small"
	Glare   Flaw = "glare"
	Blurred Flaw = "blurred"
	Dark    Flaw = "dark" // only a frame of a video is told so
)

// flaws are worded to follow "take another picture:".
var flaws = map[Flaw]string{
	CutOff:  "the grid is partly outside this one, so step back until all four corners show",
	Small:   "the grid is too small in this one, so move closer",
	Glare:   "glare hides part of the grid, so tilt it away from the light",
	Blurred: "this one is too blurred, so hold still and let the camera focus",
	Dark:    "this one is too dark, so find more light",
}

// An Oddity is something in a grid that its rules do not explain. Links hold its name.
type Oddity string

// The oddities. A grid without one has the empty Oddity.
const (
	StrayBorders Oddity = "borders"
	ForeignSigns Oddity = "signs"
	StrayShading Oddity = "shading"
	OutsideClues Oddity = "outside"
	Twin         Oddity = "twin"
)

// oddities are worded to follow "has".
var oddities = map[Oddity]string{
	StrayBorders: "heavy lines that make no regions of one size, so it may be a jigsaw that was misread",
	ForeignSigns: "dots, letters or lines among its cells, which may stand for a rule that sudokuscan does not know",
	StrayShading: "shaded cells, which may stand for a rule that sudokuscan does not know",
	OutsideClues: "clues outside it, as in a sandwich or a little Killer, and sudokuscan does not know their rule",
	Twin:         "one solution only together with the grid beside it, and sudokuscan does not solve two grids as one",
}

// IsUnknownRule reports whether a better picture would show the same.
func (o Oddity) IsUnknownRule() bool { return o == ForeignSigns || o == OutsideClues }

// IsKnown reports whether this is one of the oddities, or none.
func (o Oddity) IsKnown() bool { return o == "" || oddities[o] != "" }

// Headline sums it up.
func (o Oddity) Headline() string {
	if o == StrayBorders {
		return "Its regions cannot be made out"
	}
	return "It may have an unknown rule"
}

func (o Oddity) sentence() string { return "The grid has " + oddities[o] + "." }

// OddityIn returns the one that some advice tells of, since JSON holds it in no other form.
func OddityIn(text string) Oddity {
	for oddity := range oddities {
		if strings.Contains(text, oddity.sentence()) {
			return oddity
		}
	}
	return ""
}
