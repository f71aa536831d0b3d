package vision

import (
	"image"
	"maps"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// faintestLine, in grey levels, separates a line from JPEG noise on an even ground.
	faintestLine = 0.9
	// faintShare separates a lattice's faintest line from the grain of the
	// paper, as a share of the strength of its usual line.
	faintShare = 0.2
	// onCourse separates a line of the lattice from one that is near by chance, in cells.
	onCourse = 0.14
	// firstUsual, in grey levels, stands for the strength of a lattice's lines until some are seen.
	firstUsual = 4
	// layoutWeight holds a new lattice to its layout, and cornerWeight an old one to its
	// corners, beside lines that each pull with up to 1.
	layoutWeight, cornerWeight = 10, 0.02
	// flawless is the support that another look at the lines would not better.
	flawless = 0.95
)

// A side is one side of one cell: the line from a crossing down, or to the right.
type side struct {
	from image.Point
	down bool
}

// ends returns the side's two crossings and the step to the next parallel line.
func (s side) ends() (a, b, across geometry.Point) {
	a = geometry.Pt(float64(s.from.X), float64(s.from.Y))
	if s.down {
		return a, geometry.Pt(a.X, a.Y+1), geometry.Pt(1, 0)
	}
	return a, geometry.Pt(a.X+1, a.Y), geometry.Pt(0, 1)
}

// key packs the side into a number, which a map looks up several times as fast as a struct.
func (s side) key() int32 {
	const span = 1 << 10 // more than any lattice reaches
	key := int32(2 * (s.from.Y*span + s.from.X))
	if s.down {
		key++
	}
	return key
}

// sidesOf returns all sides of a block of cells.
func sidesOf(cells image.Rectangle) []side {
	sides := make([]side, 0, 2*(cells.Dx()+1)*(cells.Dy()+1))
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			if y < cells.Max.Y {
				sides = append(sides, side{image.Pt(x, y), true})
			}
			if x < cells.Max.X {
				sides = append(sides, side{image.Pt(x, y), false})
			}
		}
	}
	return sides
}

// borders reports whether the side lies on the outline of a block of cells.
func (s side) borders(cells image.Rectangle) bool {
	if s.down {
		return s.from.X == cells.Min.X || s.from.X == cells.Max.X
	}
	return s.from.Y == cells.Min.Y || s.from.Y == cells.Max.Y
}

// A lattice is a block of cells that grows from a seed along the lines it finds.
type lattice struct {
	picture *Picture
	cells   image.Rectangle
	shape   surface
	seen    map[int32]foundLine // by side.key
	stiff   bool                // its shape may hardly bend
	usual   float64             // the strength of its thin lines
}

// newLattice lays cols×rows cells out with a function from lattice coordinates
// to the picture, and fits them to the lines nearby.
func (p *Picture) newLattice(cols, rows int, layout func(x, y float64) geometry.Point) *lattice {
	l := &lattice{picture: p, cells: image.Rect(0, 0, cols, rows), seen: map[int32]foundLine{}, usual: firstUsual}
	fit := surfaceFit{surface: surface{origin: l.centre()}}
	const anchors = 4 // each way, as many as fix a cubic
	for i := range anchors * anchors {
		x, y := float64(cols*(i%anchors))/(anchors-1), float64(rows*(i/anchors))/(anchors-1)
		fit.onPoint(geometry.Pt(x, y), layout(x, y), layoutWeight)
	}
	l.shape = fit.solve()
	l.refit()
	return l
}

// latticeIn divides a flat quad into n×n cells.
func (p *Picture) latticeIn(q geometry.Quad, n int) *lattice {
	return p.newLattice(n, n, func(x, y float64) geometry.Point { return q.InPerspective(x/float64(n), y/float64(n)) })
}

// mayBeBoxes reports whether the lattice's cells are few and large enough to hold three each way, or one way.
func (l *lattice) mayBeBoxes() bool {
	fewer, more := min(l.cells.Dx(), l.cells.Dy()), max(l.cells.Dx(), l.cells.Dy())
	return (more < fewestCells && fewer <= boxCells+1 || fewer == boxCells && more == gridCells) && l.cellSize() >= boxCells*smallestCell
}

// divided takes the lattice's cells for boxes, and returns the lattice of their
// cells. A direction that has its cells already is left as it is.
func (l *lattice) divided() *lattice {
	parts := func(cells int) float64 {
		if cells < fewestCells {
			return boxCells
		}
		return 1
	}
	across, down := parts(l.cells.Dx()), parts(l.cells.Dy())
	return l.picture.newLattice(int(across)*l.cells.Dx(), int(down)*l.cells.Dy(), func(x, y float64) geometry.Point {
		return l.shape.at(float64(l.cells.Min.X)+x/across, float64(l.cells.Min.Y)+y/down)
	})
}

func (l *lattice) centre() geometry.Point {
	sum := l.cells.Min.Add(l.cells.Max)
	return geometry.Pt(float64(sum.X)/2, float64(sum.Y)/2)
}

func (l *lattice) outline(cells image.Rectangle) geometry.Quad {
	left, top, right, bottom := float64(cells.Min.X), float64(cells.Min.Y), float64(cells.Max.X), float64(cells.Max.Y)
	return geometry.Quad{l.shape.at(left, top), l.shape.at(right, top), l.shape.at(right, bottom), l.shape.at(left, bottom)}
}

func (l *lattice) cellSize() float64 {
	return math.Sqrt(math.Abs(l.outline(l.cells).Area()) / float64(l.cells.Dx()*l.cells.Dy()))
}

// smooth returns the mesh that the shape gives when a square window is divided into size×size cells.
func (l *lattice) smooth(w image.Rectangle, size int) geometry.Mesh {
	step := float64(w.Dx()) / float64(size)
	return geometry.MeshOf(size, func(row, col int) geometry.Point {
		return l.shape.at(float64(w.Min.X)+float64(col)*step, float64(w.Min.Y)+float64(row)*step)
	})
}

// lineAt returns what is at a side, and remembers it.
func (l *lattice) lineAt(s side) foundLine {
	found, ok := l.seen[s.key()]
	if !ok {
		found = l.picture.findLine(probeAt(s, l.shape.at), l.usual)
		l.seen[s.key()] = found
	}
	return found
}

// trust is 1 for a clear line just where the shape has it, and falls to 0.
func (l *lattice) trust(s side, cellSize float64) float64 {
	found := l.lineAt(s)
	if !found.isLine(l.usual) {
		return 0
	}
	a, b, _ := s.ends()
	return trustAt(found.at.Minus(l.shape.at((a.X+b.X)/2, (a.Y+b.Y)/2)).Dot(found.normal) / cellSize)
}

// trustAt is the trust in a line that is so many cells off.
func trustAt(miss float64) float64 {
	miss /= onCourse
	return 1 / (1 + miss*miss*miss*miss)
}

// support is the mean trust in those of the sides that are in the picture.
func (l *lattice) support(sides []side) float64 {
	sum, visible, cellSize := 0.0, 0.0, l.cellSize()
	for _, s := range sides {
		if !l.lineAt(s).outside {
			sum, visible = sum+l.trust(s, cellSize), visible+1
		}
	}
	return sum / max(visible, 1)
}

// fit bends the shape to the lines that were seen.
func (l *lattice) fit() {
	fit, cellSize := surfaceFit{surface: surface{origin: l.centre()}}, l.cellSize()
	var strengths []float64
	for _, s := range sidesOf(l.cells) {
		if trust := l.trust(s, cellSize); trust > 0 {
			a, b, _ := s.ends()
			found := l.seen[s.key()]
			fit.onLine(geometry.Mix(a, b, 0.5), found.at, found.normal, trust*found.weight(l.usual))
			strengths = append(strengths, found.strength)
		}
	}
	// Where no line was seen, the corners stay as they are.
	for _, corner := range []image.Point{l.cells.Min, {l.cells.Max.X, l.cells.Min.Y}, l.cells.Max, {l.cells.Min.X, l.cells.Max.Y}} {
		x, y := float64(corner.X), float64(corner.Y)
		fit.onPoint(geometry.Pt(x, y), l.shape.at(x, y), cornerWeight)
	}
	if l.stiff {
		fit.stiffen()
	}
	l.shape = fit.solve()
	if slices.Sort(strengths); len(strengths) > 0 {
		l.usual = strengths[len(strengths)/3]
	}
}

// refit looks at all lines afresh and fits to them.
func (l *lattice) refit() {
	clear(l.seen)
	l.fit()
}

// narrowTo drops all cells but a window, and fits to those as well as it can.
func (l *lattice) narrowTo(w image.Rectangle) {
	l.cells = w
	if l.fit(); l.innerSupport() >= flawless {
		return
	}
	l.refit() // early lines were sought when the shape was little known
	if l.innerSupport() >= flawless {
		return
	}
	// A corner that has slipped onto the wrong lines is held there by them. A shape
	// that is too stiff to follow it lets go, and may then find the right ones.
	rival := *l
	rival.seen, rival.stiff = maps.Clone(l.seen), true
	rival.fit()
	rival.refit()
	rival.stiff = false
	if rival.refit(); rival.innerSupport() > l.innerSupport() {
		*l = rival
	}
}
