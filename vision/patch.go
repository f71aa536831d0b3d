package vision

import (
	"image"
	"math"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A patch is a small square of a picture, with its brightness and its contrast taken out.
type patch struct {
	shape    []float32 // row by row; its mean is 0, and its length 1 unless it is flat
	contrast float64   // the standard deviation that it had, in grey levels
}

// fill makes the patch of a square of an image, and reuses its memory.
func (p *patch) fill(img *image.Gray, corner image.Point, side int) {
	if p.shape == nil {
		p.shape = make([]float32, side*side)
	}
	sum, squares := 0, 0
	for y := range side {
		for x, v := range img.Pix[(corner.Y+y)*img.Stride+corner.X:][:side] {
			p.shape[y*side+x], sum, squares = float32(v), sum+int(v), squares+int(v)*int(v)
		}
	}
	mean := float64(sum) / float64(len(p.shape))
	length := math.Sqrt(max(float64(squares)-mean*float64(sum), 0))
	offset, gain := float32(mean), float32(1/max(length, 1))
	for i, v := range p.shape {
		p.shape[i] = (v - offset) * gain
	}
	p.contrast = length / float64(side)
}

// likeness is the correlation of two patches, from -1 to 1.
func (p *patch) likeness(other *patch) float64 { return dot(p.shape, other.shape) }

func dot(a, b []float32) float64 {
	var sum float32
	for i, v := range b[:len(a)] {
		sum += a[i] * v
	}
	return float64(sum)
}

// tileSide returns the pixels across a cell in a straightened copy of a grid: few, but enough for its lines.
func tileSide(m geometry.Mesh) int {
	const least, most, wholeGrid = 8, 18, 72
	return min(max(wholeGrid/m.Size(), least), most) &^ 1 // even, so that it can be halved
}

// straighten returns a small, soft copy of a grid, in square tiles of one cell around each crossing.
// It has so many more tiles on every side.
func (p *Picture) straighten(m geometry.Mesh, beyond int) *image.Gray {
	side, tiles := tileSide(m), len(m)+2*beyond
	source := p.levelFor(m.CellSize(), float64(side))
	flat := image.NewGray(image.Rect(0, 0, tiles*side, tiles*side))
	for row := range tiles {
		for col := range tiles {
			frame := m.Square(float64(col-beyond)-0.5, float64(row-beyond)-0.5, 1)
			source.cutInto(frame, flat.Pix[flat.PixOffset(col*side, row*side):], image.Pt(side, side), flat.Stride)
		}
	}
	pixels := view(flat.Rect, gocv.MatTypeCV8U, flat.Pix)
	defer pixels.Close()
	gocv.GaussianBlur(pixels, &pixels, image.Pt(3, 3), 0, 0, gocv.BorderReplicate)
	return flat
}

// tiles returns the patch around each crossing, row by row. It reuses the memory of those before.
func (p *Picture) tiles(m geometry.Mesh, before []patch) []patch {
	flat, side, tiles := p.straighten(m, 0), tileSide(m), before
	if tiles == nil {
		tiles = make([]patch, len(m)*len(m))
	}
	for i := range tiles {
		tiles[i].fill(flat, image.Pt(i%len(m), i/len(m)).Mul(side), side)
	}
	return tiles
}
