package synth

import "strconv"

// cagesOf divides the grid into cages of a few cells, and returns the first cell of each cell's cage.
func cagesOf(d dice) (first [gridCells]int) {
	for c := range first {
		switch first[c] = c; {
		case c%9 > 0 && d.chance(0.3):
			first[c] = first[c-1]
		case c >= 9 && d.chance(0.4):
			first[c] = first[c-9]
		}
	}
	return first
}

// addCages draws a Killer's cages: dashed or solid outlines, and a sum at the top left of each.
func (m *Maker) addCages(q quirks, s sheet, p *Puzzle) {
	first := cagesOf(q.dice)
	inset, width, height := q.between(0.04, 0.12), q.between(0.012, 0.035), max(q.between(0.12, 0.24), 5/s.cell)
	dashes, duty := 4+q.IntN(10), oneOf(q.dice, []float64{0.35, 0.5, 0.65, 1})
	face, tint, strength := newFace(q.dice, m.font(q.dice), height*s.cell), q.vivid(), q.between(0.4, 1)
	corner, breaks, tinted := point{inset + q.between(-0.04, 0.05), inset + q.between(-0.04, 0.05)}, q.chance(0.7), q.chance(0.3)
	var sums [gridCells]int
	for c, digit := range p.Solution {
		sums[first[c]] += int(digit)
	}
	for c := range gridCells {
		left, top := float64(c%9), float64(c/9)
		back := s.colourAt(left+0.15, top+0.5)
		ink := legibleOn(back, back)
		outline := ink
		if tinted {
			outline = legibleOn(back, tint)
		}
		joined := func(other int, inGrid bool) bool { return inGrid && first[other] == first[c] }
		open := [4]bool{joined(c-1, c%9 > 0), joined(c+1, c%9 < 8), joined(c-9, c >= 9), joined(c+9, c < gridCells-9)}
		for dash := range dashes {
			outlineDash(s, point{left, top}, open, inset, width, float64(dash)/float64(dashes), duty/float64(dashes), outline, strength)
		}
		if first[c] != c {
			continue
		}
		sum, advance := strconv.Itoa(sums[c]), 0.75*height*face.pose.stretch
		if breaks {
			s.rect(left+0.035, top+0.035, corner.x+advance*float64(len(sum)), corner.y+height, back, 1)
		}
		for i, digit := range sum {
			box := s.stamp(face.letter(digit), left+corner.x+advance*(float64(i)+0.5), top+corner.y+height/2, ink, 1)
			p.Small[c] = append(p.Small[c], SmallDigit{Digit: uint8(digit - '0'), InSum: true, Box: box})
		}
	}
}

// outlineDash draws one stretch of each side of a cell on which its cage ends. The cage is open to the left, right, top or bottom.
func outlineDash(s sheet, corner point, open [4]bool, inset, width, from, length float64, ink colour, opacity float64) {
	for side, isOpen := range open {
		at, start, end := []float64{inset, 1 - inset}[side%2]-width/2, from, from+length
		ends := open[2-side/2*2:]
		if !ends[0] {
			start = max(start, inset)
		}
		if !ends[1] {
			end = min(end, 1-inset)
		}
		switch {
		case isOpen || end <= start:
		case side < 2:
			s.rect(corner.x+at, corner.y+start, width, end-start, ink, opacity)
		default:
			s.rect(corner.x+start, corner.y+at, end-start, width, ink, opacity)
		}
	}
}
