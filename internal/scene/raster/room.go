package raster

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// This file finds room for a caption. Lengths are in pixels, in the picture
// turned so that the caption's lines run from left to right.

const (
	// The range of font sizes in a small picture.
	largestFontPixels, smallestFontPixels = 14, 10

	// The range of a card's width, in font sizes: about three words, and as long a line as is easy to follow.
	narrowestCard, widestCard = 10, 64

	// What it costs to hide a whole thing.
	spareCellCost  = 1
	neededCellCost = 40
	// mostHidden is the share of a grid's spare cells that a caption's text is worth.
	mostHidden = 0.25
)

// A card is a caption with its size and place.
type card struct {
	shapes   scene.Scene // in font sizes
	fontSize float64
	area     image.Rectangle
	cost     float64 // of what it hides
}

// An obstacle is something that a card should not hide.
type obstacle struct {
	area image.Rectangle
	cost float64
}

// A room is the picture around one grid.
type room struct {
	picture, grid image.Rectangle
	side          float64 // of the grid
	cells         int
	tabs          int // how far the row and column numbers reach from the grid
	obstacles     []obstacle
}

// turn rotates a rectangle about the origin, so that a step to the right becomes the given one.
func turn(r image.Rectangle, right image.Point) image.Rectangle {
	point := func(p image.Point) image.Point { return image.Pt(p.X*right.X-p.Y*right.Y, p.X*right.Y+p.Y*right.X) }
	return image.Rectangle{point(r.Min), point(r.Max)}.Canon()
}

// newRoom returns the room around a grid, in which some cells matter more than the rest.
func (m *Margin) newRoom(right image.Point, needed []image.Point) *room {
	back, size := image.Pt(right.X, -right.Y), m.mesh.Size()
	_, depth := m.tabDepths()
	r := &room{
		picture: turn(m.img.Rect, back), grid: turn(m.outline(), back),
		side: m.mesh.Side(), cells: size * size,
		tabs: int((scene.TabGap + depth) * m.CellPixels()),
	}
	avoid := func(cost float64, areas ...image.Rectangle) {
		for _, area := range areas {
			r.obstacles = append(r.obstacles, obstacle{turn(area, back), cost})
		}
	}
	for i := range r.cells {
		cell, cost := image.Pt(i%size, i/size), float64(spareCellCost)
		if slices.Contains(needed, cell) {
			cost = neededCellCost
		}
		avoid(cost, m.bounds(scene.Cells([]image.Point{cell})...))
	}
	avoid(spareCellCost*float64(size), m.taken...)
	for _, other := range m.others {
		avoid(math.Inf(1), other.outline())
		avoid(math.Inf(1), other.taken...)
	}
	return r
}

func (r *room) fontSizes() (largest, smallest float64) {
	return max(scene.LargestFont*r.side, largestFontPixels), max(scene.SmallestFont*r.side, smallestFontPixels)
}

// clearCard returns the card for the fullest version of a caption that has its text and hides nothing, in the largest font.
func (r *room) clearCard(versions []scene.Caption) (card, bool) {
	largest, smallest := r.fontSizes()
	for _, caption := range versions[:len(versions)-1] {
		for size := largest; size > smallest*scene.FontStep; size *= scene.FontStep {
			if best := r.place(caption, max(size, smallest)); best.cost == 0 {
				return best, true
			}
		}
	}
	return card{}, false
}

// cardBelow returns a card that lies beyond the picture's foot.
func (r *room) cardBelow(caption scene.Caption) card {
	fontSize, _ := r.fontSizes()
	shapes, size := caption.Card(min(float64(r.picture.Dx())/fontSize-1, widestCard))
	width, height := int(size.X*fontSize), int(size.Y*fontSize)
	corner := image.Pt(r.picture.Min.X+(r.picture.Dx()-width)/2, r.picture.Max.Y+int(fontSize/2))
	return card{shapes: shapes, fontSize: fontSize, area: image.Rect(0, 0, width, height).Add(corner)}
}

// cardOverGrid hides some spare cells for the sake of the text, and failing that it has the title alone.
func (r *room) cardOverGrid(versions []scene.Caption) card {
	_, smallest := r.fontSizes()
	title, briefest := versions[len(versions)-1], versions[len(versions)-2]
	if best := r.place(briefest, smallest); best.cost <= mostHidden*spareCellCost*float64(r.cells) {
		return best
	}
	return r.place(title, smallest)
}

// place returns the card that hides the least, and of those the nearest to the grid's foot.
// Its area is empty if none fits into the picture and clear of the other grids.
func (r *room) place(caption scene.Caption, fontSize float64) card {
	gap := int(fontSize / 2)
	best := card{cost: math.Inf(1)}
	for _, strip := range [][2]int{
		{r.grid.Min.X + gap, r.grid.Max.X - gap},
		{r.picture.Min.X, r.picture.Max.X},
		{r.grid.Max.X + gap, r.picture.Max.X},
		{r.picture.Min.X, r.grid.Min.X - r.tabs - gap},
	} {
		left, right := max(strip[0], r.picture.Min.X), min(strip[1], r.picture.Max.X)
		wrapWidth := min(float64(right-left)/fontSize, widestCard)
		shapes, size := caption.Card(wrapWidth)
		width, height := int(size.X*fontSize), int(size.Y*fontSize)
		if width > right-left || wrapWidth < narrowestCard {
			continue
		}
		x := min(max((r.grid.Min.X+r.grid.Max.X-width)/2, left), right-width)
		for _, y := range r.tops(height, gap) {
			area := image.Rect(x, y, x+width, y+height)
			if cost := r.cost(area); cost < best.cost {
				best = card{shapes, fontSize, area, cost}
			}
			if best.cost == 0 {
				return best
			}
		}
	}
	return best
}

// tops returns where a card of some height might start, from just below the grid to a little above it.
func (r *room) tops(height, gap int) (tops []int) {
	lowest := r.picture.Max.Y - height
	if lowest < r.picture.Min.Y {
		return nil
	}
	reach := 2 * (r.tabs + gap) // past the tabs and a legend
	add := func(y int) { tops = append(tops, min(max(y, r.picture.Min.Y), lowest)) }
	for y := r.grid.Max.Y + gap; y < r.grid.Max.Y+reach; y += gap {
		add(y)
	}
	for y := r.grid.Max.Y; y > r.grid.Min.Y-height-reach; y -= gap {
		add(y)
	}
	return tops
}

func (r *room) cost(area image.Rectangle) (cost float64) {
	for _, o := range r.obstacles {
		if hidden := o.area.Intersect(area); !hidden.Empty() {
			cost += o.cost * float64(hidden.Dx()*hidden.Dy()) / float64(o.area.Dx()*o.area.Dy())
		}
	}
	return cost
}
