package evidence

// The layout of a [Cutout], which the models are trained on.
const (
	// Side is its width and height, in pixels.
	Side = 32
	// Rim is how many pixels at each edge may show the cell's lines.
	Rim = 5
	// PaperLevel is the brightness of its paper, and InkStep how much darker the grid's usual ink is.
	PaperLevel, InkStep = 170, 110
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
