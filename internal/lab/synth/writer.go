package synth

import (
	"image"
	"math"
	"strconv"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// A writer is a person with a pen or a pencil.
type writer struct {
	dice
	reach   float64 // the farthest that an entry strays
	glyph   func(digit uint8, p pose) *image.Alpha
	ink     colour
	opacity float64
	grain   float64 // how patchy the line is
	height  float64 // of an entry, in cells
	slant   float64
	stretch float64
	wobble  float64 // how far a digit is bent out of shape, in its heights
	stray   float64 // from the middle of the cell, in cells
}

func (m *Maker) newWriter(d dice, q quirks, cell float64) *writer {
	w := &writer{
		dice: d, reach: 0.17, opacity: d.between(0.75, 1), height: d.between(0.36, 0.85),
		slant: 0.08 + d.about(0.13), stretch: d.between(0.75, 1.25), stray: d.between(0.02, 0.09),
		ink: oneOf(d, []colour{{25, 40, 150}, {30, 60, 190}, {20, 20, 25}, {30, 30, 60}, {180, 30, 35}, {20, 110, 70}}),
	}
	if d.chance(0.42) { // a pencil
		w.ink, w.opacity, w.grain = grey(d.between(40, 80)), d.between(0.28, 0.95), d.between(0.1, 0.5)
	}
	nibScale := w.adopt(q, cell)
	if q.has(0.7) {
		w.wobble = q.between(0.01, 0.06)
	}
	switch source := d.Float64(); {
	case len(m.Writers) > 0 && q.has(0.42):
		scans, thinning := oneOf(d, m.Writers), d.between(-0.17, 0.1)
		w.height, w.slant, w.stretch = d.between(max(0.33, 9/cell), 0.8), w.slant-0.08, d.between(0.75, 1.2)
		w.glyph = func(digit uint8, p pose) *image.Alpha { return posed(oneOf(d, scans[digit]), p, thinning) }
	case len(m.Hands) > 0 && q.has(0.28):
		hand, nib := oneOf(d, m.Hands), max(nibScale*cell*d.between(0.025, 0.075), 0.9)
		w.slant, w.stretch = w.slant/2, w.stretch*d.between(0.75, 1)
		w.glyph = func(digit uint8, p pose) *image.Alpha {
			return trace(d, centred(oneOf(d, hand[digit])), p, min(nib, p.height/5))
		}
	case source < 0.6 && len(m.Written[1]) > 0:
		thinning := max(d.between(-0.3, 0.8), 0)
		w.height, w.slant = d.between(max(0.27, 9/cell), 0.78), w.slant/3
		w.glyph = func(digit uint8, p pose) *image.Alpha { return posed(oneOf(d, m.Written[digit]), p, thinning) }
	case source > 0.93 && len(m.HandFonts) > 0:
		font := oneOf(d, m.HandFonts)
		w.glyph = func(digit uint8, p pose) *image.Alpha { return font.mask(rune('0'+digit), p, 0) }
	default:
		var forms [10]string
		for digit := 1; digit <= 9; digit++ {
			if forms[digit] = oneOf(d, digitForms[digit]); q.has(0.4) {
				forms[digit] = oneOf(q.dice, rareForms[digit])
			}
		}
		nib, shake := max(nibScale*cell*d.between(0.025, 0.075), 1), d.between(0.012, 0.042)
		w.glyph = func(digit uint8, p pose) *image.Alpha {
			return trace(d, strokesOf(d, forms[digit], shake), p, min(nib, p.height/6))
		}
	}
	return w
}

// adopt may give the writer an unusual habit or pen, and returns how much wider than usual the nib is.
func (w *writer) adopt(q quirks, cell float64) (nibScale float64) {
	if q.has(0.2) { // small, and anywhere in the cell
		w.height, w.stray, w.reach = max(q.between(0.28, 0.45), 10/cell), q.between(0.06, 0.14), 0.25
	}
	switch {
	case q.has(0.2): // a fine or dry pen
		w.opacity *= q.between(0.55, 1)
		return 0.55
	case q.has(0.12): // a marker
		return 1.9
	}
	return 1
}

// posed scales and leans a scanned digit, which fills 20 parts in 28 of its square, and thins its strokes.
func posed(scan *image.Alpha, p pose, thinning float64) *image.Alpha {
	height, middle := float64(scan.Rect.Dy())*20/28, float64(scan.Rect.Dy())/2
	mask, centre := p.canvas()
	xx, xy := p.place(1.0/height, 0)
	yx, yy := p.place(0, 1.0/height)
	transform := f64.Aff3{xx, yx, centre - middle*(xx+yx), xy, yy, centre - middle*(xy+yy)}
	draw.BiLinear.Transform(mask, transform, scan, scan.Rect, draw.Src, nil)
	for i, a := range mask.Pix {
		if a > 0 {
			mask.Pix[i] = uint8(255 * math.Pow(float64(a)/255, 1+4*thinning))
		}
	}
	return mask
}

// spell returns one or two characters. Those that are not 1 to 9 come from the project's own forms.
func (w *writer) spell(text string, p pose) *image.Alpha {
	switch forms := symbolForms[text]; {
	case len(text) > 1:
		p.stretch *= 0.85
		return sideBySide(w.spell(text[:1], p), w.spell(text[1:], p), w.between(0.5, 0.7)*p.height*p.stretch)
	case forms != nil:
		return trace(w.dice, strokesOf(w.dice, oneOf(w.dice, forms), 0.03), p, max(p.height*w.between(0.06, 0.12), 1))
	}
	return w.glyph(text[0]-'0', p)
}

// shape returns one or two characters as the writer forms them this time: so many pixels high, and narrowed to a share of their width.
func (w *writer) shape(text string, height, narrowed float64) *image.Alpha {
	mask := w.spell(text, pose{height, narrowed * w.stretch * w.between(0.88, 1.12), w.slant + w.about(0.05), w.about(0.06)})
	if w.wobble > 0 {
		mask = bent(w.dice, mask, height, w.wobble)
	}
	for i, a := range mask.Pix {
		if a > 0 && w.grain > 0 {
			mask.Pix[i] = uint8(float64(a) * (1 - w.grain*w.Float64()))
		}
	}
	return mask
}

// bent shifts each row and each column of a glyph along a wave, so that a few writers' digits stand for many.
func bent(d dice, mask *image.Alpha, height, depth float64) *image.Alpha {
	wave := func(length int) []float64 {
		shifts, phase, rate := make([]float64, length), d.between(0, 7), d.between(2, 7)/height
		for i := range shifts {
			shifts[i] = depth * height * math.Sin(phase+rate*float64(i))
		}
		return shifts
	}
	size, out := mask.Rect.Size(), image.NewAlpha(mask.Rect)
	acrossByRow, acrossByColumn, downByRow, downByColumn := wave(size.Y), wave(size.X), wave(size.Y), wave(size.X)
	for i := range out.Pix {
		col, row := i%size.X, i/size.X
		x, y := float64(col)+acrossByRow[row]+acrossByColumn[col]/2, float64(row)+downByRow[row]+downByColumn[col]/2
		if x >= 0 && y >= 0 && int(x) < size.X-1 && int(y) < size.Y-1 {
			above, right, down := mask.Pix[int(y)*size.X+int(x):], x-float64(int(x)), y-float64(int(y))
			between := func(pix []uint8) float64 { return float64(pix[0]) + right*(float64(pix[1])-float64(pix[0])) }
			out.Pix[i] = uint8(between(above)*(1-down) + between(above[size.X:])*down)
		}
	}
	return out
}

// press puts a shape on the page, with a share of the writer's usual pressure, and returns the box around it.
func (w *writer) press(s sheet, shape *image.Alpha, at point, pressure float64) evidence.Box {
	return s.stamp(shape, at.x, at.y, w.ink, pressure*w.opacity*w.between(0.85, 1))
}

// write writes a digit that is so many cells high.
func (w *writer) write(s sheet, digit uint8, at point, height, pressure float64) evidence.Box {
	return w.press(s, w.shape(strconv.Itoa(int(digit)), height*s.cell, 1), at, pressure)
}
