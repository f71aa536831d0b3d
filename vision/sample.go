package vision

// sample returns the brightness at a point of the picture. The picture's edge
// continues outwards for ever.
func (l level) sample(p Point) float32 {
	x, y := p.X*l.scale-0.5, p.Y*l.scale-0.5
	x, y = within(x, float64(l.Rect.Max.X)-1.001), within(y, float64(l.Rect.Max.Y)-1.001)
	col, row := int(x), int(y)
	right, down := float32(x-float64(col)), float32(y-float64(row))
	above := l.Pix[row*l.Stride+col:]
	below := above[l.Stride:]
	top := float32(above[0]) + right*(float32(above[1])-float32(above[0]))
	bottom := float32(below[0]) + right*(float32(below[1])-float32(below[0]))
	return top + down*(bottom-top)
}

// addSamples adds the brightness at evenly spaced points to sums. It is sample
// in a loop, but in fixed point and without the clamping where it can.
func (l level) addSamples(sums []float32, from, step Point) {
	const bits, one = 16, 1 << 16
	first := from.times(l.scale).minus(Point{0.5, 0.5})
	last := first.plus(step.times(l.scale * float64(len(sums))))
	inside := func(p Point) bool {
		return p.X >= 1 && p.Y >= 1 && p.X < float64(l.Rect.Max.X-2) && p.Y < float64(l.Rect.Max.Y-2)
	}
	if !inside(first) || !inside(last) {
		for i := range sums {
			sums[i] += l.sample(from.plus(step.times(float64(i))))
		}
		return
	}
	x, y, dx, dy := int64(first.X*one), int64(first.Y*one), int64(step.X*l.scale*one), int64(step.Y*l.scale*one)
	pix, stride := l.Pix, int64(l.Stride)
	for i := range sums {
		at, right, down := y>>bits*stride+x>>bits, x&(one-1), y&(one-1)
		above, below := pix[at:at+2], pix[at+stride:at+stride+2]
		top := int64(above[0])*(one-right) + int64(above[1])*right
		bottom := int64(below[0])*(one-right) + int64(below[1])*right
		sums[i] += float32(top*(one-down)+bottom*down) * (1.0 / one / one)
		x, y = x+dx, y+dy
	}
}

// within clamps x to the range from 0 to limit. NaN becomes 0.
func within(x, limit float64) float64 {
	if x > limit {
		return limit
	}
	if x > 0 {
		return x
	}
	return 0
}
