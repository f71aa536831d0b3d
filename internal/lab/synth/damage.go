package synth

import (
	"image"
	"image/draw"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// Damage is something that may make part of a puzzle illegible.
type Damage int

// The kinds of damage. Each comes in a random strength.
const (
	Undamaged Damage = iota
	Blur
	Glare
	Thumb
	Crop
)

func (p *Picture) damage(d dice, kind Damage) {
	grid, side := p.Games[0].Mesh, float64(p.Games[0].Mesh.Size())
	photo := sheet{img: p.Image, cell: grid.CellSize()}
	at := grid.At(d.between(0, side), d.between(0, side))
	x, y := at.X/photo.cell, at.Y/photo.cell
	switch kind {
	case Undamaged:
	case Blur:
		p.Image = blurred(p.Image, photo.cell*d.between(0.04, 0.17))
	case Glare:
		photo.smudge(x, y, d.between(1.5, 4.5), grey(255), d.between(1, 3))
	case Thumb:
		sin, cos := math.Sincos(d.between(0, 7))
		radius, skin := d.between(0.6, 1.3), colour{225, 170, 140}.towards(colour{90, 55, 40}, d.Float64())
		photo.shape(x, y, 14, skin, func(dx, dy float64) float64 {
			along, across := min(dx*cos+dy*sin, 0), dy*cos-dx*sin
			return (radius - math.Sqrt(along*along+across*across)) * 12
		})
	case Crop:
		p.crop(d)
	}
}

// crop cuts up to two cells off one side of the first grid.
func (p *Picture) crop(d dice) {
	grid, depth, keep := p.Games[0].Mesh, d.between(0.1, 2), p.Image.Rect
	side := float64(grid.Size())
	switch d.IntN(4) {
	case 0:
		keep.Min.X = int(grid.At(depth, side/2).X)
	case 1:
		keep.Max.X = int(grid.At(side-depth, side/2).X)
	case 2:
		keep.Min.Y = int(grid.At(side/2, depth).Y)
	default:
		keep.Max.Y = int(grid.At(side/2, side-depth).Y)
	}
	p.cropTo(keep)
}

func (p *Picture) cropTo(keep image.Rectangle) {
	cropped := image.NewRGBA(image.Rectangle{Max: keep.Size()})
	draw.Draw(cropped, cropped.Rect, p.Image, keep.Min, draw.Src)
	p.Image = cropped
	p.movePoints(func(at geometry.Point) geometry.Point {
		return geometry.Point{X: at.X - float64(keep.Min.X), Y: at.Y - float64(keep.Min.Y)}
	})
}
