package evidence

import "math"

// The middle of a close-up, which is compared. It keeps clear of the cell's lines.
const (
	shapeWidth, shapeHeight = 12, 16
	shapeLeft, shapeTop     = (CloseUpSide - shapeWidth) / 2, (CloseUpSide - shapeHeight) / 2
)

// A vector has a number for each pixel of that part.
type vector [shapeWidth * shapeHeight]float64

// A Shape is a close-up that is ready to be compared with others.
type Shape struct {
	ink vector
	// slack spans the changes that leave a digit the same: other paper, a small
	// shift across or down, a small zoom and a slight slant. Its vectors are orthonormal.
	slack [5]vector
	// essence is the ink without its part in the slack, at length 1.
	essence vector
}

// Shape prepares the close-up for comparing.
func (c *CloseUp) Shape() *Shape {
	darkness := c.softened()
	s := new(Shape)
	for i := range s.ink {
		x, y := shapeLeft+i%shapeWidth, shapeTop+i/shapeWidth
		across, down := darkness[y][x+1]-darkness[y][x-1], darkness[y+1][x]-darkness[y-1][x]
		right, below := float64(x)+0.5-CloseUpSide/2, float64(y)+0.5-CloseUpSide/2
		s.ink[i] = darkness[y][x]
		for k, change := range [...]float64{1, across, down, across*right + down*below, across * below} {
			s.slack[k][i] = change
		}
	}
	for i := range s.slack {
		s.slack[i].orthonormalise(s.slack[:i])
	}
	s.essence = s.ink
	s.essence.orthonormalise(s.slack[:])
	return s
}

// Distance is 0 if another shape is the same but for contrast, place, size and slant,
// and 1 if it is unrelated. It is one minus their correlation outside the slack,
// a form of the tangent distance.
func (s *Shape) Distance(other *Shape) float64 {
	energy := other.ink.dot(&other.ink)
	for i := range s.slack {
		part := s.slack[i].dot(&other.ink)
		energy -= part * part
	}
	return 1 - s.essence.dot(&other.ink)/math.Sqrt(max(energy, 1))
}

// softened returns the darkness of each pixel but the outermost, blurred a little.
func (c *CloseUp) softened() (darkness [CloseUpSide][CloseUpSide]float64) {
	var rows [CloseUpSide][CloseUpSide]int
	ink := func(x, y int) int { return PaperLevel - int(c[y*CloseUpSide+x]) }
	for y := range CloseUpSide {
		for x := 1; x < CloseUpSide-1; x++ {
			rows[y][x] = ink(x-1, y) + 2*ink(x, y) + ink(x+1, y)
		}
	}
	for y := 1; y < CloseUpSide-1; y++ {
		for x := range CloseUpSide {
			darkness[y][x] = float64(rows[y-1][x]+2*rows[y][x]+rows[y+1][x]) / 16
		}
	}
	return darkness
}

// dot keeps four sums, so that one addition need not wait for the last.
func (v *vector) dot(w *vector) float64 {
	var a, b, c, d float64
	for i := 0; i+3 < len(v); i += 4 {
		a, b, c, d = a+v[i]*w[i], b+v[i+1]*w[i+1], c+v[i+2]*w[i+2], d+v[i+3]*w[i+3]
	}
	return a + b + c + d
}

// orthonormalise takes out of v what lies along some orthonormal vectors, and scales the rest to length 1.
func (v *vector) orthonormalise(basis []vector) {
	for b := range basis {
		part := v.dot(&basis[b])
		for i := range v {
			v[i] -= part * basis[b][i]
		}
	}
	const tiny = 1e-9 // keeps an even close-up at 0
	scale := 1 / math.Sqrt(v.dot(v)+tiny)
	for i := range v {
		v[i] *= scale
	}
}
