package synth

import "math"

// A noteLayout returns where each of some pencil marks goes, in cells from the cell's middle, and how high they all are.
type noteLayout func(digits []uint8) (places []point, height float64)

// newNoteLayout returns a layout for marks of at most some height, where fixedShare of the layouts give each digit its own place.
func (q quirks) newNoteLayout(height, fixedShare float64) noteLayout {
	switch {
	case q.chance(fixedShare):
		return q.inFixedPlaces(height)
	case q.chance(0.17):
		return q.inCorners(height)
	case q.chance(0.1):
		return q.inCornersAndMiddle(height)
	}
	return q.inRun(height)
}

// inFixedPlaces lays marks out as the keys of a phone, or with 1 at the bottom as on a keypad.
func (q quirks) inFixedPlaces(height float64) noteLayout {
	pitch, shift := point{q.between(0.24, 0.345), q.between(0.26, 0.34)}, point{q.about(0.015), q.about(0.02)}
	height = min(height, 0.92*pitch.y)
	if q.chance(0.15) {
		pitch.y = -pitch.y
	}
	return func(digits []uint8) (places []point, _ float64) {
		keys := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
		if q.mixedNotes {
			keys = q.Perm(len(keys))
		}
		for _, digit := range digits {
			key := keys[digit-1]
			places = append(places, point{shift.x + pitch.x*float64(key%3-1), shift.y + pitch.y*float64(key/3-1)})
		}
		return places, height
	}
}

// inCorners fills the corners first, and then the sides.
func (q quirks) inCorners(height float64) noteLayout {
	height = min(height, 0.28)
	reach := point{q.between(0.38, 0.46) - 0.35*height, q.between(0.4, 0.47) - height/2}
	order := []point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}
	return func(digits []uint8) (places []point, _ float64) {
		for _, side := range order[:len(digits)] {
			places = append(places, point{side.x * reach.x, side.y * reach.y})
		}
		return places, height
	}
}

// inCornersAndMiddle has the first marks in the corners, and the rest in a line through the middle.
func (q quirks) inCornersAndMiddle(height float64) noteLayout {
	const mostInMiddle = 5
	height = min(height, 0.2)
	corners, middle := q.inCorners(height), run{height: height, advance: q.between(0.7, 0.85), width: 0.9}
	return func(digits []uint8) ([]point, float64) {
		split := max(q.IntN(min(len(digits), 4)+1), len(digits)-mostInMiddle)
		outer, _ := corners(digits[:split])
		inner, _ := middle.layout(digits[split:])
		return append(outer, inner...), height
	}
}

// A run is marks side by side, on as many lines as they need.
type run struct {
	height, width    float64 // of a mark, and the most of a line, in cells
	advance, leading float64 // from a mark to the next, and from a line to the next, in heights
	side             point   // that it keeps to: -1 is the left or the top, and 0 the middle
	shrinks          bool    // before it takes a second line
}

func (q quirks) inRun(height float64) noteLayout {
	return run{
		height: height, width: q.between(0.78, 0.95), advance: 0.64 + 0.5*math.Pow(q.Float64(), 2), leading: q.between(1.12, 1.5),
		side:    oneOf(q.dice, []point{{-1, -1}, {-1, -1}, {-1, -1}, {0, 0}, {0, 0}, {0, 0}, {0, -1}, {1, -1}, {0, 1}, {-1, 1}, {1, 1}}),
		shrinks: q.chance(0.35),
	}.layout
}

func (r run) layout(digits []uint8) (places []point, height float64) {
	const smallest = 0.13
	count := float64(len(digits))
	if height = r.height; r.shrinks {
		height = min(height, max(r.width/r.advance/count, smallest))
	}
	var perLine, depth float64
	for ; ; height *= 0.9 {
		perLine = max(math.Floor(r.width/r.advance/height+1e-6), 1)
		if depth = height * (1 + r.leading*(math.Ceil(count/perLine)-1)); depth <= r.width {
			break
		}
	}
	for i := range digits {
		line := math.Floor(float64(i) / perLine)
		length := min(count-line*perLine, perLine) * r.advance * height
		places = append(places, point{
			r.side.x*(r.width-length)/2 - length/2 + (float64(i)-line*perLine+0.5)*r.advance*height,
			r.side.y*(r.width-depth)/2 - depth/2 + (line*r.leading+0.5)*height,
		})
	}
	return places, height
}

// belowSum shrinks a layout, to leave room for a cage's outline and its sum.
func (l noteLayout) belowSum() noteLayout {
	const scale, drop = 0.7, 0.09
	return func(digits []uint8) ([]point, float64) {
		places, height := l(digits)
		for i, at := range places {
			places[i] = point{scale * at.x, scale*at.y + drop}
		}
		return places, scale * height
	}
}
