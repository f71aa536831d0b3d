package geometry

import (
	"cmp"
	"math"
	"slices"
)

// A Mesh is where a square grid lies in a picture: its line crossings, by row
// and column, one more each way than it has cells. Following each crossing, and
// not only the four corners, keeps the cells in place on a bent page.
type Mesh [][]Point

// MeshOf returns the mesh of size×size cells whose crossings a function gives.
func MeshOf(size int, crossing func(row, col int) Point) Mesh {
	m, points := make(Mesh, size+1), make([]Point, (size+1)*(size+1))
	for row := range m {
		m[row], points = points[:size+1:size+1], points[size+1:]
		for col := range m[row] {
			m[row][col] = crossing(row, col)
		}
	}
	return m
}

// NewMesh returns the flat grid of size×size cells with the given outer corners,
// which may come in any order. It reports false if no square could look like that.
func NewMesh(corners Quad, size int) (Mesh, bool) {
	centre := corners.Centre()
	bearing := func(p Point) float64 { return math.Atan2(p.Y-centre.Y, p.X-centre.X) }
	slices.SortFunc(corners[:], func(p, q Point) int { return cmp.Compare(bearing(p), bearing(q)) })
	if size < 1 || !corners.Plausible() {
		return nil, false
	}
	return FlatMesh(corners, size).Levelled(), true
}

// FlatMesh is [NewMesh] for corners that are in order, from the one at r1c1.
func FlatMesh(corners Quad, size int) Mesh {
	return MeshOf(size, func(row, col int) Point {
		return corners.InPerspective(float64(col)/float64(size), float64(row)/float64(size))
	})
}

// Size returns the number of cells along a side.
func (m Mesh) Size() int { return len(m) - 1 }

// At returns the point that lies x cells across and y cells down from the
// first corner. Beyond the border, the outer cells are extended.
func (m Mesh) At(x, y float64) Point {
	last := float64(m.Size() - 1)
	col, row := int(Clamp(x, last)), int(Clamp(y, last))
	cell := Quad{m[row][col], m[row][col+1], m[row+1][col+1], m[row+1][col]}
	return cell.At(x-float64(col), y-float64(row))
}

// Square returns the corners of the square whose top left is at x, y, all measured in cells.
func (m Mesh) Square(x, y, side float64) Quad {
	return Quad{m.At(x, y), m.At(x+side, y), m.At(x+side, y+side), m.At(x, y+side)}
}

// CellSquare returns the square around the middle of cell i that is side cells wide.
func (m Mesh) CellSquare(i int, side float64) Quad {
	inset := (1 - side) / 2
	return m.Square(float64(i%m.Size())+inset, float64(i/m.Size())+inset, side)
}

// Outline returns the outer corners, clockwise from the first.
func (m Mesh) Outline() Quad { return m.Square(0, 0, float64(m.Size())) }

// CellSize returns the side of an average cell, in pixels.
func (m Mesh) CellSize() float64 {
	return math.Sqrt(math.Abs(m.Outline().Area())) / float64(m.Size())
}

// IsSqueezed reports whether a cell lies in an outer row or column that is much narrower
// than the next one inwards, as where a picture's edge has stood in for the last line.
func (m Mesh) IsSqueezed(i int) bool {
	const least = 0.93
	last := m.Size() - 1
	isNarrow := func(place int, line func(across, along int) Point) bool {
		width := func(place int) (sum float64) {
			for along := range m {
				sum += line(place+1, along).Minus(line(place, along)).Length()
			}
			return sum
		}
		return place == 0 && width(0) < least*width(1) || place == last && width(last) < least*width(last-1)
	}
	return isNarrow(i/m.Size(), func(row, column int) Point { return m[row][column] }) ||
		isNarrow(i%m.Size(), func(column, row int) Point { return m[row][column] })
}

// Side returns that of the whole grid, in pixels.
func (m Mesh) Side() float64 { return float64(m.Size()) * m.CellSize() }

// Grown returns the mesh with some more cells on every side.
func (m Mesh) Grown(cells int) Mesh {
	return MeshOf(m.Size()+2*cells, func(row, col int) Point { return m.At(float64(col-cells), float64(row-cells)) })
}

// Scaled returns the same grid in a picture that is k times as wide and high.
func (m Mesh) Scaled(k float64) Mesh {
	return MeshOf(m.Size(), func(row, col int) Point { return m[row][col].Times(k) })
}

// Turned returns the same grid, counted from the corner that lies the given
// number of quarter turns clockwise from the first.
func (m Mesh) Turned(quarters int) Mesh {
	for range quarters & 3 {
		m = MeshOf(m.Size(), func(row, col int) Point { return m[col][m.Size()-row] })
	}
	return m
}

// Mirrored returns the same grid with its columns counted from the other side.
// Its corners then run anticlockwise in the picture.
func (m Mesh) Mirrored() Mesh {
	return MeshOf(m.Size(), func(row, col int) Point { return m[row][m.Size()-col] })
}

// Levelled turns the grid so that its rows run as nearly left to right as they can.
func (m Mesh) Levelled() Mesh {
	best := m
	for range 3 {
		if m = m.Turned(1); m.rightwards().X > best.rightwards().X {
			best = m
		}
	}
	return best
}

// rightwards is the direction of the rows, as a unit vector.
func (m Mesh) rightwards() Point {
	size := float64(m.Size())
	row := m.At(size, size/2).Minus(m.At(0, size/2))
	return row.Times(1 / row.Length())
}

// Overlaps reports whether either grid's middle lies inside the other.
func (m Mesh) Overlaps(other Mesh) bool {
	return m.Outline().Contains(other.Outline().Centre()) || other.Outline().Contains(m.Outline().Centre())
}

// IsWithin reports whether each corner lies within so many cells of a corner of another grid.
func (m Mesh) IsWithin(slack float64, other Mesh) bool {
	corners := other.Outline()
	for _, corner := range m.Outline() {
		if !slices.ContainsFunc(corners[:], func(p Point) bool { return Distance(p, corner) < slack*m.CellSize() }) {
			return false
		}
	}
	return true
}

// LiesOn reports whether another mesh has the same cells in the same order.
func (m Mesh) LiesOn(other Mesh) bool {
	const slack = 0.5 // cells
	corners := other.Outline()
	for i, corner := range m.Outline() {
		if Distance(corner, corners[i]) > slack*m.CellSize() {
			return false
		}
	}
	return m.Size() == other.Size()
}

// Compare puts two upright grids on one page in reading order: top to bottom,
// and left to right where they stand side by side.
func (m Mesh) Compare(other Mesh) int {
	step := other.Outline().Centre().Minus(m.Outline().Centre())
	right := Mix(m.rightwards(), other.rightwards(), 0.5)
	meanSide := (m.CellSize()*float64(m.Size()) + other.CellSize()*float64(other.Size())) / 2
	if down := math.Copysign(1, m.Outline().Area()) * right.Cross(step); math.Abs(down) > meanSide/2 {
		return cmp.Compare(0, down)
	}
	return cmp.Compare(0, right.Dot(step))
}

// Ahead returns where a grid will be next, if it goes on nearly as it came from another place.
func (m Mesh) Ahead(before Mesh) Mesh {
	const momentum = 0.7
	return MeshOf(m.Size(), func(row, col int) Point { return Mix(before[row][col], m[row][col], 1+momentum) })
}
