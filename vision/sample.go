package vision

import "github.com/sudokuscan/sudokuscan/internal/geometry"

// sample returns the brightness at a point of the picture. The picture's edge
// continues outwards for ever.
func (l level) sample(p geometry.Point) float32 {
	x, y := p.X*l.scale-0.5, p.Y*l.scale-0.5
	x, y = geometry.Clamp(x, float64(l.Rect.Max.X)-1.001), geometry.Clamp(y, float64(l.Rect.Max.Y)-1.001)
	col, row := int(x), int(y)
	right, down := float32(x-float64(col)), float32(y-float64(row))
	above := l.Pix[row*l.Stride+col:]
	below := above[l.Stride:]
	top := float32(above[0]) + right*(float32(above[1])-float32(above[0]))
	bottom := float32(below[0]) + right*(float32(below[1])-float32(below[0]))
	return top + down*(bottom-top)
}

// greyLevel is one step of brightness in the sums of addSamples.
const greyLevel = 1 << 32

// addSamples adds the brightness at evenly spaced points to sums. It is sample
// in a loop, but in fixed point and without the clamping where it can.
func (l level) addSamples(sums []int64, from, step geometry.Point) {
	const bits, one = 16, 1 << 16 // of a coordinate
	first := from.Times(l.scale).Minus(geometry.Pt(0.5, 0.5))
	last := first.Plus(step.Times(l.scale * float64(len(sums))))
	inside := func(p geometry.Point) bool {
		return p.X >= 1 && p.Y >= 1 && p.X < float64(l.Rect.Max.X-2) && p.Y < float64(l.Rect.Max.Y-2)
	}
	if !inside(first) || !inside(last) {
		for i := range sums {
			sums[i] += int64(l.sample(from.Plus(step.Times(float64(i)))) * greyLevel)
		}
		return
	}
	x, y, dx, dy := int64(first.X*one), int64(first.Y*one), int64(step.X*l.scale*one), int64(step.Y*l.scale*one)
	above, stride := l.Pix, int64(l.Stride)
	below := above[stride:]
	for i := range sums {
		at, right, down := y>>bits*stride+x>>bits, x&(one-1), y&(one-1)
		top := int64(above[at])<<bits + (int64(above[at+1])-int64(above[at]))*right
		bottom := int64(below[at])<<bits + (int64(below[at+1])-int64(below[at]))*right
		sums[i] += top<<bits + (bottom-top)*down
		x, y = x+dx, y+dy
	}
}
