package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// A Margin is a grid's canvas with the picture around it, where its legend, its numbers and its caption need room.
type Margin struct {
	*Canvas
	taken  []image.Rectangle // by what has been written around the grid
	others []*Margin         // of the picture's other grids
}

// Margins returns those of the grids in one picture. What is written around one keeps off the rest.
func Margins(img *image.RGBA, meshes []geometry.Mesh) (margins []*Margin) {
	for _, mesh := range meshes {
		margins = append(margins, &Margin{Canvas: On(img, mesh)})
	}
	for i, m := range margins {
		m.others = slices.Concat(margins[:i], margins[i+1:])
	}
	return margins
}

func (m *Margin) outline() image.Rectangle {
	size := float64(m.mesh.Size())
	return m.bounds(scene.Box(0, 0, size, size))
}

// area returns the pixels that a scene's paths span.
func (m *Margin) area(s scene.Scene) (area image.Rectangle) {
	for _, shape := range s {
		area = area.Union(m.bounds(shape.Paths...))
	}
	return area
}

// Legend explains the mark of a doubt below the grid, or else above it. It is left out if the picture has room for neither.
func (m *Margin) Legend(text string) {
	for _, label := range scene.Legends(text, float64(m.mesh.Size())) {
		if area := m.area(label); area.In(m.img.Rect) {
			m.taken = append(m.taken, area)
			m.Paint(label)
			return
		}
	}
}

// Number numbers the rows and the columns.
func (m *Margin) Number() {
	for _, forRows := range []bool{true, false} {
		start, depth := m.roomForTabs(forRows)
		tabs := scene.Tabs(0, m.mesh.Size(), start, depth, forRows)
		if m.Paint(tabs); start+depth < 0 || start > float64(m.mesh.Size()) {
			m.taken = append(m.taken, m.area(tabs))
		}
	}
}

// tabDepths returns the range of a tab's depth, in cells. It is deeper in a small picture.
func (m *Margin) tabDepths() (shallowest, deepest float64) {
	const (
		shallow                   = 0.16
		shallowPixels, deepPixels = 10, 15
		widest                    = 0.9 // so that neighbours never touch
	)
	pixel := 1 / m.CellPixels()
	return min(max(shallow, shallowPixels*pixel), widest), min(max(scene.TabDepth, deepPixels*pixel), widest)
}

// roomForTabs returns where the tabs start and how deep they are. They stand before the grid, or
// else after it. Where there is no room they lie on its edge.
func (m *Margin) roomForTabs(forRows bool) (start, depth float64) {
	const step = 0.02
	size := m.mesh.Size()
	fits := func(start, depth float64) bool {
		all := m.area(scene.Tabs(0, size, start, depth, forRows))
		return all.In(m.img.Rect) && !slices.ContainsFunc(m.others, func(other *Margin) bool { return other.outline().Overlaps(all) })
	}
	shallowest, deepest := m.tabDepths()
	for depth := deepest; depth >= shallowest; depth -= step {
		for _, start := range []float64{-scene.TabGap - depth, float64(size) + scene.TabGap} {
			if fits(start, depth) {
				return start, depth
			}
		}
	}
	for start := -shallowest; start < 0; start += step {
		if fits(start, shallowest) {
			return start, shallowest
		}
	}
	return 0, shallowest
}

// Caption puts a caption on a card near the grid. Without room for it, a picture that may grow gets a strip below the grid, so
// its bounds change. In any other, the card covers a part of its own grid, and spares the cells that are needed.
// It is flat and never mirrored, and is turned by quarters to stand as the grid does.
func (m *Margin) Caption(caption scene.Caption, needed []image.Point, mayGrow bool) {
	paper := scene.Paper.Shades().OnLight
	if m.isDark(m.paper) {
		paper = scene.Paper.Shades().OnDark
	}
	right := m.readingDirection()
	room := m.newRoom(right, needed)
	chosen, fits := room.clearCard(caption.Versions())
	switch {
	case !fits && mayGrow:
		chosen = room.cardBelow(caption)
		m.grow(turn(chosen.area.Inset(-int(chosen.fontSize/2)), right), paper)
	case !fits:
		chosen = room.cardOverGrid(caption.Versions())
	}
	if chosen.area.Empty() {
		return
	}
	m.taken = append(m.taken, turn(chosen.area, right))
	origin := turn(image.Rectangle{chosen.area.Min, chosen.area.Min}, right).Min
	flat(m.img, paper, scene.Corner(origin), scene.Corner(right).Times(chosen.fontSize)).Paint(chosen.shapes)
}

// grow adds paper to the picture until it holds an area.
func (m *Margin) grow(area image.Rectangle, paper color.RGBA) {
	grown := image.NewRGBA(m.img.Rect.Union(area))
	draw.Draw(grown, grown.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	draw.Draw(grown, m.img.Rect, m.img, m.img.Rect.Min, draw.Src)
	*m.img = *grown
}

// readingDirection returns the step in the picture along a line of text that stands as the grid does.
func (m *Margin) readingDirection() image.Point {
	size := float64(m.mesh.Size())
	down := m.mesh.At(size/2, size).Minus(m.mesh.At(size/2, 0))
	if math.Abs(down.Y) >= math.Abs(down.X) {
		return image.Pt(int(math.Copysign(1, down.Y)), 0)
	}
	return image.Pt(0, -int(math.Copysign(1, down.X)))
}
