package vision

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// A piece is cells that hang together, in any shape.
type piece struct {
	cells  []placedCell // in the order in which they were reached
	bounds image.Rectangle
	seenIn spots
}

// A placedCell knows its column and row.
type placedCell struct {
	foundCell
	place image.Point
}

// pieces links each cell to those that lie where it expects its neighbours.
func (f foundCells) pieces(leastLink float64) (pieces []piece) {
	const (
		slack       = 0.35 // cells
		fewestCells = 12
	)
	taken := make([]bool, len(f.all))
	for first := range f.all {
		if taken[first] {
			continue
		}
		p, filled := piece{seenIn: f.spots}, map[image.Point]bool{{}: true}
		p.add(placedCell{foundCell: f.all[first]})
		taken[first] = true
		for reached := 0; reached < len(p.cells); reached++ { //nolint:intrange // the cells grow meanwhile
			c := p.cells[reached]
			for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				next := c.place.Add(step)
				if filled[next] {
					continue
				}
				if i := f.near(c.toward(float64(step.X), float64(step.Y)), slack*c.side()); i >= 0 && !taken[i] && f.link(&c.foundCell, &f.all[i]) > leastLink {
					p.add(placedCell{f.all[i].turnedLike(&c.foundCell), next})
					taken[i], filled[next] = true, true
				}
			}
		}
		if len(p.cells) >= fewestCells {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// link returns the log odds that two neighbours belong to one grid.
func (s spots) link(a, b *foundCell) float64 {
	const alike = 1.3 // the ratio of their sides
	if max(a.side(), b.side()) > alike*min(a.side(), b.side()) {
		return math.Inf(-1)
	}
	return s.at(isInside, s.spotAt(geometry.Mix(a.centre, b.centre, 0.5)))
}

func (p *piece) add(c placedCell) {
	p.cells, p.bounds = append(p.cells, c), p.bounds.Union(image.Rectangle{c.place, c.place.Add(image.Pt(1, 1))})
}

func (p *piece) within(block image.Rectangle) *piece {
	part := &piece{seenIn: p.seenIn}
	for _, c := range p.cells {
		if c.place.In(block) {
			part.add(c)
		}
	}
	return part
}

// toward returns the point that lies so many cells from the centre.
func (c *foundCell) toward(across, down float64) geometry.Point {
	return c.centre.Plus(c.right.Times(across)).Plus(c.down.Times(down))
}

// at returns where the cells nearby put a point, which is given in columns and rows.
func (p *piece) at(x, y float64) geometry.Point {
	const softness = 0.6 // squared cells
	var sum geometry.Point
	total := 0.0
	for i := range p.cells {
		c := &p.cells[i]
		across, down := x-float64(c.place.X)-0.5, y-float64(c.place.Y)-0.5
		nearness := 1 / (across*across + down*down + softness)
		weight := c.chance * nearness * nearness * nearness * nearness
		sum, total = sum.Plus(c.toward(across, down).Times(weight)), total+weight
	}
	return sum.Times(1 / total)
}

// outline returns the corners of a block of cells.
func (p *piece) outline(block image.Rectangle) (corners geometry.Quad) {
	for i, corner := range geometry.QuadOfBox(block) {
		corners[i] = p.at(corner.X, corner.Y)
	}
	return corners
}

// mesh returns the crossings of a square block. Flat paper gets a flat mesh, which evens out
// the errors of single cells, and so does a crossing beside which no cell was found.
// A bend must lie better on the picture's lines, since a grid that shows through the page draws the cells aside.
func (p *piece) mesh(block image.Rectangle, in *Picture) geometry.Mesh {
	const usualNoise, mostNoise = 0.03, 0.12 // cells
	p = p.within(block)
	var pulls []pull
	bent := geometry.MeshOf(block.Dx(), func(row, col int) geometry.Point {
		at := block.Min.Add(image.Pt(col, row))
		pulls = append(pulls, pull{to: p.at(float64(at.X), float64(at.Y))})
		if slices.ContainsFunc(p.cells, func(c placedCell) bool { return at.Sub(c.place).In(image.Rect(0, 0, 2, 2)) }) {
			pulls[len(pulls)-1].weight = 1
		}
		return pulls[len(pulls)-1].to
	})
	flat := pulled(pulled(geometry.FlatMesh(bent.Outline(), bent.Size()), pulls), pulls)
	var bends []float64
	mendStrays(pulls, flat)
	for i, pull := range pulls {
		row, col := i/len(bent), i%len(bent)
		bent[row][col] = geometry.Mix(flat[row][col], pull.to, pull.weight)
		if pull.weight > 0 {
			bends = append(bends, geometry.Distance(bent[row][col], flat[row][col])/flat.CellSize())
		}
	}
	if stats.Median(bends) < usualNoise && slices.Max(bends) < mostNoise {
		return flat
	}
	if flat = pulledByMost(flat, pulls); in.liesBetter(flat, bent) {
		return flat
	}
	return bent
}

// mendStrays gives a crossing that lies far from where its neighbours put it their median bend. Paper bends
// smoothly, but a thermo or a thumb can move the cells that the finder sees.
func mendStrays(pulls []pull, flat geometry.Mesh) {
	const stray = 0.14 // cells
	seen, side := slices.Clone(pulls), len(flat)
	for i := range pulls {
		var across, down []float64
		row, col := i/side, i%side
		rows, cols := min(row, side-1-row, 1), min(col, side-1-col, 1) // as many on either side, since a gutter bends just the border
		for r := row - rows; r <= row+rows; r++ {
			for c := col - cols; c <= col+cols; c++ {
				bend := seen[r*side+c].to.Minus(flat[r][c])
				across, down = append(across, bend.X), append(down, bend.Y)
			}
		}
		if usual := flat[row][col].Plus(geometry.Pt(stats.Median(across), stats.Median(down))); geometry.Distance(usual, pulls[i].to) > stray*flat.CellSize() {
			pulls[i].to = usual
		}
	}
}

func (p *piece) strength() (sum float64) {
	const doubtful, sure = 1.5, 6 // log odds
	for _, c := range p.cells {
		sum += min(max(stats.LogOdds(c.chance), doubtful), sure) - doubtful
	}
	return sum / math.Sqrt(float64(len(p.cells)))
}
