package raster

import (
	"image/color"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// unusedHue returns the first of the answers' inks that neither the paper nor the writing resembles.
func (c *Canvas) unusedHue() (best scene.Ink) {
	fewest := len(c.cells) + 1
	for _, ink := range []scene.Ink{scene.Blue, scene.Green, scene.Purple} {
		own, alike := hueOf(ink.Shades().OnLight), 0
		for _, cell := range c.cells {
			// Writing is judged against its paper, which takes out the colour of the light.
			writing := hueOf(cell.writing).minus(hueOf(cell.colour))
			if hueOf(cell.colour).near(own, 45) || cell.isWriting(cell.writing) && writing.near(own, 22) {
				alike++
			}
		}
		if alike/3 < fewest {
			best, fewest = ink, alike/3
		}
	}
	return best
}

// A hue is a colour less its brightness.
type hue struct{ red, blue float64 }

func hueOf(c color.RGBA) hue {
	return hue{float64(int(c.R) - brightness(c)), float64(int(c.B) - brightness(c))}
}

func (h hue) minus(other hue) hue { return hue{h.red - other.red, h.blue - other.blue} }

// near reports whether h is at least so strong, and within 40° of other.
func (h hue) near(other hue, strength float64) bool {
	length := math.Hypot(h.red, h.blue)
	return length > strength && h.red*other.red+h.blue*other.blue > 0.77*length*math.Hypot(other.red, other.blue)
}
