package vision

import (
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// growSupport is the share of a new row's lines that must be seen for the row to count.
	growSupport = 0.55
	// veerSupport is the same for lines that turn aside, which chance has more ways to feign.
	veerSupport = 0.7
	// maxCells stops the growth on squared paper. It leaves room for 16×16.
	maxCells = 18
)

// creaseVeers are how far lines may veer within one cell beyond a crease, in cells. Each
// is sharper than the probes for the one before can see.
var creaseVeers = []float64{0.17, -0.17, 0.34, -0.34}

// strips returns the row or column of cells beyond each of a block's four edges.
func strips(r image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(r.Max.X, r.Min.Y, r.Max.X+1, r.Max.Y), image.Rect(r.Min.X, r.Max.Y, r.Max.X, r.Max.Y+1),
		image.Rect(r.Min.X-1, r.Min.Y, r.Min.X, r.Max.Y), image.Rect(r.Min.X, r.Min.Y-1, r.Max.X, r.Min.Y),
	}
}

// rungs returns the sides that run across a row of cells, or across a column.
// They tell whether the strip is there, even in a grid without an outer border.
func rungs(strip image.Rectangle, row bool) []side {
	return slices.DeleteFunc(sidesOf(strip), func(s side) bool { return s.down != row })
}

// inPicture reports whether most of a block of cells is in the picture.
func (l *lattice) inPicture(cells image.Rectangle) bool {
	return l.picture.holds(l.outline(cells).Centre())
}

// grow adds rows and columns for as long as the lines go on.
func (l *lattice) grow() {
	for grew := true; grew; {
		grew = false
		for direction := range 4 {
			grew = l.extend(direction, l.rungsGoOn) || grew
		}
		// A grid that is whole one way and short the other may go on beyond a crease.
		for direction := 0; direction < 4 && !grew; direction++ {
			length, breadth := l.cells.Dx(), l.cells.Dy()
			if direction%2 == 1 {
				length, breadth = breadth, length
			}
			grew = breadth == gridCells && length >= fewestCells && length < gridCells && l.extend(direction, l.rungsVeer)
		}
	}
}

// extend adds one of the four strips, if a test finds its rungs.
func (l *lattice) extend(direction int, found func(rungs []side) bool) bool {
	strip := strips(l.cells)[direction]
	larger := l.cells.Union(strip)
	if max(larger.Dx(), larger.Dy()) > maxCells || !plausibleFor(l.outline(larger), larger) || !l.inPicture(strip) {
		return false
	}
	sides := rungs(strip, direction%2 == 1)
	if !found(sides) {
		for _, s := range sides {
			delete(l.seen, s.key()) // look again when the shape is better known
		}
		return false
	}
	l.cells = larger
	l.fit()
	return true
}

func (l *lattice) rungsGoOn(rungs []side) bool { return l.support(rungs) >= growSupport }

// rungsVeer reports whether nearly all the rungs are there, turned aside alike.
func (l *lattice) rungsVeer(rungs []side) bool {
	cellSize := l.cellSize()
	return slices.ContainsFunc(creaseVeers, func(veer float64) bool {
		trust := 0.0
		for _, s := range rungs {
			at := probeAt(s, l.shape.at)
			outerEnd := &at.b
			if s.from.X < l.cells.Min.X || s.from.Y < l.cells.Min.Y {
				outerEnd = &at.a
			}
			*outerEnd = outerEnd.Plus(at.across.Times(veer))
			found := l.picture.findLine(at, l.usual)
			if l.seen[s.key()] = found; found.isLine(l.usual) {
				trust += trustAt(geometry.Distance(found.at, geometry.Mix(at.a, at.b, 0.5)) / cellSize)
			}
		}
		return trust >= veerSupport*float64(len(rungs))
	})
}

// plausibleFor is like plausible for a block of cells that need not be square.
func plausibleFor(q geometry.Quad, cells image.Rectangle) bool {
	u, v := 1/float64(cells.Dx()), 1/float64(cells.Dy())
	first := geometry.Quad{q[0], q.At(u, 0), q.At(u, v), q.At(0, v)}
	last := geometry.Quad{q.At(1-u, 1-v), q.At(1, 1-v), q[2], q.At(1-u, 1)}
	return first.Plausible() && last.Plausible()
}
