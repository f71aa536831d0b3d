// Package typeface has the font of all drawings, Go Medium, and DejaVu Sans for the scripts and shapes that it lacks.
// Its lengths are in heights of a figure.
package typeface

import (
	"math"
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// Size is the font size at which a figure is 1 high.
const Size = 1 / 0.74

// em is the font size at which characters are loaded, in the font package's fixed-point units.
const em = 256 << 6

// A Font is one of the two.
type Font struct {
	Name   string
	File   []byte // TrueType
	parsed func() *sfnt.Font
}

var usual, spare = newFont("Go Medium", gomedium.TTF), newFont("DejaVu Sans", dejavusans.TTF)

func newFont(name string, file []byte) *Font {
	return &Font{name, file, sync.OnceValue(func() *sfnt.Font {
		f, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the file is part of the program
		}
		return f
	})}
}

// For returns the font in which a text is set.
func For(text string) *Font {
	if !usual.has(text) && spare.has(text) {
		return spare
	}
	return usual
}

// Has reports whether a text can be set. A PDF's font reaches no further than 16 bits.
func Has(text string) bool { return For(text).has(text) }

func (f *Font) has(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool {
		index, _ := f.parsed().GlyphIndex(nil, char)
		return index == 0 || char > math.MaxUint16
	})
}

// glyphOf returns a character's glyph, which is a box if the font has none, and the step to the next character.
func (f *Font) glyphOf(buffer *sfnt.Buffer, char rune) (index sfnt.GlyphIndex, advance float64) {
	index, _ = f.parsed().GlyphIndex(buffer, char)
	step, _ := f.parsed().GlyphAdvance(buffer, index, em, font.HintingNone)
	return index, Size * float64(step) / em
}

// Width returns that of a text.
func Width(text string) (width float64) {
	f := For(text)
	for _, char := range text {
		_, advance := f.glyphOf(nil, char)
		width += advance
	}
	return width
}

// Outlines returns the polygons of a text, with the origin at the middle of its left edge.
func Outlines(text string) (polygons [][]geometry.Point) {
	var buffer sfnt.Buffer
	f, pen := For(text), geometry.Pt(0, 0.5)
	point := func(p fixed.Point26_6) geometry.Point {
		return pen.Plus(geometry.Pt(float64(p.X), float64(p.Y)).Times(Size / em))
	}
	for _, char := range text {
		index, advance := f.glyphOf(&buffer, char)
		segments, _ := f.parsed().LoadGlyph(&buffer, index, em, nil)
		for _, segment := range segments {
			switch last := len(polygons) - 1; segment.Op {
			case sfnt.SegmentOpMoveTo:
				polygons = append(polygons, []geometry.Point{point(segment.Args[0])})
			case sfnt.SegmentOpQuadTo:
				polygons[last] = appendCurve(polygons[last], point(segment.Args[0]), point(segment.Args[1]))
			default: // a line, since TrueType has no cubic curves
				polygons[last] = append(polygons[last], point(segment.Args[0]))
			}
		}
		pen.X += advance
	}
	return polygons
}

// appendCurve extends a polygon along a quadratic Bézier curve.
func appendCurve(polygon []geometry.Point, control, end geometry.Point) []geometry.Point {
	const steps = 8
	start := polygon[len(polygon)-1]
	for i := 1; i <= steps; i++ {
		t := float64(i) / steps
		polygon = append(polygon, geometry.Mix(geometry.Mix(start, control, t), geometry.Mix(control, end, t), t))
	}
	return polygon
}

// Fitted returns as much of a text as fits into a width, with a question mark for each character that the font lacks.
func Fitted(text string, width float64) string {
	var fitted []rune
	for _, char := range text {
		if !usual.has(string(char)) {
			char = '?'
		}
		if width -= Width(string(char)); width < 0 {
			break
		}
		fitted = append(fitted, char)
	}
	return string(fitted)
}
