// Package scene describes a drawing as shapes, and knows no picture and no file format.
// Its packages raster, svg and pdf each paint one.
//
// Every length is in cells. A grid's top left corner is at 0, 0, and y runs downwards.
package scene

import "github.com/sudokuscan/sudokuscan/internal/geometry"

// A Point is a place in a scene.
type Point = geometry.Point

// A Path is points that are joined by straight lines.
type Path []Point

// A Scene is shapes, each over the last.
type Scene []Shape

// A Shape is some paths, or else a text, in one ink.
type Shape struct {
	Ink  Ink
	Fade float64 // from 0, opaque, to 1, invisible

	Paths []Path
	Width float64 // of a line along the paths, with square ends; 0 fills them
	Dash  float64 // from one dash of that line to the next; 0 for a solid one

	Text   string
	At     Point   // its middle
	Height float64 // of its figures
	// FromLeft makes At the middle of the text's left edge.
	FromLeft bool
}

// DashShare is how much of a dashed line is inked. The line starts in the middle of a dash.
const DashShare = 0.6

// Fill returns polygons that are filled.
func Fill(ink Ink, polygons ...Path) Shape { return Shape{Ink: ink, Paths: polygons} }

// Stroke returns solid lines.
func Stroke(ink Ink, width float64, lines ...Path) Shape {
	return Shape{Ink: ink, Paths: lines, Width: width}
}

// Text returns a text that is centred on a point.
func Text(ink Ink, text string, at Point, height float64) Shape {
	return Shape{Ink: ink, Text: text, At: at, Height: height}
}

// Faded returns the shape with some of what lies under it showing through.
func (s Shape) Faded(fade float64) Shape {
	s.Fade = fade
	return s
}

// Dashed returns the line in dashes.
func (s Shape) Dashed(period float64) Shape {
	s.Dash = period
	return s
}

// Placed returns a copy of the scene that is scaled, and then moved so that its origin lies on a point.
func (s Scene) Placed(origin Point, scale float64) Scene {
	place := func(p Point) Point { return origin.Plus(p.Times(scale)) }
	placed := make(Scene, len(s))
	for i, shape := range s {
		shape.At, shape.Width, shape.Dash, shape.Height = place(shape.At), scale*shape.Width, scale*shape.Dash, scale*shape.Height
		shape.Paths = make([]Path, len(shape.Paths))
		for j, path := range s[i].Paths {
			shape.Paths[j] = path.Mapped(place)
		}
		placed[i] = shape
	}
	return placed
}

// In returns the scene of one cell, moved into the cell that has a top left corner.
func (s Scene) In(corner Point) Scene { return s.Placed(corner, 1) }

// A Figure is a scene that stands on plain paper, with the part of it that shows.
type Figure struct {
	Scene
	Corner        Point // at the top left
	Width, Height float64
}
