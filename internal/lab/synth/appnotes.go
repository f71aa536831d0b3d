package synth

import (
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// appNotes is how an app, or a book, shows pencil marks.
type appNotes struct {
	quirks
	sheet
	face     *face
	faces    map[float64]*face // the same at other heights
	dark     bool
	contrast float64 // in grey levels
	tint     colour  // what the ink has over a grey
	aliased  bool
	lit      float64 // the share of the marks that are highlighted
	lighting int     // and in which way
	accent   colour
}

// newAppNoter returns a noter whose marks are smaller than digits of some height, in cells.
func (m *Maker) newAppNoter(q quirks, s sheet, digitHeight float64, caged, dark bool) (noter, int) {
	const fewestPixels = 4.5
	height := min(max(q.between(0.12, 0.29), fewestPixels/s.cell), 0.66*digitHeight)
	layout := q.newNoteLayout(height, 0.5)
	if caged {
		layout = layout.belowSum()
	}
	font := m.font(q.dice)
	if len(m.HandFonts) > 0 && q.has(0.06) {
		font = oneOf(q.dice, m.HandFonts)
	}
	a := &appNotes{
		quirks: q, sheet: s, face: newFace(q.dice, font, height*s.cell), faces: map[float64]*face{}, dark: dark,
		contrast: 28 + 210*math.Pow(q.Float64(), 0.8), tint: q.tinted(128, max(q.between(-80, 80), 0)), aliased: q.has(0.06),
		lighting: q.IntN(9), accent: q.vivid(),
	}
	a.face.pose.stretch = min(a.face.pose.stretch, 1.1)
	if q.has(0.06) {
		a.face.pose.slant = q.between(0.1, 0.25)
	}
	if q.has(0.4) {
		a.lit = q.between(0.1, 0.55)
	}
	divided, commas := q.has(0.04), q.has(0.06)
	return func(c int, digits []uint8) (drawn []Glyph) {
		x, y := s.centreOf(c)
		back := s.colourAt(x, y)
		if divided {
			for _, third := range []float64{-1.0 / 6, 1.0 / 6} {
				s.rect(x+third, y-0.5, 0.015, 1, a.inkOn(back), 0.25)
				s.rect(x-0.5, y+third, 1, 0.015, a.inkOn(back), 0.25)
			}
		}
		places, height := layout(digits)
		if commas {
			s.commas(point{x, y}, places, height, a.inkOn(back), 1)
		}
		for i, digit := range digits {
			at := point{x + places[i].x, y + places[i].y}
			glyph, ink := a.glyph(digit, height), a.inkOn(back)
			if q.chance(a.lit) {
				glyph, ink = a.highlight(digit, at, min(1.55*height, 1.15*nearest(places, i), 0.36), height, back)
			}
			drawn = append(drawn, Glyph{Kind: evidence.Note, Digit: digit, Box: s.stamp(glyph, at.x, at.y, ink, 1)})
		}
		return drawn
	}, oneOf(q.dice, []int{2, 4, 6, 9})
}

// nearest returns the distance from one of some points to its nearest neighbour.
func nearest(points []point, i int) float64 {
	least := math.Inf(1)
	for j, p := range points {
		if j != i {
			least = min(least, math.Hypot(p.x-points[i].x, p.y-points[i].y))
		}
	}
	return least
}

// inkOn returns the marks' ink in a cell of some colour. It is the theme's way round unless that would leave too little contrast.
func (a *appNotes) inkOn(back colour) (ink colour) {
	const faintest = 28
	level, light := back.brightness(), a.dark
	if light && level > 255-faintest || !light && level < faintest {
		light = !light
	}
	if light {
		level += a.contrast
	} else {
		level -= a.contrast
	}
	level = min(max(level, 0), 255)
	for i := range ink {
		ink[i] = min(max(level+(a.tint[i]-128)*min(level, 255-level)/128, 0), 255)
	}
	return ink
}

func (a *appNotes) glyph(digit uint8, height float64) *image.Alpha {
	if a.faces[height] == nil {
		sized := *a.face
		sized.pose.height, sized.masks = height*a.cell, map[rune]*image.Alpha{}
		a.faces[height] = &sized
	}
	mask := a.faces[height].digit(digit)
	if a.aliased && height*a.cell > 7 { // as a bitmap font is
		for i, coverage := range mask.Pix {
			mask.Pix[i] = toByte(6 * (float32(coverage) - 70))
		}
	}
	return mask
}

// highlight draws what stands behind a highlighted mark, and returns the mark's glyph and ink.
func (a *appNotes) highlight(digit uint8, at point, side, height float64, back colour) (*image.Alpha, colour) {
	glyph, ink, patch := a.glyph(digit, height), a.inkOn(back), a.accent
	if a.lighting <= 1 { // bold, and in another colour
		bold := a.face.pose
		bold.height = height * a.cell * (1 + 0.15*float64(a.lighting))
		return a.face.font.mask(rune('0'+digit), bold, 0.04*bold.height), legibleOn(back, patch)
	}
	if side < 1.1*height { // no room for a patch
		return glyph, legibleOn(back, patch)
	}
	rounding := side * oneOf(a.dice, []float64{0, 0.2, 0.5})
	switch a.lighting {
	case 2: // framed
		a.tile(at.x, at.y, side, rounding, 0.02, legibleOn(back, patch))
		return glyph, ink
	case 3: // on a framed patch
		a.tile(at.x, at.y, side, rounding/3, 0, patch)
		a.tile(at.x, at.y, side, rounding/3, 0.025, ink)
	case 4, 5: // in reversed colours
		patch, ink = legibleOn(back, patch), back
		a.tile(at.x, at.y, side, rounding, 0, patch)
	default:
		patch = back.towards(a.vivid(), a.between(0.4, 1))
		a.tile(at.x, at.y, side, rounding, 0, patch)
	}
	return glyph, legibleOn(patch, ink)
}
