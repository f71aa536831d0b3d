package raster

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// A cellPaper is what a cell held before anything was painted.
type cellPaper struct {
	colour, writing color.RGBA
	crowded         bool // there is writing where a veil is thickest
}

// inspect samples the cell with a top left corner.
func (c *Canvas) inspect(corner scene.Point) (p cellPaper) {
	const (
		spots = 24 // samples along a side
		rim   = 3  // spots at each end that may show the cell's lines
		speck = 2  // spots
	)
	var inner, middle []color.RGBA
	for y := rim; y < spots-rim; y++ {
		for x := rim; x < spots-rim; x++ {
			spot := scene.Corner(image.Pt(x, y)).Plus(scene.Middle).Times(1.0 / spots)
			at := c.place(corner.Plus(spot))
			colour := c.img.RGBAAt(int(at.X), int(at.Y))
			if (x+y)%2 == 0 {
				inner = append(inner, colour)
			}
			if geometry.Distance(spot, scene.Middle) < scene.VeilRadius {
				middle = append(middle, colour)
			}
		}
	}
	slices.SortFunc(inner, byBrightness)
	p.colour, p.writing = inner[len(inner)/2], inner[speck]
	if lightest := inner[len(inner)-1-speck]; p.contrast(lightest) > p.contrast(p.writing) {
		p.writing = lightest
	}
	p.crowded = len(slices.DeleteFunc(middle, func(colour color.RGBA) bool { return !p.isWriting(colour) })) > speck
	return p
}

func (p cellPaper) contrast(c color.RGBA) int {
	difference := brightness(c) - brightness(p.colour)
	return max(difference, -difference)
}

// isWriting separates pencil from the grain of the paper and from print showing through it.
func (p cellPaper) isWriting(c color.RGBA) bool { return p.contrast(c) > 22+brightness(p.colour)/8 }

// IsCrowded reports whether a cell has writing in the way of a large digit.
func (c *Canvas) IsCrowded(cell image.Point) bool { return c.paperOf(cell).crowded }

// paperOf returns the usual paper for a cell outside the grid.
func (c *Canvas) paperOf(cell image.Point) cellPaper {
	if size := c.mesh.Size(); c.cells != nil && cell.In(image.Rect(0, 0, size, size)) {
		return c.cells[cell.Y*size+cell.X]
	}
	return cellPaper{colour: c.paper}
}

// paperUnder returns that of the cell in which some polygons lie, or the usual paper if they reach over several.
func (c *Canvas) paperUnder(polygons []scene.Path) cellPaper {
	const oneCell = 1.5
	least, most := extent(polygons)
	if middle := geometry.Mix(least, most, 0.5); geometry.Distance(least, most) < oneCell {
		return c.paperOf(image.Pt(int(middle.X), int(middle.Y)))
	}
	return cellPaper{colour: c.paper}
}

// usualPaper returns the paper of the grid's median cell.
func (c *Canvas) usualPaper() color.RGBA {
	papers := make([]color.RGBA, len(c.cells))
	for i, cell := range c.cells {
		papers[i] = cell.colour
	}
	slices.SortFunc(papers, byBrightness)
	return papers[len(papers)/2]
}

func brightness(c color.RGBA) int { return (int(c.R) + 2*int(c.G) + int(c.B)) / 4 }

func byBrightness(a, b color.RGBA) int { return cmp.Compare(brightness(a), brightness(b)) }
