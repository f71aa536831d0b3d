package synth

import (
	"errors"
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// capitals are those that a reader can tell from a digit in any font, which I and O are not.
const capitals = "ABCDEFGHJKLMNPQRSTUVWXYZ"

// A Font holds the outlines of the digits and the letters.
type Font struct {
	outlines map[rune]sfnt.Segments
	height   float64 // of the digit 8, in the outlines' units
}

// ParseFont reads a TrueType or OpenType font.
func ParseFont(data []byte) (*Font, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	f := &Font{outlines: map[rune]sfnt.Segments{}}
	for _, r := range "0123456789abcdefghijklmnopqrstuvwxyzIO" + capitals {
		index, err := parsed.GlyphIndex(nil, r)
		if err != nil || index == 0 {
			return nil, errors.New("the font lacks " + string(r))
		}
		if f.outlines[r], err = parsed.LoadGlyph(nil, index, fixed.I(256), nil); err != nil {
			return nil, err
		}
	}
	eight := f.outlines['8'].Bounds()
	if f.height = float64(eight.Max.Y - eight.Min.Y); f.height == 0 {
		return nil, errors.New("the font's 8 is empty")
	}
	return f, nil
}

var goFonts = sync.OnceValue(func() (fonts []*Font) {
	for _, data := range [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF} {
		f, err := ParseFont(data)
		if err != nil {
			panic(err)
		}
		fonts = append(fonts, f)
	}
	return fonts
})

func (m *Maker) font(d dice) *Font {
	if len(m.Fonts) == 0 {
		return oneOf(d, goFonts())
	}
	return oneOf(d, m.Fonts)
}

// A pose is the size and lean of a glyph.
type pose struct {
	height  float64 // of a digit, in pixels
	stretch float64 // of the width
	slant   float64 // to the right, per unit of height
	turn    float64 // in radians
}

// place maps a point of a glyph, in digit heights from its centre, to pixels from the centre.
func (p pose) place(x, y float64) (float64, float64) {
	x = x*p.stretch - y*p.slant
	sin, cos := math.Sincos(p.turn)
	return (x*cos - y*sin) * p.height, (x*sin + y*cos) * p.height
}

// canvas returns a mask that is large enough for any glyph in this pose, and its centre.
func (p pose) canvas() (*image.Alpha, float64) {
	half := int(p.height*0.8) + 3
	return image.NewAlpha(image.Rect(0, 0, 2*half, 2*half)), float64(half)
}

// mask draws a character, thickened by spread pixels.
func (f *Font) mask(r rune, p pose, spread float64) *image.Alpha {
	outline := f.outlines[r]
	bounds, eight := outline.Bounds(), f.outlines['8'].Bounds()
	midX, midY := float64(bounds.Min.X+bounds.Max.X)/2, float64(eight.Min.Y+eight.Max.Y)/2
	mask, centre := p.canvas()
	shifts := [][2]float64{{0, 0}}
	if spread > 0 {
		shifts = [][2]float64{{spread, 0}, {-spread, 0}, {0, spread}, {0, -spread}}
	}
	raster := new(vector.Rasterizer)
	for _, shift := range shifts {
		raster.Reset(mask.Rect.Dx(), mask.Rect.Dy())
		for _, segment := range outline {
			var x, y [3]float32
			for i, point := range segment.Args {
				px, py := p.place((float64(point.X)-midX)/f.height, (float64(point.Y)-midY)/f.height)
				x[i], y[i] = float32(centre+px+shift[0]), float32(centre+py+shift[1])
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				raster.MoveTo(x[0], y[0])
			case sfnt.SegmentOpLineTo:
				raster.LineTo(x[0], y[0])
			case sfnt.SegmentOpQuadTo:
				raster.QuadTo(x[0], y[0], x[1], y[1])
			case sfnt.SegmentOpCubeTo:
				raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
			}
		}
		raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	}
	return mask
}

// A face is a font in one size and weight.
type face struct {
	font   *Font
	pose   pose
	spread float64
	hollow bool // only what the spread adds is inked
	masks  map[rune]*image.Alpha
}

func newFace(d dice, font *Font, height float64) *face {
	f := &face{font: font, pose: pose{height: height, stretch: 1}, masks: map[rune]*image.Alpha{}}
	if d.chance(0.4) {
		f.pose.stretch = d.between(0.72, 1.25)
	}
	if d.chance(0.2) {
		f.spread = height * d.between(0.005, 0.035)
	}
	return f
}

func (f *face) letter(r rune) *image.Alpha {
	if f.masks[r] == nil {
		f.masks[r] = f.font.mask(r, f.pose, f.spread)
		if f.hollow {
			for i, inner := range f.font.mask(r, f.pose, 0).Pix {
				f.masks[r].Pix[i] -= min(inner, f.masks[r].Pix[i])
			}
		}
	}
	return f.masks[r]
}

func (f *face) digit(digit uint8) *image.Alpha { return f.letter(rune('0' + digit)) }

// symbol returns a digit, a letter or a number.
func (f *face) symbol(text string) *image.Alpha {
	mask, _ := f.text(text)
	return mask
}

// text returns one or two characters, and their width in pixels.
func (f *face) text(text string) (*image.Alpha, float64) {
	zero := f.font.outlines['0'].Bounds()
	width := float64(zero.Max.X-zero.Min.X) / f.font.height * f.pose.height * f.pose.stretch
	if chars := []rune(text); len(chars) == 1 {
		return f.letter(chars[0]), width
	}
	advance := width + 0.1*f.pose.height + f.spread
	return sideBySide(f.letter(rune(text[0])), f.letter(rune(text[1])), advance), width + advance
}

// sideBySide joins two masks of one size, with their middles so many pixels apart.
func sideBySide(left, right *image.Alpha, advance float64) *image.Alpha {
	shift := image.Pt(int(math.Round(advance)), 0)
	both := image.NewAlpha(left.Rect.Union(right.Rect.Add(shift)))
	draw.Draw(both, left.Rect, left, image.Point{}, draw.Over)
	draw.Draw(both, right.Rect.Add(shift), right, image.Point{}, draw.Over)
	return both
}

// mirrored returns the face as it shows through from the back of the page.
func (f *face) mirrored() *face {
	back := *f
	back.pose.stretch, back.spread, back.masks = -f.pose.stretch, f.pose.height*0.04, map[rune]*image.Alpha{}
	return &back
}

// prose fills a rectangle with lines of meaningless words.
func (f *face) prose(d dice, s sheet, left, top, right, bottom float64, ink colour, opacity float64) {
	height := f.pose.height / s.cell
	for y := top + height; y < bottom-height/2; y += 1.7 * height {
		for x := left + height/2; x < right-height/2; x += 0.72 * height {
			if d.chance(0.84) {
				s.stamp(f.letter(rune('a'+d.IntN(26))), x, y, ink, opacity)
			}
		}
	}
}
