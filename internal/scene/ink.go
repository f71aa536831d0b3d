package scene

import "image/color"

// An Ink is a colour by its meaning. On the page, web/assets/scene.css gives each its colour.
type Ink string

// The inks that take a shade to suit the paper under them.
const (
	Clue   Ink = "clue"   // black
	Pencil Ink = "pencil" // grey, for a player's digits and notes
	Small  Ink = "small"  // a hint's plain candidates, and a cage
	Line   Ink = "line"   // between two cells
	Extra  Ink = "extra"  // a rule that adds to the rows, columns and boxes
	Answer Ink = "answer" // blue, or on a photo whichever hue the grid does not use
	Guess  Ink = "guess"  // amber
	Wrong  Ink = "wrong"  // red
	Blue   Ink = "blue"
	Green  Ink = "green"
	Purple Ink = "purple"
)

// The inks that are made from the paper.
const (
	Paper   Ink = "paper"   // its own colour, which hides what is written
	Reverse Ink = "reverse" // white on light paper and black on dark, for writing on a ground of the inks above
	Marker  Ink = "marker"  // yellow, which tints the paper and spares what is written
)

// The inks that are the same on any paper.
const (
	Black Ink = "black"
	White Ink = "white"
	Amber Ink = "amber" // a darkened one would pass for the red of a mistake
	Pink  Ink = "pink"
	Red   Ink = "red"
	Pale  Ink = "pale"
	Slate Ink = "slate"
)

// Shades are an ink's colours.
type Shades struct {
	OnLight, OnDark color.RGBA
	// Adapts says that it may be darkened or lightened further, until it can be read on its paper.
	Adapts bool
}

// Shades returns the ink's colours.
func (i Ink) Shades() Shades { return shades[i] }

func rgb(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }

func adapting(onLight, onDark color.RGBA) Shades { return Shades{onLight, onDark, true} }

func fixed(c color.RGBA) Shades { return Shades{OnLight: c, OnDark: c} }

var (
	black, white = rgb(0, 0, 0), rgb(255, 255, 255)
	blue         = adapting(rgb(5, 55, 220), rgb(110, 200, 255))
	grey         = adapting(rgb(115, 115, 115), rgb(190, 190, 190))
)

var shades = map[Ink]Shades{
	Clue:   adapting(black, white),
	Line:   grey, // at a screen's resolution, width alone does not tell it from a heavy one
	Small:  adapting(rgb(25, 25, 30), rgb(230, 230, 235)),
	Pencil: grey,
	Extra:  grey,
	Answer: blue,
	Blue:   blue,
	Guess:  adapting(rgb(200, 95, 0), rgb(255, 190, 70)),
	Wrong:  adapting(rgb(220, 20, 30), rgb(255, 90, 90)),
	Green:  adapting(rgb(0, 125, 50), rgb(110, 255, 140)),
	Purple: adapting(rgb(160, 0, 175), rgb(255, 150, 255)),

	Paper:   {OnLight: white, OnDark: rgb(24, 26, 32)},
	Reverse: {OnLight: white, OnDark: black},
	Marker:  {OnLight: rgb(255, 220, 0), OnDark: rgb(150, 120, 0)},

	Black: fixed(black),
	White: fixed(white),
	Amber: fixed(rgb(255, 185, 20)),
	Pink:  fixed(rgb(255, 185, 185)),
	Red:   fixed(rgb(220, 20, 30)),
	Pale:  fixed(rgb(238, 241, 246)),
	Slate: fixed(rgb(62, 72, 92)),
}
