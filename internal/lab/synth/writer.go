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
	quirks  quirks
	last    evidence.Box // of the latest digit
	written int          // digits so far
	reach   float64      // the farthest that an entry strays
	glyph   func(digit uint8, p pose) *image.Alpha
	ink     colour
	opacity float64
	grain   float64 // how patchy the line is
	height  float64 // of an entry, in cells
	slant   float64
	stretch float64
	slips   float64 // the share of its entries that replace another
	stray   float64 // from the middle of the cell, in cells
}

func (m *Maker) newWriter(d dice, q quirks, cell float64) *writer {
	w := &writer{
		dice: d, quirks: q, reach: 0.17, opacity: d.between(0.75, 1), height: d.between(0.36, 0.85),
		slant: 0.08 + d.about(0.13), stretch: d.between(0.75, 1.25), stray: d.between(0.02, 0.09),
		ink: oneOf(d, []colour{{25, 40, 150}, {30, 60, 190}, {20, 20, 25}, {30, 30, 60}, {180, 30, 35}, {20, 110, 70}}),
	}
	if d.chance(0.42) { // a pencil
		w.ink, w.opacity, w.grain = grey(d.between(40, 80)), d.between(0.28, 0.95), d.between(0.1, 0.5)
	}
	nibScale := w.adopt(q, cell)
	if q.has(0.35) {
		w.slips = 0.1
	}
	switch source := d.Float64(); {
	case len(m.Writers) > 0 && q.has(0.3):
		scans, thinning := oneOf(d, m.Writers), d.between(-0.17, 0.05)
		w.height, w.slant, w.stretch = d.between(max(0.33, 9/cell), 0.78), w.slant/3, d.between(0.85, 1.1)
		w.glyph = func(digit uint8, p pose) *image.Alpha { return posed(oneOf(d, scans[digit]), p, thinning) }
	case len(m.Hands) > 0 && q.has(0.3):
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

func (w *writer) write(s sheet, digit uint8, x, y, height, opacity float64) {
	w.writeText(s, strconv.Itoa(int(digit)), x, y, height, opacity)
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

func (w *writer) writeText(s sheet, text string, x, y, height, opacity float64) {
	mask := w.spell(text, pose{height * s.cell, w.stretch * w.between(0.88, 1.12), w.slant + w.about(0.05), w.about(0.06)})
	if w.grain > 0 {
		for i, a := range mask.Pix {
			if a > 0 {
				mask.Pix[i] = uint8(float64(a) * (1 - w.grain*w.Float64()))
			}
		}
	}
	w.written++
	w.last = s.stamp(mask, x, y, w.ink, opacity*w.opacity*w.between(0.85, 1))
}

// enter writes a large digit, at times over a rubbed-out one or beside old marks.
func (w *writer) enter(s sheet, c int, digit uint8, besideMarks bool) evidence.Box {
	x, y := s.centreOf(c)
	if w.grain > 0 && w.chance(0.12) {
		w.rubOut(s, c)
	}
	if besideMarks {
		w.markEdge(s, c, w.between(0.3, 1), min(w.height/2, 0.26))
	}
	stray := func() float64 { return min(max(w.about(w.stray), -w.reach), w.reach) }
	if w.quirks.has(0.015) { // over a fainter first thought
		w.write(s, w.quirks.digit(), x, y, w.height, w.quirks.between(0.15, 0.4))
	}
	text := s.rules.Symbol(digit)
	if w.quirks.has(w.slips) { // beside a digit that is scribbled out
		dx, dy := oneOf(w.dice, []float64{-1, 1})*w.between(0.14, 0.26), w.between(-0.2, 0.2)
		w.scribbleOut(s, point{x - dx*w.between(0.3, 1), y - dy/2}, w.height*w.between(0.7, 1))
		w.writeText(s, text, x+dx*1.1, y+dy, min(w.height*w.between(0.65, 1), 0.6), 1)
		return w.last
	}
	w.writeText(s, text, x+stray(), y+stray(), w.height*w.between(0.88, 1.14), 1)
	if w.quirks.has(0.02) { // gone over a second time
		w.writeText(s, text, w.last.X, w.last.Y, w.last.Height, 1)
	}
	return w.last
}

// rubOut leaves the trace of an erased digit.
func (w *writer) rubOut(s sheet, c int) {
	x, y := s.centreOf(c)
	s.smudge(x+w.about(0.1), y+w.about(0.1), w.between(0.3, 0.6), w.ink, w.between(0.03, 0.2))
	w.write(s, w.digit(), x+w.about(0.08), y+w.about(0.08), w.height, w.between(0.04, 0.16))
}

// mark writes small candidates: along an edge, where a keypad has them, or side by side in the middle.
func (w *writer) mark(s sheet, c int) {
	x, y := s.centreOf(c)
	height := min(w.between(0.17, 0.36), 0.62*w.height)
	marks := pencilMarks(w.dice, 5)
	switch layout := w.Float64(); {
	case len(marks) > 1 && w.quirks.has(0.2): // like a number, and nearly as high as an entry
		marks = marks[:min(len(marks), 2+w.IntN(2))]
		w.row(s, marks, x+w.about(0.05), y+w.about(0.12), min(w.height*w.between(0.5, 0.85), 1/float64(len(marks))), 1)
	case layout < 0.2:
		for _, digit := range marks {
			w.write(s, digit, x+0.3*float64(int(digit-1)%3-1), y+0.3*float64(int(digit-1)/3-1), min(height, 0.24), 1)
		}
	case layout < 0.32 && len(marks) > 1:
		w.row(s, marks[:min(len(marks), 4)], x+w.about(0.04), y+w.about(0.1), height, 1)
	default:
		w.markEdge(s, c, 1, height)
		if w.chance(0.2) {
			w.markEdge(s, c, 1, height)
		}
	}
}

func (w *writer) markEdge(s sheet, c int, opacity, height float64) {
	x, y := s.centreOf(c)
	marks := pencilMarks(w.dice, min(int(1/height), 4))
	room := max(0.44-0.36*height*float64(len(marks)), 0)
	side := oneOf(w.dice, []float64{-1, -1, -1, 1})
	w.row(s, marks, x+room*oneOf(w.dice, []float64{-1, -0.9, -0.7, 0, 0.8, 1}), y+side*(w.between(0.38, 0.45)-height/2), height, opacity)
}

func (w *writer) row(s sheet, marks []uint8, x, y, height, opacity float64) {
	for i, digit := range marks {
		at := x + 0.75*height*(float64(i)-float64(len(marks)-1)/2)
		w.write(s, digit, at, y+w.about(0.015), height, opacity)
		if len(marks) > 1 && w.chance(0.08) { // struck out
			slash := trace(w.dice, strokesOf(w.dice, "0,10 7,0", 0.1), pose{height: height * s.cell, stretch: 1}, s.cell/25)
			s.stamp(slash, at, y, w.ink, opacity*w.opacity)
		}
	}
}

// scribbleOut writes some digit, and then zigzags or loops over it.
func (w *writer) scribbleOut(s sheet, at point, height float64) {
	w.write(s, w.digit(), at.x, at.y, height, 1)
	strokes, step, lean := 5+w.IntN(22), oneOf(w.dice, []float64{math.Pi, math.Pi, 0.9}), w.between(0, math.Pi)
	sin, cos := math.Sincos(lean)
	from, width := at, height*w.between(0.04, 0.1)
	for i := range strokes {
		across, along := 0.4*math.Cos(float64(i)*step)+w.about(0.05), 0.7*(float64(i)/float64(strokes)-0.5)+0.25*math.Sin(float64(i)*step)+w.about(0.05)
		to := point{at.x + 0.75*height*(across*cos-along*sin), at.y + height*(across*sin+along*cos)}
		s.line(from, to, width, w.ink, w.opacity)
		from = to
	}
}
