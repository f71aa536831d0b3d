package overlay

import (
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokuscan/sudokuscan/vision"
)

// The width of the font's digits, and the step from one to the next, in heights.
const digitWidth, digitPitch = 0.68, 0.74

// lettering centres a digit or a number on a point, and sets a question mark that follows it small and high.
func lettering(text string, centre vision.Point, height float64) shape {
	const (
		numberScale                  = 0.85 // leaves room for two digits
		markScale, markGap, markRise = 0.46, 0.53, 0.27
	)
	number, doubted := strings.CutSuffix(text, "?")
	if len(number) > 1 {
		height *= numberScale
	}
	s := row(number, centre, height)
	if doubted {
		right := markGap + float64(len(number)-1)*digitPitch/2
		s = append(s, row("?", vision.Point{X: centre.X + right*height, Y: centre.Y - markRise*height}, markScale*height)...)
	}
	return s
}

// row sets characters side by side, centred on a point.
func row(text string, centre vision.Point, height float64) (s shape) {
	chars := []rune(text)
	for n, char := range chars {
		x := centre.X + (float64(n)-float64(len(chars)-1)/2)*digitPitch*height
		for _, outline := range glyph(char) {
			for i, p := range outline {
				outline[i] = vision.Point{X: x + height*p.X, Y: centre.Y + height*p.Y}
			}
			s = append(s, outline)
		}
	}
	return s
}

var font = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(gomedium.TTF) })

// glyph returns a character's outline, centred and one high. It is empty if the font has none.
func glyph(r rune) (s shape) {
	f, err := font()
	if err != nil {
		return nil
	}
	index, _ := f.GlyphIndex(nil, r)
	segments, _ := f.LoadGlyph(nil, index, fixed.I(256), nil)
	bounds := segments.Bounds()
	middle, height := bounds.Min.Add(bounds.Max).Div(fixed.I(2)), float64(bounds.Max.Y-bounds.Min.Y)
	point := func(p fixed.Point26_6) vision.Point {
		return vision.Point{X: float64(p.X-middle.X) / height, Y: float64(p.Y-middle.Y) / height}
	}
	for _, segment := range segments {
		last := len(s) - 1
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			s = append(s, []vision.Point{point(segment.Args[0])})
		case sfnt.SegmentOpQuadTo:
			s[last] = appendCurve(s[last], point(segment.Args[0]), point(segment.Args[1]))
		default: // a line, since TrueType has no cubic curves
			s[last] = append(s[last], point(segment.Args[0]))
		}
	}
	return s
}

// appendCurve extends a polygon along a quadratic Bézier curve.
func appendCurve(polygon []vision.Point, control, end vision.Point) []vision.Point {
	const steps = 8
	start := polygon[len(polygon)-1]
	for i := 1; i <= steps; i++ {
		t := float64(i) / steps
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		polygon = append(polygon, vision.Point{X: a*start.X + b*control.X + c*end.X, Y: a*start.Y + b*control.Y + c*end.Y})
	}
	return polygon
}
