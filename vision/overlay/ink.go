package overlay

import (
	"image/color"
	"math"
)

// An Ink is a colour by its meaning. Each has a shade for light paper and one for dark.
type Ink int

// The inks.
const (
	Answer Ink = iota // whichever hue the grid does not use already
	Doubt             // amber
	Wrong             // red
	Clue              // black
	Pencil            // grey
)

type shades struct{ onLight, onDark color.RGBA }

var (
	blue     = shades{color.RGBA{5, 55, 220, 255}, color.RGBA{110, 200, 255, 255}}
	green    = shades{color.RGBA{0, 125, 50, 255}, color.RGBA{110, 255, 140, 255}}
	purple   = shades{color.RGBA{160, 0, 175, 255}, color.RGBA{255, 150, 255, 255}}
	marker   = shades{color.RGBA{255, 220, 0, 255}, color.RGBA{150, 120, 0, 255}} // yellow
	graphite = shades{color.RGBA{25, 25, 30, 255}, color.RGBA{230, 230, 235, 255}}

	queryAmber = color.RGBA{255, 185, 20, 255}

	answerShades = []shades{blue, green, purple}
	fixedShades  = map[Ink]shades{
		Doubt:  {color.RGBA{200, 95, 0, 255}, color.RGBA{255, 190, 70, 255}},
		Wrong:  {color.RGBA{220, 20, 30, 255}, color.RGBA{255, 90, 90, 255}},
		Clue:   {black, white},
		Pencil: {color.RGBA{115, 115, 115, 255}, color.RGBA{190, 190, 190, 255}},
	}
)

// standOut returns the first answer colour that neither the paper nor the writing resembles.
func (c *Canvas) standOut() shades {
	best, fewest := answerShades[0], len(c.cells)+1
	for _, candidate := range answerShades {
		alike := 0
		for _, cell := range c.cells {
			// Writing is judged against its paper, which takes out the colour of the light.
			writing := hueOf(cell.writing).minus(hueOf(cell.paper))
			if hueOf(cell.paper).near(hueOf(candidate.onLight), 45) || cell.written && writing.near(hueOf(candidate.onLight), 22) {
				alike++
			}
		}
		if alike/3 < fewest {
			best, fewest = candidate, alike/3
		}
	}
	return best
}

// colour returns an ink as it is drawn in one cell.
func (c *Canvas) colour(ink Ink, cell int) color.RGBA {
	s, ok := fixedShades[ink]
	if !ok {
		s = c.answer
	}
	return c.readable(s, c.cells[cell].paper)
}

func brightness(c color.RGBA) int { return (int(c.R) + 2*int(c.G) + int(c.B)) / 4 }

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
