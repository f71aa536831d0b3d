package synth

import (
	"image"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// A handNoter is how a player writes pencil marks.
type handNoter struct {
	*player
	pencil writer
	// The shares of the marks that are rubbed out, struck out and ringed.
	erased, struck, ringed float64
}

// newNoter returns a way to write notes, and the most of them in a cell.
func (p *player) newNoter(caged bool) (noter, int) {
	const fewestPixels = 8
	n := &handNoter{player: p, pencil: *p.pen}
	if p.mixedNotes {
		n.pencil = *p.maker.newWriter(p.dice, p.quirks, p.cell)
	} else if p.has(0.25) { // beside entries in ink
		n.pencil.ink, n.pencil.opacity, n.pencil.grain = grey(p.between(40, 80)), p.between(0.35, 0.9), p.between(0.1, 0.4)
	}
	n.pencil.opacity = max(n.pencil.opacity, 0.35)
	if p.has(0.45) {
		n.erased, n.struck = p.between(0, 0.5), max(p.between(-0.15, 0.2), 0)
	}
	if p.has(0.05) {
		n.ringed = 0.4
	}
	height := min(max(p.between(0.14, 0.5), fewestPixels/p.cell), p.pen.height*p.between(0.6, 0.85))
	switch {
	case p.has(0.04):
		return n.asDots(), 4
	case !caged && p.chance(0.5):
		return n.asNumber(max(height, min(p.between(0.25, 0.45), 0.8*p.pen.height))), oneOf(p.dice, []int{3, 4, 4, 5})
	}
	layout := p.newNoteLayout(min(height, 0.6*p.pen.height), 0.4)
	if caged {
		layout = layout.belowSum()
	}
	return n.laidOut(layout), oneOf(p.dice, []int{2, 3, 4, 6})
}

// laidOut writes each mark at a place of its own. Those that are rubbed out leave a gap.
func (n *handNoter) laidOut(layout noteLayout) noter {
	commas := n.has(0.2)
	return func(c int, digits []uint8) (drawn []Glyph) {
		middle, slope := n.middleOf(c), n.about(0.05)
		middle = point{middle.x + n.about(0.015), middle.y + n.about(0.015)}
		places, height := layout(digits)
		if commas {
			n.commas(middle, places, height, n.pencil.ink, n.pencil.opacity)
		}
		kept := n.IntN(len(digits))
		for i, digit := range digits {
			at := point{middle.x + 0.95*places[i].x + n.about(0.06*height), middle.y + 0.95*places[i].y + slope*places[i].x + n.about(0.07*height)}
			if i != kept && n.chance(n.erased) {
				n.pencil.rubOut(n.sheet, at, height)
				continue
			}
			drawn = append(drawn, n.finish(digit, n.pencil.write(n.sheet, digit, at, height*n.between(0.85, 1.1), 1), i != kept))
		}
		return drawn
	}
}

// asNumber writes the marks close together, such as 349. A lone one is smaller, or it would pass for an entry.
func (n *handNoter) asNumber(height float64) noter {
	side := oneOf(n.dice, []point{{0, 0}, {0, 0}, {0, 0}, {0, -1}, {0, -1}, {-1, -1}, {-1, -1}, {1, -1}, {0, 1}, {-1, 1}})
	gap := n.between(-0.04, 0.25)
	return func(c int, digits []uint8) []Glyph {
		if n.chance(n.erased) {
			n.pencil.rubOut(n.sheet, n.near(n.middleOf(c)), height)
		}
		if len(digits) == 1 {
			return n.number(c, digits, min(height, 0.55*n.pen.height), gap, side)
		}
		return n.number(c, digits, height*n.between(0.9, 1.1), gap, side)
	}
}

// number writes digits side by side, narrowed until they fit. The gap is in their heights. Of the side, -1 is the left or the top.
func (n *handNoter) number(c int, digits []uint8, height, gap float64, side point) (drawn []Glyph) {
	room := n.between(0.75, 0.95)
	shapes, inks, length := make([]*image.Alpha, len(digits)), make([]image.Rectangle, len(digits)), room
	for narrowed := 1.0; length >= room; narrowed *= 0.85 {
		if length = -gap * height; narrowed < 0.6 {
			height *= 0.9
		}
		for i, digit := range digits {
			shapes[i] = n.pencil.shape(strconv.Itoa(int(digit)), height*n.cell*n.between(0.92, 1.08), max(narrowed, 0.55))
			inks[i] = inkBounds(shapes[i])
			length += float64(inks[i].Dx())/n.cell + gap*height
		}
	}
	at, slope, kept := n.middleOf(c), n.about(0.07), n.IntN(len(digits))
	at = point{at.x + side.x*(room-length)/2 - length/2 + n.about(0.025), at.y + side.y*(0.42-height/2) + n.about(0.03)}
	for i, digit := range digits {
		toMiddle := float64(shapes[i].Rect.Dx()/2-inks[i].Min.X) / n.cell
		drawn = append(drawn, n.finish(digit, n.pencil.press(n.sheet, shapes[i], point{at.x + toMiddle, at.y + n.about(0.04*height)}, 1), i != kept))
		step := float64(inks[i].Dx())/n.cell + (gap+n.about(0.04))*height
		at = point{at.x + step, at.y + slope*step}
	}
	return drawn
}

// finish may strike out or ring a mark that has been written.
func (n *handNoter) finish(digit uint8, box evidence.Box, mayGo bool) Glyph {
	if mayGo && n.chance(n.struck) {
		return n.pencil.strikeOut(n.sheet, box)
	}
	if n.chance(n.ringed) {
		n.oval(point{box.X, box.Y}, box.Height*n.between(0.55, 0.75), box.Height*n.between(0.7, 0.85), box.Height/12, n.pencil.ink, n.pencil.opacity)
	}
	return Glyph{evidence.Note, digit, true, box}
}

// asDots puts a dot where a phone has each digit's key.
func (n *handNoter) asDots() noter {
	pitch, size := n.between(0.26, 0.36), max(n.between(0.06, 0.13), 2.5/n.cell)
	return func(c int, digits []uint8) (drawn []Glyph) {
		for _, digit := range digits {
			at := n.middleOf(c)
			at = point{at.x + pitch*float64(int(digit-1)%3-1) + n.about(0.03), at.y + pitch*float64(int(digit-1)/3-1) + n.about(0.03)}
			n.line(at, point{at.x + n.about(size/4), at.y + n.about(size/4)}, size*n.between(0.8, 1.2), n.pencil.ink, max(n.pencil.opacity, 0.6))
			drawn = append(drawn, Glyph{evidence.Dot, digit, true, evidence.Box{X: at.x, Y: at.y, Width: size, Height: size}})
		}
		return drawn
	}
}

// leaveNotes writes the marks that a cell had before its entry, along its top or its bottom.
func (p *player) leaveNotes(c int) {
	n := &handNoter{player: p, pencil: *p.pen, struck: oneOf(p.dice, []float64{0, 0.5})}
	n.pencil.opacity *= p.between(0.5, 1)
	side := point{oneOf(p.dice, []float64{-1, -1, 0, 1}), oneOf(p.dice, []float64{-1, -1, -1, 1}) * 1.1}
	p.game.add(c, n.number(c, pencilMarks(p.dice, 3), min(p.pen.height/2, p.between(0.17, 0.28)), 0.15, side)...)
}
