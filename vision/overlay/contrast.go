package overlay

import (
	"image/color"
	"math"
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
	if c.dark {
		return luminance(paper) < tooLightForLightInk
	}
	return luminance(paper) < tooDarkForDarkInk
}

// readable returns the shade that suits a paper, darkened or lightened as far as it takes.
func (c *Canvas) readable(s shades, paper color.RGBA) color.RGBA {
	const step = 0.05
	shade, extreme := s.onLight, black
	if c.isDark(paper) {
		shade, extreme = s.onDark, white
	}
	for share := 0.0; share < 1; share += step {
		if ink := blend(shade, extreme, share); contrastRatio(ink, paper) >= leastContrast {
			return ink
		}
	}
	return extreme
}

// blackOrWhiteOn returns whichever stands out more against a colour.
func blackOrWhiteOn(ground color.RGBA) color.RGBA {
	if contrastRatio(black, ground) > contrastRatio(white, ground) {
		return black
	}
	return white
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
