package main

import (
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/vision"
)

// viewSide is the width and height of the pictures that the finder learns from, in pixels.
const viewSide = 160

// The labels of a spot, in the order of the finder's outputs. See training/finder.py.
const (
	isMiddle = iota
	isInside
	isFiner
	firstMeasure
	spotLabels = firstMeasure + 7
)

// spots hold the labels of a view, row by row.
type spots [viewSide / vision.SpotSide][viewSide / vision.SpotSide][spotLabels]uint8

// addViews keeps some small, bent and worn views of a page, with the labels of their spots.
func (d *dataset) addViews(img *image.RGBA, truth grid) {
	const views, decoyShare = 8, 0.07
	meshes := append(slices.Clone(truth.others), truth.Mesh)
	if !truth.isReal && d.chance.Float64() < decoyShare {
		img, meshes = synth.DecoyPage(d.chance.Uint64(), synth.DecoyKind(d.chance.IntN(4)), 5+d.chance.IntN(11))
	}
	for range views {
		view, seen := synth.View(d.chance.Uint64(), img, meshes, viewSide)
		var labels spots
		if truth.isReal {
			labels.doubtBeyond(seen[0])
		}
		for _, mesh := range seen {
			labels.mark(mesh, view.Rect)
		}
		record := vision.NewPicture(view).Relief(image.Pt(viewSide, viewSide)).Pix
		for _, row := range &labels {
			for _, spot := range row {
				record = append(record, spot[:]...)
			}
		}
		d.write("views.bin", record)
	}
}

// each visits the spots within some pixels of a point.
func (s *spots) each(near geometry.Point, reach float64, visit func(at geometry.Point, labels *[spotLabels]uint8)) {
	for row := max(int((near.Y-reach)/vision.SpotSide), 0); row < min(int((near.Y+reach)/vision.SpotSide)+1, len(s)); row++ {
		for col := max(int((near.X-reach)/vision.SpotSide), 0); col < min(int((near.X+reach)/vision.SpotSide)+1, len(s)); col++ {
			visit(geometry.Pt(float64(col)+0.5, float64(row)+0.5).Times(vision.SpotSide), &s[row][col])
		}
	}
}

// doubtBeyond leaves open what lies more than a cell from a grid.
func (s *spots) doubtBeyond(mesh geometry.Mesh) {
	around := mesh.Square(-1, -1, float64(mesh.Size()+2))
	s.each(geometry.Point{}, viewSide, func(at geometry.Point, labels *[spotLabels]uint8) {
		if !around.Contains(at) {
			labels[isMiddle], labels[isInside], labels[isFiner] = unknown, unknown, unknown
		}
	})
}

// mark labels the spots on a grid's cells.
func (s *spots) mark(mesh geometry.Mesh, picture image.Rectangle) {
	const middle, nearMiddle, inset, slack = 0.33, 0.4, 0.22, 1.2 // in cells, and as a ratio of sizes
	size := float64(mesh.Size())
	for c := range mesh.Size() * mesh.Size() {
		x, y := float64(c%mesh.Size())+0.5, float64(c/mesh.Size())+0.5
		centre, right, down := mesh.At(x, y), mesh.At(x+0.5, y).Minus(mesh.At(x-0.5, y)), mesh.At(x, y+0.5).Minus(mesh.At(x, y-0.5))
		side := math.Sqrt(math.Abs(right.Cross(down)))
		s.each(centre, side, func(at geometry.Point, labels *[spotLabels]uint8) {
			u, v := at.Minus(centre).Cross(down)/right.Cross(down), right.Cross(at.Minus(centre))/right.Cross(down)
			off, depth := max(math.Abs(u), math.Abs(v)), min(x+u, y+v, size-x-u, size-y-v)
			switch {
			case off > 0.52 || !image.Pt(int(at.X), int(at.Y)).In(picture):
			case side < vision.SmallestCell/slack:
				labels[isFiner] = yes
			case side > vision.LargestCell*slack:
			case side < vision.SmallestCell, side > vision.LargestCell:
				labels[isMiddle], labels[isInside], labels[isFiner] = unknown, unknown, unknown
			default:
				labels[isMiddle], labels[isInside] = answer(off < middle), max(labels[isInside], answer(depth > inset))
				if off >= middle && off < nearMiddle {
					labels[isMiddle] = unknown
				}
				if off < nearMiddle {
					copy(labels[firstMeasure:], measures(centre.Minus(at), right, down))
				}
			}
		})
	}
}

// measures describe a cell in a way that does not depend on which of its sides is called the top. See vision/spots.go.
func measures(toCentre, right, down geometry.Point) (bytes []byte) {
	r, d := complex(right.X, right.Y), complex(down.X, down.Y)
	similar, skew := (r-1i*d)/2, (r+1i*d)/2
	side := cmplx.Abs(similar)
	turn, shear := cmplx.Rect(1, 4*cmplx.Phase(similar)), similar*skew/complex(side*side, 0)
	for _, measure := range []float64{toCentre.X / side * 2, toCentre.Y / side * 2, math.Log(side / vision.UsualCell), real(turn), imag(turn), 2 * real(shear), 2 * imag(shear)} {
		bytes = append(bytes, byteOf(measure))
	}
	return bytes
}
