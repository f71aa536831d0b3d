package vision

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// Ink is the look of whatever a cell holds, apart from its shape. Clues and
// the player's entries usually differ in it.
type Ink struct {
	Colour, Paper [3]float64 // red, green and blue, from 0 to 255
	Height        float64    // in cells
	Stroke        float64    // the width of the strokes, in cells
	Sharpness     float64    // the steepest edge, as a share of the contrast per pixel of Pix
}

// inkOf measures a normalised cell. Its colours come from the picture at full
// resolution, where thin strokes are not yet blended with the paper.
func (p *Picture) inkOf(cell *Cell, frame geometry.Quad) Ink {
	if cell.Bare {
		var paper colourMean
		paper.add(p.colour, frame.Centre())
		return Ink{Paper: paper.mean()}
	}
	const (
		core  = 0.8  // share of the full darkness in the middle of a stroke
		edge  = 0.45 // at its edge
		clean = 0.08 // on paper
	)
	pix := (*evidence.Cutout)(&cell.Pix)
	var (
		ink                    Ink
		colour, paper          colourMean
		mass, outline          float64
		top, bottom, fullyDark = Side, -1, pix.Darkest()
	)
	for y := evidence.Rim; y < Side-evidence.Rim; y++ {
		for x := evidence.Rim; x < Side-evidence.Rim; x++ {
			d := pix.Darkness(x, y)
			if d > core*fullyDark {
				colour.add(p.colour, frame.At((float64(x)+0.5)/Side, (float64(y)+0.5)/Side))
			} else if d < clean*fullyDark && x%3 == 0 && y%3 == 0 {
				paper.add(p.colour, frame.At((float64(x)+0.5)/Side, (float64(y)+0.5)/Side))
			}
			if d > edge*fullyDark && x > evidence.Rim+1 && x < Side-evidence.Rim-2 {
				top, bottom = min(top, y), y
			}
			if d > 2*clean*fullyDark {
				slope := geometry.Pt(pix.Darkness(x+1, y)-pix.Darkness(x-1, y), pix.Darkness(x, y+1)-pix.Darkness(x, y-1)).Length() / 2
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

func (m *colourMean) add(img *image.RGBA, at geometry.Point) {
	c := img.RGBAAt(int(at.X), int(at.Y))
	*m = colourMean{m.red + float64(c.R), m.green + float64(c.G), m.blue + float64(c.B), m.count + 1}
}

func (m *colourMean) mean() [3]float64 {
	n := max(m.count, 1)
	return [3]float64{m.red / n, m.green / n, m.blue / n}
}
