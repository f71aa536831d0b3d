package evidence

import (
	"math"
	"testing"
)

// ring draws a soft O, or a C if it is open.
func ring(x, radius, darkness float64, open bool) *Shape {
	var c CloseUp
	for i := range c {
		right, below := float64(i%CloseUpSide)+0.5-x, float64(i/CloseUpSide)+0.5-CloseUpSide/2
		off := math.Hypot(1.4*right, below) - radius
		if c[i] = PaperLevel; !open || right < 0 || math.Abs(below) > radius/2 {
			c[i] -= uint8(darkness * math.Exp(-off*off/4))
		}
	}
	return c.Shape()
}

func TestDistanceIgnoresPlaceSizeAndContrastButNotShape(t *testing.T) {
	o := ring(12, 6, 110, false)
	if same := o.Distance(ring(12.5, 6.3, 60, false)); same > 0.02 {
		t.Errorf("a moved, larger and fainter copy is at %v", same)
	}
	if other := o.Distance(ring(12, 6, 110, true)); other < 0.08 {
		t.Errorf("a C is at %v from an O", other)
	}
	if even := o.Distance(ring(12, 6, 0, false)); even != 1 {
		t.Errorf("bare paper is at %v", even)
	}
}
