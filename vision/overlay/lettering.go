package overlay

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// The width of the font's digits, and the step from one to the next, in heights.
const digitWidth, digitPitch = 0.68, 0.74

// lettering centres a digit or a number on a point, and sets a question mark that follows it small and high.
func lettering(text string, centre geometry.Point, height float64) shape {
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
		s = append(s, row("?", geometry.Point{X: centre.X + right*height, Y: centre.Y - markRise*height}, markScale*height)...)
	}
	return s
}

// row sets characters side by side, centred on a point.
func row(text string, centre geometry.Point, height float64) (s shape) {
	chars := []rune(text)
	for n, char := range chars {
		x := centre.X + (float64(n)-float64(len(chars)-1)/2)*digitPitch*height
		for _, outline := range glyph(char) {
			for i, p := range outline {
				outline[i] = geometry.Point{X: x + height*p.X, Y: centre.Y + height*p.Y}
			}
			s = append(s, outline)
		}
	}
	return s
}

// sentence sets words from a point on their baseline, and returns how wide they are.
func sentence(text string, start geometry.Point, fontSize float64) (s shape, width float64) {
	for _, char := range text {
		segments, advance := load(char)
		s = append(s, outlines(segments, func(p fixed.Point26_6) geometry.Point {
			return geometry.Point{X: start.X + width + fontSize*float64(p.X)/em, Y: start.Y + fontSize*float64(p.Y)/em}
		})...)
		width += fontSize * float64(advance) / em
	}
	return s, width
}

// widthOf returns how wide [sentence] sets a text, in font sizes.
func widthOf(text string) (width float64) {
	for _, char := range text {
		_, advance := load(char)
		width += float64(advance) / em
	}
	return width
}

// glyph returns a character's outline, centred and one high.
func glyph(char rune) shape {
	segments, _ := load(char)
	bounds := segments.Bounds()
	centre, height := bounds.Min.Add(bounds.Max).Div(fixed.I(2)), float64(bounds.Max.Y-bounds.Min.Y)
	return outlines(segments, func(p fixed.Point26_6) geometry.Point {
		return geometry.Point{X: float64(p.X-centre.X) / height, Y: float64(p.Y-centre.Y) / height}
	})
}

// em is the font size at which characters are loaded, in the font package's fixed-point units.
const em = 256 << 6

var typeface = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(gomedium.TTF) })

// load returns a character's curves, which are empty if the font has none, and the step to the next character.
func load(char rune) (sfnt.Segments, fixed.Int26_6) {
	f, err := typeface()
	if err != nil {
		return nil, 0
	}
	index, _ := f.GlyphIndex(nil, char)
	segments, _ := f.LoadGlyph(nil, index, em, nil)
	advance, _ := f.GlyphAdvance(nil, index, em, font.HintingNone)
	return segments, advance
}

// outlines turns a character's curves into polygons, with each point where a function puts it.
func outlines(segments sfnt.Segments, point func(fixed.Point26_6) geometry.Point) (s shape) {
	for _, segment := range segments {
		last := len(s) - 1
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			s = append(s, []geometry.Point{point(segment.Args[0])})
		case sfnt.SegmentOpQuadTo:
			s[last] = appendCurve(s[last], point(segment.Args[0]), point(segment.Args[1]))
		default: // a line, since TrueType has no cubic curves
			s[last] = append(s[last], point(segment.Args[0]))
		}
	}
	return s
}

// appendCurve extends a polygon along a quadratic Bézier curve.
func appendCurve(polygon []geometry.Point, control, end geometry.Point) []geometry.Point {
	const steps = 8
	start := polygon[len(polygon)-1]
	for i := 1; i <= steps; i++ {
		t := float64(i) / steps
		a, b, c := (1-t)*(1-t), 2*t*(1-t), t*t
		polygon = append(polygon, geometry.Point{X: a*start.X + b*control.X + c*end.X, Y: a*start.Y + b*control.Y + c*end.Y})
	}
	return polygon
}
