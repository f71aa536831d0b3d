package evidence

// The layout of a [Cutout], which the models are trained on.
const (
	// Side is its width and height, in pixels.
	Side = 32
	// Span is how many cells it is wide. The margin keeps a digit whole when it
	// is written across a line or the lattice is slightly off.
	Span = 1.12
	// Rim is how many pixels at each edge may show the cell's lines.
	Rim = 5
	// PaperLevel is the brightness of its paper.
	PaperLevel = 170
	// InkStep is how much darker the grid's usual ink is.
	InkStep = 110
)

// A Cutout shows one cell row by row, as dark ink on light paper.
type Cutout [Side * Side]uint8

// Darkness returns how much darker than paper a pixel is.
func (c *Cutout) Darkness(x, y int) float64 {
	return float64(max(PaperLevel-int(c[y*Side+x]), 0))
}

// Darkest returns the greatest darkness in the middle of the cell, and at least 1.
func (c *Cutout) Darkest() float64 {
	const inset = Rim + 3 // clear of a blurred line too
	lowest := uint8(PaperLevel - 1)
	for y := inset; y < Side-inset; y++ {
		for _, v := range c[y*Side+inset : (y+1)*Side-inset] {
			lowest = min(lowest, v)
		}
	}
	return float64(PaperLevel - lowest)
}

// FineSide is the width and height of a [FineCutout], in pixels.
const FineSide = 56

// A FineCutout shows the same as a [Cutout], finely enough to read each glyph.
type FineCutout [FineSide * FineSide]uint8

// A Box is where a digit stands in its cell, measured in cells from the cell's middle.
type Box struct{ X, Y, Width, Height float64 }

// The layout of a [CloseUp], in pixels.
const (
	CloseUpSide  = 24
	CloseUpDigit = 16 // the height of the box that it shows
)

// A CloseUp shows a [Box] and its surroundings row by row, in the tones of a
// [Cutout]. Digits of any size and place look alike in it.
type CloseUp [CloseUpSide * CloseUpSide]uint8
