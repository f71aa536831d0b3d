package synth

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

// A strike is a way to cancel what was written. It returns the pen's strokes, in halves of that digit's width and height.
type strike func(d dice) [][]point

var strikes = []strike{zigzag, zigzag, zigzag, loops, tangle, cross, slashes}

// zigzag goes to and fro in any direction, from a few turns to a solid blot.
func zigzag(d dice) [][]point {
	var stroke []point
	turns, lean := 5+d.IntN(22), oneOf(d, []float64{0, math.Pi / 2, d.between(0, math.Pi), d.between(0, math.Pi)})
	sin, cos := math.Sincos(lean + d.about(0.1))
	for i := range turns {
		across, along := float64(1-i%2*2)*d.between(0.6, 1.2), 2*float64(i)/float64(turns-1)-1+d.about(0.1)
		stroke = append(stroke, point{across*cos - along*sin, across*sin + along*cos})
	}
	return [][]point{stroke}
}

func loops(d dice) [][]point {
	var stroke []point
	steps, drift := 25+d.IntN(50), point{d.about(0.4), d.about(0.5)}
	for i := range steps {
		sin, cos := math.Sincos(0.8 * float64(i))
		along, radius := 2*float64(i)/float64(steps)-1, 0.65+0.3*math.Sin(0.31*float64(i))
		stroke = append(stroke, point{radius*cos + along*drift.x, radius*sin + along*drift.y})
	}
	return [][]point{stroke}
}

func tangle(d dice) [][]point {
	var stroke []point
	for range 8 + d.IntN(25) {
		stroke = append(stroke, point{d.between(-1.1, 1.1), d.between(-1, 1)})
	}
	return [][]point{stroke}
}

func cross(d dice) (strokes [][]point) {
	for i := range 2 + 2*d.IntN(2) {
		x := float64(1-i%2*2) * d.between(1, 1.6)
		strokes = append(strokes, []point{{-x + d.about(0.15), -1.1 + d.about(0.15)}, {x + d.about(0.15), 1.1 + d.about(0.15)}})
	}
	return strokes
}

// slashes are a few long strokes side by side.
func slashes(d dice) (strokes [][]point) {
	rise := oneOf(d, []float64{0.1, 0.8, 1.1, -0.9})
	for range 2 + d.IntN(3) {
		y := d.about(0.3)
		strokes = append(strokes, []point{{-1.6, y + rise + d.about(0.1)}, {1.6, y - rise + d.about(0.1)}})
	}
	return strokes
}

// strikeOut cancels what was written in a box.
func (w *writer) strikeOut(s sheet, box evidence.Box) Glyph {
	halfWidth, halfHeight := max(box.Width, box.Height*w.between(0.4, 0.7))/2, box.Height/2
	nib := max(box.Height*w.between(0.04, 0.11), 0.018)
	for _, stroke := range oneOf(w.dice, strikes)(w.dice) {
		at := func(i int) point { return point{box.X + halfWidth*stroke[i].x, box.Y + halfHeight*stroke[i].y} }
		for i := range len(stroke) - 1 {
			s.line(at(i), at(i+1), nib, w.ink, w.opacity*w.between(0.7, 1))
		}
	}
	return Glyph{Kind: evidence.StruckOut, Written: true, Box: box}
}

// rubOut leaves the trace of an erased digit.
func (w *writer) rubOut(s sheet, at point, height float64) {
	s.smudge(at.x+w.about(0.15*height), at.y+w.about(0.15*height), height*w.between(0.5, 1), w.ink, w.between(0.03, 0.2))
	w.write(s, w.digit(), at, height, w.between(0.04, 0.2))
}
