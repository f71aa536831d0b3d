package vision

import (
	"context"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/ocr/textline"
)

// This file is the 9×9 view of the package.

// A Grid is the [Mesh] of a 9×9 grid.
type Grid [10][10]Point

// Mesh returns a view of g that shares its points.
func (g *Grid) Mesh() Mesh {
	m := make(Mesh, len(g))
	for row := range m {
		m[row] = g[row][:]
	}
	return m
}

func gridOf(m Mesh) (g Grid) {
	for row := range m {
		g[row] = [10]Point(m[row])
	}
	return g
}

func gridsOf(meshes []Mesh) (grids []Grid) {
	for _, m := range meshes {
		grids = append(grids, gridOf(m))
	}
	return grids
}

// NewGrid is [NewMesh] for 9×9 cells.
func NewGrid(corners Quad) (Grid, bool) {
	m, ok := NewMesh(corners, 9)
	return gridOf(m), ok
}

// At is [Mesh.At].
func (g *Grid) At(x, y float64) Point { return g.Mesh().At(x, y) }

// Square is [Mesh.Square]. Square(0, 0, 9) is the whole grid.
func (g *Grid) Square(x, y, side float64) Quad { return g.Mesh().Square(x, y, side) }

// CellSize is [Mesh.CellSize].
func (g *Grid) CellSize() float64 { return g.Mesh().CellSize() }

// Scaled is [Mesh.Scaled].
func (g *Grid) Scaled(k float64) Grid { return gridOf(g.Mesh().Scaled(k)) }

// Turned is [Mesh.Turned].
func (g *Grid) Turned(quarters int) Grid { return gridOf(g.Mesh().Turned(quarters)) }

// Overlaps is [Mesh.Overlaps].
func (g *Grid) Overlaps(other *Grid) bool { return g.Mesh().Overlaps(other.Mesh()) }

// Coincides is [Mesh.Coincides].
func (g *Grid) Coincides(other *Grid) bool { return g.Mesh().Coincides(other.Mesh()) }

// ReadingOrder is [Mesh.Compare].
func ReadingOrder(a, b *Grid) int { return a.Mesh().Compare(b.Mesh()) }

// Findings are the 9×9 grids of [Located], whose fields have the same meaning.
type Findings struct {
	Grids       []Grid
	Guesses     []Grid
	Other       image.Point
	OtherCutOff bool
	Partial     bool
}

// Find is [Picture.Locate] for 9×9 grids.
func (p *Picture) Find(ctx context.Context, thorough bool) (Findings, error) {
	found, err := p.Locate(ctx, thorough, false)
	return Findings{gridsOf(found.Meshes), gridsOf(found.Guesses), found.Other, found.OtherCutOff, found.Partial}, err
}

// Fit is [Picture.FitMesh] for 9×9 cells.
func (p *Picture) Fit(corners Quad) (Grid, bool) {
	m, ok := p.FitMesh(corners, 9)
	return gridOf(m), ok
}

// Cut is [Picture.Cells] for a 9×9 grid.
func (p *Picture) Cut(g *Grid) *[81]Cell { return (*[81]Cell)(p.Cells(g.Mesh())) }

// TextLine sets cells side by side like a line of print, in places of equal
// width.
func TextLine(cells []*Cell) *image.Gray {
	closeUps := make([]*evidence.CloseUp, len(cells))
	for i, cell := range cells {
		const whole = 0.8 // of a cell, which holds any digit
		closeUps[i] = new(cell.CloseUp(evidence.Box{Width: whole, Height: whole}))
	}
	return textline.Of(closeUps)
}
