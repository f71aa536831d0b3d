package vision

import (
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// Plan straightens a whole grid, with so many pixels across a cell.
func (p *Picture) Plan(m geometry.Mesh, cell int) evidence.Plan {
	n := m.Size()
	side, source := n*cell, p.levelFor(m.CellSize(), float64(cell))
	plan := evidence.Plan{Cells: n, Pix: make([]uint8, evidence.PlanPlanes*side*side)}
	grey, blue, red := plan.Pix[:side*side], plan.Pix[side*side:], plan.Pix[2*side*side:]
	for c := range n * n {
		frame, corner := m.CellSquare(c, 1), c/n*cell*side+c%n*cell
		source.cutInto(frame, grey[corner:], image.Pt(cell, cell), side)
		p.cutColour(frame, blue[corner:], red[corner:], cell, side)
	}
	stretch(grey, histogramOfSample(grey))
	for _, plane := range [...][]uint8{blue[:side*side], red} {
		usual := histogramOfSample(plane)
		toneCurve{usual.quantile(0.5), 1}.apply(plane)
	}
	return plan
}

// cutColour writes how much bluer and redder than green a cell is, at half the plan's resolution.
func (p *Picture) cutColour(frame geometry.Quad, blue, red []uint8, cell, stride int) {
	const neutral = 128
	last, pixel := p.colour.Rect.Max.Sub(image.Pt(1, 1)), 1/float64(cell)
	for y := 0; y < cell; y += 2 {
		v := float64(y+1) * pixel
		at, step := frame.At(pixel, v), frame.At(1, v).Minus(frame.At(0, v)).Times(2*pixel)
		blues, reds := blue[y*stride:][:cell], red[y*stride:][:cell]
		for x := 0; x < cell; x, at = x+2, at.Plus(step) {
			rgb := p.colour.Pix[min(max(int(at.Y), 0), last.Y)*p.colour.Stride+4*min(max(int(at.X), 0), last.X):][:3]
			b, r := uint8(min(max(neutral+int(rgb[2])-int(rgb[1]), 0), 255)), uint8(min(max(neutral+int(rgb[0])-int(rgb[1]), 0), 255))
			blues[x], blues[x+1], reds[x], reds[x+1] = b, b, r, r
		}
		copy(blue[(y+1)*stride:], blues)
		copy(red[(y+1)*stride:], reds)
	}
}

// histogramOfSample takes pixels from all over, and few enough to count in 16 bits.
func histogramOfSample(pix []uint8) (h histogram) {
	const leastStep = 7 // no divisor of a cell's side
	step := leastStep * (1 + len(pix)/(leastStep*math.MaxUint16))
	for i := 0; i < len(pix); i += step {
		h.counts[pix[i]]++
		h.total++
	}
	return h
}

// stretch redraws pixels as dark ink on light paper, with as much contrast as they have room for.
func stretch(pix []uint8, h histogram) {
	const specks, darkRoom, lightRoom = 0.01, 140, 85
	paper := h.quantile(0.5)
	with, against, sign := paper-h.quantile(specks), h.quantile(1-specks)-paper, 1.0
	if against > with {
		with, against, sign = against, with, -1
	}
	toneCurve{paper, sign * min(darkRoom/max(with, minContrast), lightRoom/max(against, 1))}.apply(pix)
}

// TextCut cuts out a box around one or two characters in cell c of a grid, which are turned by some quarters clockwise.
func (p *Picture) TextCut(m geometry.Mesh, c int, box evidence.Box, turns int) (cut evidence.TextCut) {
	if turns%2 == 1 {
		box.Width, box.Height = box.Height, box.Width
	}
	const width, height, inset = evidence.TextWidth, evidence.TextHeight, 3
	down := box.Height / evidence.TextFigure // cells to a pixel
	across := max(down, box.Width/evidence.TextRoom)
	corner := func(right, below float64) geometry.Point {
		x, y := right*across*width/2, below*down*height/2
		for range turns {
			x, y = -y, x
		}
		return m.At(float64(c%m.Size())+0.5+box.X+x, float64(c/m.Size())+0.5+box.Y+y)
	}
	p.levelFor(m.CellSize(), 1/down).cutInto(geometry.Quad{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}, cut[:], image.Pt(width, height), width)
	var middle histogram // clear of the lines around a sum
	for y := inset - 1; y <= height-inset; y++ {
		for _, v := range cut[y*width+inset : (y+1)*width-inset] {
			middle.counts[v]++
			middle.total++
		}
	}
	stretch(cut[:], middle)
	return cut
}
