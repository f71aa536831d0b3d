package synth

// newHandNoter returns a player who writes pencil marks, and now and then rubs or strikes one out.
func (m *Maker) newHandNoter(q quirks, s sheet, caged bool) noter {
	const fewestPixels = 8
	w := m.newWriter(q.dice, q, s.cell)
	w.opacity = max(w.opacity, 0.4)
	layout := q.newNoteLayout(max(q.between(0.14, 0.48), fewestPixels/s.cell), 0.25)
	if caged {
		layout = layout.belowSum()
	}
	untidy, commas, ringing := q.has(0.3), q.has(0.2), q.has(0.06)
	return func(c int, digits []uint8) (drawn []SmallDigit) {
		x, y := centreOf(c)
		if untidy && q.chance(0.3) {
			w.rubOut(s, c)
		}
		places, height := layout(digits)
		x, y = x+q.about(0.015), y+q.about(0.015)
		slope := q.about(0.1)
		if commas {
			s.commas(point{x, y}, places, height, w.ink, w.opacity)
		}
		for i, digit := range digits {
			at := point{x + 0.95*places[i].x + q.about(0.04*height), y + 0.95*places[i].y + slope*places[i].x/2 + q.about(0.05*height)}
			gone := untidy && i > 0 && q.chance(0.15)
			if gone && q.chance(0.5) {
				w.write(s, digit, at.x, at.y, height, q.between(0.05, 0.18))
				continue
			}
			if w.write(s, digit, at.x, at.y, height*q.between(0.85, 1.1), 1); gone {
				w.strikeOut(s, at, height)
				continue
			}
			drawn = append(drawn, SmallDigit{Digit: digit, Box: w.last})
			if ringing && q.chance(0.4) {
				s.oval(at, height*q.between(0.55, 0.75), height*q.between(0.7, 0.85), height/12, w.ink, w.opacity)
			}
		}
		return drawn
	}
}

// strikeOut draws a few strokes through a mark.
func (w *writer) strikeOut(s sheet, at point, height float64) {
	for i := range 2 + w.IntN(4) {
		dx, dy := height*w.between(0.3, 0.5)*float64(1-i%2*2), height*w.between(0.25, 0.55)
		s.line(point{at.x - dx, at.y + dy}, point{at.x + dx + w.about(0.02), at.y - dy}, height/8, w.ink, w.opacity)
	}
}
