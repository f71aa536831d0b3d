package raster

import (
	"image/color"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// This file keeps ink readable on any paper, by the measures of the Web Content
// Accessibility Guidelines (WCAG).

// leastContrast is the ratio that WCAG asks of large text and of graphics.
const leastContrast = 3

// Luminances of paper. Between the first two, both dark and light ink can be
// readable and still have a hue, so a cell follows the rest of its grid.
const (
	tooDarkForDarkInk   = 0.125
	tooLightForLightInk = 0.24
	darkGrid            = 0.15 // a grid whose usual paper is darker takes light ink
)

var black, white = color.RGBA{0, 0, 0, 255}, color.RGBA{255, 255, 255, 255}

// isDark reports whether a paper takes light ink.
func (c *Canvas) isDark(paper color.RGBA) bool {
	if luminance(c.paper) < darkGrid {
		return luminance(paper) < tooLightForLightInk
	}
	return luminance(paper) < tooDarkForDarkInk
}

// colour returns the shade of an ink that suits a paper, darkened or lightened as far as it takes.
func (c *Canvas) colour(ink scene.Ink, paper color.RGBA) color.RGBA {
	const step = 0.05
	switch ink {
	case scene.Paper:
		return paper
	case scene.Answer:
		ink = c.answer
	}
	shades := ink.Shades()
	shade, extreme := shades.OnLight, black
	if c.isDark(paper) {
		shade, extreme = shades.OnDark, white
	}
	for share := 0.0; share < 1; share += step {
		if colour := blend(shade, extreme, share); !shades.Adapts || contrastRatio(colour, paper) >= leastContrast {
			return colour
		}
	}
	return extreme
}

// contrastRatio runs from 1, for equally light colours, to 21, for black and white.
func contrastRatio(a, b color.RGBA) float64 {
	const flare = 0.05
	x, y := luminance(a)+flare, luminance(b)+flare
	return max(x/y, y/x)
}

// luminance is the light that an sRGB colour gives off, from 0 to 1.
func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
