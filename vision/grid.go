package vision

import (
	"cmp"
	"math"
	"slices"
)

// size is the number of cells along a side of a Sudoku.
const size = 9

// A Grid is where a 9×9 lattice lies in a picture: its 10×10 line crossings,
// by row and column. Following each crossing, and not only the four corners,
// keeps the cells in place on a bent page.
type Grid [size + 1][size + 1]Point

// NewGrid returns the flat grid with the given outer corners, which may come
// in any order. It reports false if no square could look like that.
func NewGrid(corners Quad) (Grid, bool) {
	centre := corners.centre()
	bearing := func(p Point) float64 { return math.Atan2(p.Y-centre.Y, p.X-centre.X) }
	slices.SortFunc(corners[:], func(p, q Point) int { return cmp.Compare(bearing(p), bearing(q)) })
	var g Grid
	if !corners.plausible() {
		return g, false
	}
	for row := range g {
		for col := range g[row] {
			g[row][col] = corners.inPerspective(float64(col)/size, float64(row)/size)
		}
	}
	return g.level(), true
}

// At returns the point that lies x cells across and y cells down from the
// grid's first corner. Beyond the border, the outer cells are extended.
func (g *Grid) At(x, y float64) Point {
	col, row := int(clamp(x, 0, size-1)), int(clamp(y, 0, size-1))
	cell := Quad{g[row][col], g[row][col+1], g[row+1][col+1], g[row+1][col]}
	return cell.at(x-float64(col), y-float64(row))
}

// Square returns the corners of the square whose top left is at x, y, all
// measured in cells. Square(0, 0, 9) is the whole grid.
func (g *Grid) Square(x, y, side float64) Quad {
	return Quad{g.At(x, y), g.At(x+side, y), g.At(x+side, y+side), g.At(x, y+side)}
}

func (g *Grid) outline() Quad { return g.Square(0, 0, size) }

// CellSize returns the side of an average cell, in pixels.
func (g *Grid) CellSize() float64 {
	return math.Sqrt(math.Abs(g.outline().area())) / size
}

// Scaled returns the same grid in a picture that is k times as wide and high.
func (g *Grid) Scaled(k float64) (scaled Grid) {
	for row := range g {
		for col, p := range g[row] {
			scaled[row][col] = p.times(k)
		}
	}
	return scaled
}

// Turned returns the same lattice, counted from the corner that lies the given
// number of quarter turns clockwise from the first.
func (g *Grid) Turned(quarters int) Grid {
	turned := *g
	for range quarters & 3 {
		before := turned
		for row := range turned {
			for col := range turned[row] {
				turned[row][col] = before[col][size-row]
			}
		}
	}
	return turned
}

// even reports whether each cell is about as wide and as high as the next.
// A lattice that has slipped by a line is not.
func (g *Grid) even() bool {
	const jump = 1.45 // more than perspective and a gap between boxes make
	for i := range g {
		for j := 1; j < size; j++ {
			across := distance(g[i][j-1], g[i][j]) / distance(g[i][j], g[i][j+1])
			down := distance(g[j-1][i], g[j][i]) / distance(g[j][i], g[j+1][i])
			if !(max(across, down) < jump && min(across, down) > 1/jump) {
				return false
			}
		}
	}
	return g.outline().plausible()
}

// level turns the grid so that its rows run as nearly left to right as they can.
func (g *Grid) level() Grid {
	best := *g
	for quarters := 1; quarters < 4; quarters++ {
		if turned := g.Turned(quarters); turned.rightwards().X > best.rightwards().X {
			best = turned
		}
	}
	return best
}

// rightwards is the direction of the rows, as a unit vector.
func (g *Grid) rightwards() Point {
	row := g.At(size, size/2.0).minus(g.At(0, size/2.0))
	return row.times(1 / row.length())
}

// Overlaps reports whether either grid's middle lies inside the other.
func (g *Grid) Overlaps(other *Grid) bool {
	return g.outline().contains(other.outline().centre()) || other.outline().contains(g.outline().centre())
}

// Coincides reports whether two grids have the same corners, however they are turned.
func (g *Grid) Coincides(other *Grid) bool {
	const slack = 0.15 // cells
	corners := other.outline()
	for _, corner := range g.outline() {
		if !slices.ContainsFunc(corners[:], func(p Point) bool { return distance(p, corner) < slack*g.CellSize() }) {
			return false
		}
	}
	return true
}

// ReadingOrder compares two upright grids on one page: top to bottom, and left
// to right where they stand side by side.
func ReadingOrder(a, b *Grid) int {
	step := b.outline().centre().minus(a.outline().centre())
	right := mix(a.rightwards(), b.rightwards(), 0.5)
	if down := right.cross(step); math.Abs(down) > (a.CellSize()+b.CellSize())*size/4 {
		return cmp.Compare(0, down)
	}
	return cmp.Compare(0, right.dot(step))
}
