package sudokuscan

import (
	"context"
	"image"
	"image/draw"
	"strconv"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

const (
	printSide, printMargin = 1200, 60 // pixels
	// The height of the digits, in cells. Those of a Killer leave room for the sums.
	printedDigit, cagedDigit = 0.52, 0.42
)

// Print returns a solved game as a clean grid, black on white, with its
// regions, diagonals, windows and cages.
func (g Game) Print(ctx context.Context, show Show) (*image.RGBA, error) {
	hint, err := g.hintFor(ctx, show)
	if err != nil {
		return nil, err
	}
	return g.printed(show, hint), nil
}

func (g *Game) printed(show Show, hint Suggestion) *image.RGBA {
	const near, far = printMargin, printSide - printMargin
	img := image.NewRGBA(image.Rect(0, 0, printSide, printSide))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	mesh, _ := vision.NewMesh(vision.Quad{{X: near, Y: near}, {X: far, Y: near}, {X: far, Y: far}, {X: near, Y: far}}, g.Rules.Size())
	height := printedDigit
	if g.Rules.OfKind(rules.Cage) != nil {
		height = cagedDigit
	}
	blank := overlay.On(img, mesh)
	for _, window := range g.Rules.OfKind(rules.Window) {
		for _, c := range window.Cells {
			blank.Shade(c)
		}
	}
	// A canvas veils only what the picture held when it was made, so this one veils nothing.
	canvas := overlay.On(img, mesh)
	if g.Rules.OfKind(rules.Diagonal) != nil {
		canvas.Diagonals()
	}
	canvas.Borders(g.Rules.Region, overlay.Clue)
	for c, digit := range g.Read() {
		switch g.Kind(c) {
		case Given:
			canvas.Write(c, g.Rules.Symbol(digit), height, overlay.Clue)
		case Entry:
			canvas.Write(c, g.Rules.Symbol(digit), height, overlay.Pencil)
		}
	}
	g.annotate(canvas, height, show, hint)
	for _, cage := range g.Rules.OfKind(rules.Cage) {
		canvas.Cage(cage.Cells, strconv.Itoa(cage.Sum))
	}
	return img
}
