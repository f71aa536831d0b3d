package raster

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// polygonsOf returns what has to be filled to paint a shape.
func (c *Canvas) polygonsOf(s scene.Shape) (polygons []scene.Path) {
	switch {
	case s.Text != "":
		return lettering(s)
	case s.Width == 0:
		return s.Paths
	}
	width := max(s.Width, 1/c.CellPixels()) // a thinner line than a pixel would fade
	for _, path := range s.Paths {
		travelled := 0.0
		for i := 1; i < len(path); i++ {
			from, to := path[i-1], path[i]
			length := geometry.Distance(from, to)
			for _, stretch := range inked(travelled, length, s.Dash, width) {
				polygons = append(polygons, bar(geometry.Mix(from, to, stretch[0]/length), geometry.Mix(from, to, stretch[1]/length), width))
			}
			travelled += length
		}
	}
	return polygons
}

// inked returns the stretches to ink of a straight piece of a line, which starts some way along that line.
func inked(start, length, period, width float64) (stretches [][2]float64) {
	switch {
	case length == 0:
		return nil
	case period == 0:
		return [][2]float64{{-width / 2, length + width/2}}
	}
	half := scene.DashShare * period / 2
	for middle := -math.Mod(start, period); middle-half < length; middle += period {
		if from, to := max(middle-half, 0), min(middle+half, length); from < to {
			stretches = append(stretches, [2]float64{from, to})
		}
	}
	return stretches
}

// bar returns a straight line as a polygon, with corners close enough to follow a bent page.
func bar(from, to scene.Point, width float64) (polygon scene.Path) {
	const cornersPerCell = 2
	length := geometry.Distance(from, to)
	steps := math.Ceil(cornersPerCell * length)
	for _, side := range [][2]scene.Point{{from, to}, {to, from}} {
		for i := 0.0; i <= steps; i++ {
			polygon = append(polygon, scene.Beside(side[0], side[1], i/steps, width/2/length))
		}
	}
	return polygon
}

// lettering returns the outlines of a text. It is centred by its ink, since a 1 or a 4 is not in the middle of its width.
func lettering(s scene.Shape) (polygons []scene.Path) {
	for _, outline := range typeface.Outlines(s.Text) {
		polygons = append(polygons, outline)
	}
	var origin scene.Point
	if least, most := extent(polygons); !s.FromLeft {
		origin.X = (least.X + most.X) / 2
	}
	for i, polygon := range polygons {
		polygons[i] = polygon.Mapped(func(p scene.Point) scene.Point { return s.At.Plus(p.Minus(origin).Times(s.Height)) })
	}
	return polygons
}

// extent returns the top left and bottom right corners of the box around some paths.
func extent(paths []scene.Path) (least, most scene.Point) {
	least, most = scene.Pt(math.Inf(1), math.Inf(1)), scene.Pt(math.Inf(-1), math.Inf(-1))
	for _, path := range paths {
		for _, p := range path {
			least, most = scene.Pt(min(least.X, p.X), min(least.Y, p.Y)), scene.Pt(max(most.X, p.X), max(most.Y, p.Y))
		}
	}
	return least, most
}
