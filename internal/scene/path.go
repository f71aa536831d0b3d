package scene

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return geometry.Pt(x, y) }

// Middle is that of the cell at the origin.
var Middle = Pt(0.5, 0.5)

// Corner returns the top left corner of the cell in a column X and a row Y.
func Corner(cell image.Point) Point { return Pt(float64(cell.X), float64(cell.Y)) }

// Mapped returns a copy of the path with each point where a function puts it.
func (p Path) Mapped(place func(Point) Point) Path {
	mapped := make(Path, len(p))
	for i, point := range p {
		mapped[i] = place(point)
	}
	return mapped
}

// Box returns a closed rectangle.
func Box(x, y, width, height float64) Path {
	return Path{Pt(x, y), Pt(x+width, y), Pt(x+width, y+height), Pt(x, y+height), Pt(x, y)}
}

// Square returns the cell at the origin, less a margin.
func Square(inset float64) Path { return Box(inset, inset, 1-2*inset, 1-2*inset) }

// Circle returns a closed circle.
func Circle(centre Point, radius float64) Path {
	const corners = 48
	path := make(Path, corners+1)
	for i := range path {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		path[i] = centre.Plus(Pt(cos, sin).Times(radius))
	}
	return path
}

// roundedSquare is a superellipse, x⁴ + y⁴ = radius⁴, around the middle of a cell.
func roundedSquare(radius float64) Path {
	bulge := func(v float64) float64 { return radius * math.Copysign(math.Sqrt(math.Abs(v)), v) }
	return Circle(Point{}, 1).Mapped(func(p Point) Point { return Middle.Plus(Pt(bulge(p.X), bulge(p.Y))) })
}

// Beside returns the point that lies along a line and to its left, by shares of its length.
func Beside(from, to Point, along, left float64) Point {
	step := to.Minus(from)
	return from.Plus(step.Times(along)).Plus(Pt(step.Y, -step.X).Times(left))
}

// Cells returns a square for each of some cells.
func Cells(cells []image.Point) (squares []Path) {
	for _, c := range cells {
		squares = append(squares, Box(float64(c.X), float64(c.Y), 1, 1))
	}
	return squares
}

// Outline returns the straight stretches of the edge of some cells, a little way within them.
func Outline(cells []image.Point, inset float64) (stretches []Path) {
	holds := func(c image.Point) bool { return slices.Contains(cells, c) }
	for _, out := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		along := image.Pt(-out.Y, out.X)
		isAtEdge := func(c image.Point) bool { return holds(c) && !holds(c.Add(out)) }
		// end returns where the edge turns, past a cell and in some direction.
		end := func(c, direction image.Point) Point {
			reach := 0.5 - inset
			if holds(c.Add(direction)) {
				reach = 0.5 + inset // it turns outwards
			}
			return Corner(c).Plus(Middle).Plus(Corner(out).Times(0.5 - inset)).Plus(Corner(direction).Times(reach))
		}
		for _, first := range cells {
			if !isAtEdge(first) || isAtEdge(first.Sub(along)) {
				continue
			}
			last := first
			for isAtEdge(last.Add(along)) {
				last = last.Add(along)
			}
			stretches = append(stretches, Path{end(first, along.Mul(-1)), end(last, along)})
		}
	}
	return stretches
}

// Middles returns the middle of each of some cells.
func Middles(cells []image.Point) (middles Path) {
	for _, c := range cells {
		middles = append(middles, Corner(c).Plus(Middle))
	}
	return middles
}

// Tube returns a thick line with round ends and joints, as polygons that all turn the way of a [Circle].
// Filled as one shape they fade evenly, where a line and a disc would be darker on top of each other.
func Tube(line Path, width float64) (polygons []Path) {
	for i, to := range line {
		if polygons = append(polygons, Circle(to, width/2)); i > 0 && to != line[i-1] {
			from, side := line[i-1], width/2/geometry.Distance(line[i-1], to)
			polygons = append(polygons, Path{Beside(from, to, 0, side), Beside(from, to, 1, side), Beside(from, to, 1, -side), Beside(from, to, 0, -side)})
		}
	}
	return polygons
}
