package synth

// This file draws what lies around the grids and looks a little like one: keypads, frames, tables and pictures.

// surround may add such things to a page whose grids cover so many cells.
func (q quirks) surround(m *Maker, s sheet, width, height float64) {
	if !q.has(0.6) {
		return
	}
	paper := s.colourAt(0.1, 0.1)
	ink := legibleOn(paper, q.vivid().towards(grey(0), q.Float64()))
	if q.chance(0.5) {
		q.clutter(s)
	}
	if q.chance(0.4) {
		q.keypad(m, s, width, height, ink)
	}
	if gap := q.between(0.1, 1.1); q.chance(0.3) { // a frame
		s.rect(-gap, -gap, width+2*gap, height+2*gap, ink, 1)
		rim := q.between(0.02, 0.2)
		s.rect(rim-gap, rim-gap, width+2*(gap-rim), height+2*(gap-rim), paper.towards(ink, max(q.between(-1, 0.8), 0)), 1)
	}
	if q.chance(0.12) { // the names of the rows and columns
		names, away := newFace(q.dice, m.font(q.dice), s.cell*q.between(0.2, 0.5)), q.between(0.25, 0.55)
		for i := range min(int(min(width, height)), 9) {
			s.stamp(names.digit(uint8(i+1)), float64(i)+0.5, -away, ink, 1)
			s.stamp(names.letter(rune(capitals[i])), -away, float64(i)+0.5, ink, 1)
		}
	}
	s.rect(0, 0, width, height, paper, 1)
}

// clutter scatters panels, blots, rules and stripes over the whole page.
func (q quirks) clutter(s sheet) {
	left, top, right, bottom := s.extent()
	for range 4 + q.IntN(20) {
		x, y, size, ink := q.between(left, right), q.between(top, bottom), q.between(0.3, 3), q.vivid()
		switch q.IntN(5) {
		case 0:
			s.rect(x, y, size*q.between(0.5, 3), size, ink, q.Float64())
		case 1:
			s.tile(x, y, size, size*q.between(0, 0.5), q.between(0.02, 0.1), ink)
		case 2:
			s.smudge(x, y, size/2, ink, 2*q.Float64())
		case 3:
			s.line(point{x, y}, point{x + q.about(3), y + q.about(3)}, q.between(0.02, 0.2), ink, 1)
		default:
			for i := range 3 + q.IntN(8) {
				s.rect(x, y+float64(i)*size/3, 6, 0.03, ink, 0.8)
			}
		}
	}
}

// keypad draws numbered keys close below the grids, or beside them.
func (q quirks) keypad(m *Maker, s sheet, width, height float64, ink colour) {
	across, gap := oneOf(q.dice, []int{9, 9, 5, 3}), q.between(0.12, 0.8)
	pitch, fill := oneOf(q.dice, []float64{1, width / float64(across), q.between(0.8, 1.6)}), q.between(0.8, 1)
	keys, beside := newFace(q.dice, m.font(q.dice), s.cell*min(pitch, 1.5)*q.between(0.35, 0.65)), q.chance(0.3)
	rounding, rim, back := q.between(0, 0.5), oneOf(q.dice, []float64{0, 0.03, 0.05}), q.vivid()
	s.rect(0, height+0.1, width, 3, s.colourAt(0.1, 0.1), 1)
	for i := range 9 {
		along, away := pitch*(float64(i%across)+0.5), gap+pitch*(float64(i/across)+0.5)
		x, y := along, height+away
		if beside {
			x, y = width+away, along
		}
		s.tile(x, y, pitch*fill, pitch*fill*rounding, rim, back)
		s.stamp(keys.digit(uint8(i+1)), x, y, legibleOn(s.colourAt(x, y), ink), 1)
	}
}
