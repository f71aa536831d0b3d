package vision

import "image"

// Ink is the look of whatever a cell holds, apart from its shape. Clues and
// the player's entries usually differ in it.
type Ink struct {
	Colour, Paper [3]float64 // red, green and blue, from 0 to 255
	Height        float64    // in cells
	Stroke        float64    // the width of the strokes, in cells
	Sharpness     float64    // the steepest edge, as a share of the contrast per pixel of Pix
}

// darkness is how much darker than paper a pixel of the cut-out is.
func (c *Cell) darkness(x, y int) float64 {
	return float64(max(paperLevel-int(c.Pix[y*Side+x]), 0))
}

// darkest is the greatest darkness in the middle of the cell, and at least 1.
func (c *Cell) darkest() float64 {
	const inset = rim + 3
	lowest := uint8(paperLevel - 1)
	for y := inset; y < Side-inset; y++ {
		for _, v := range c.Pix[y*Side+inset : (y+1)*Side-inset] {
			lowest = min(lowest, v)
		}
	}
	return float64(paperLevel - lowest)
}

// inkOf measures a normalised cell. Its colours come from the picture at full
// resolution, where thin strokes are not yet blended with the paper.
func (p *Picture) inkOf(cell *Cell, frame Quad) Ink {
	if cell.Bare {
		var paper colourMean
		paper.add(p.colour, frame.centre())
		return Ink{Paper: paper.mean()}
	}
	const (
		core  = 0.8  // share of the full darkness in the middle of a stroke
		edge  = 0.45 // at its edge
		clean = 0.08 // on paper
	)
	var (
		ink                    Ink
		colour, paper          colourMean
		mass, outline          float64
		top, bottom, fullyDark = Side, -1, cell.darkest()
	)
	for y := rim; y < Side-rim; y++ {
		for x := rim; x < Side-rim; x++ {
			d := cell.darkness(x, y)
			if d > core*fullyDark {
				colour.add(p.colour, frame.at((float64(x)+0.5)/Side, (float64(y)+0.5)/Side))
			} else if d < clean*fullyDark && x%3 == 0 && y%3 == 0 {
				paper.add(p.colour, frame.at((float64(x)+0.5)/Side, (float64(y)+0.5)/Side))
			}
			if d > edge*fullyDark && x > rim+1 && x < Side-rim-2 {
				top, bottom = min(top, y), y
			}
			if d > 2*clean*fullyDark {
				slope := Point{cell.darkness(x+1, y) - cell.darkness(x-1, y), cell.darkness(x, y+1) - cell.darkness(x, y-1)}.length() / 2
				mass, outline = mass+d, outline+slope
				ink.Sharpness = max(ink.Sharpness, slope/fullyDark)
			}
		}
	}
	ink.Colour, ink.Paper = colour.mean(), paper.mean()
	ink.Height = float64(max(bottom-top+1, 0)) * cutSpan / Side
	ink.Stroke = 2 * mass / max(outline, 1) * cutSpan / Side // a stroke has two edges
	return ink
}

type colourMean struct{ red, green, blue, count float64 }

func (m *colourMean) add(img *image.RGBA, at Point) {
	c := img.RGBAAt(int(at.X), int(at.Y))
	*m = colourMean{m.red + float64(c.R), m.green + float64(c.G), m.blue + float64(c.B), m.count + 1}
}

func (m *colourMean) mean() [3]float64 {
	n := max(m.count, 1)
	return [3]float64{m.red / n, m.green / n, m.blue / n}
}
