package vision_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/vision"
)

// miss is the farthest that a crossing of got lies from want's, in cells, at the best of the four turns.
func miss(got, want geometry.Mesh) float64 {
	least := math.Inf(1)
	for quarters := range 4 {
		turned, worst := got.Turned(quarters), 0.0
		for row := range want {
			for col, p := range want[row] {
				worst = max(worst, math.Hypot(p.X-turned[row][col].X, p.Y-turned[row][col].Y))
			}
		}
		least = min(least, worst)
	}
	return least / want.CellSize()
}

func TestFindFitsEveryCrossing(t *testing.T) {
	for name, recipe := range map[string]synth.Recipe{
		"bent page":       {CellSize: 45, Margin: 2, Wear: 0.8, Entries: 0.5},
		"turned":          {CellSize: 40, Margin: 1, Wear: 0.4, Turn: 40},
		"small in frame":  {CellSize: 20, Margin: 10, Wear: 0.2},
		"dark theme":      {Medium: synth.DarkScreen, CellSize: 50, Margin: 2, Marks: 0.5},
		"200 pixels wide": {Medium: synth.LightScreen, CellSize: 22, Margin: 1},
		"cropped to edge": {Medium: synth.LightScreen, CellSize: 40},
	} {
		for seed := range uint64(5) {
			pic := new(synth.Maker).Make(seed, recipe)
			found, err := vision.NewPicture(pic.Image).Locate(t.Context(), false, false)
			if err != nil || len(found.Meshes) == 0 {
				t.Errorf("%s, seed %d: found nothing (%v)", name, seed, err)
			} else if off := miss(found.Meshes[0], pic.Games[0].Mesh); off > 0.2 {
				t.Errorf("%s, seed %d: a crossing is %.2f cells off", name, seed, off)
			}
		}
	}
}

func TestFitMovesRoughCornersOntoTheLines(t *testing.T) {
	pic := new(synth.Maker).Make(1, synth.Recipe{CellSize: 50, Margin: 1, Wear: 0.4})
	truth := pic.Games[0].Mesh
	rough := geometry.Quad{truth.At(9.1, 8.9), truth.At(-0.15, 0.1), truth.At(0.1, 9.15), truth.At(8.85, -0.1)}
	grid, ok := vision.NewPicture(pic.Image).FitMesh(rough, 9)
	if off := miss(grid, truth); !ok || off > 0.08 {
		t.Errorf("ok %v, %.2f cells off", ok, off)
	}
	if _, ok := vision.NewPicture(pic.Image).FitMesh(geometry.Quad{{X: 1, Y: 1}, {X: 2, Y: 2}, {X: 3, Y: 3}, {X: 90, Y: 90}}, 9); ok {
		t.Error("four points on a line made a grid")
	}
}

func TestCellsAreDarkOnLightInAnyTheme(t *testing.T) {
	for _, medium := range []synth.Medium{synth.Paper, synth.LightScreen, synth.DarkScreen} {
		pic := new(synth.Maker).Make(2, synth.Recipe{Medium: medium, CellSize: 48, Margin: 1})
		truth := &pic.Games[0]
		for c, cell := range vision.NewPicture(pic.Image).Cells(truth.Mesh) {
			if truth.Givens[c] != 0 && (cell.Bare || cell.Ink.Height < 0.25) {
				t.Errorf("medium %d, cell %d: bare %v, with dark ink %.2f cells high", medium, c, cell.Bare, cell.Ink.Height)
			}
		}
	}
}

func TestAThinFaintStrokeIsNotBare(t *testing.T) {
	pic := new(synth.Maker).Make(1, synth.Recipe{CellSize: 32, Margin: 1})
	truth := &pic.Games[0]
	c := slices.Index(truth.Givens, 0)
	top := truth.Mesh.At(float64(c%9)+0.5, float64(c/9)+0.2)
	for y := range 20 {
		pixel := pic.Image.Pix[pic.Image.PixOffset(int(top.X), int(top.Y)+y):]
		for channel := range 3 {
			pixel[channel] = uint8(int(pixel[channel]) * 78 / 100)
		}
	}
	if vision.NewPicture(pic.Image).Cells(truth.Mesh)[c].Bare {
		t.Error("the cell is called bare")
	}
}

func TestTinyAndOffsetPictures(t *testing.T) {
	for _, bounds := range []image.Rectangle{{}, image.Rect(0, 0, 1, 1), image.Rect(0, 0, 40000, 2), image.Rect(7, 9, 207, 109)} {
		picture := vision.NewPicture(image.NewRGBA(bounds))
		found, err := picture.Locate(t.Context(), true, false)
		grid, _ := picture.FitMesh(geometry.Quad{{}, {X: 90}, {X: 90, Y: 90}, {Y: 90}}, 9)
		if err != nil || len(found.Meshes) > 0 || !picture.Cells(grid)[40].Bare {
			t.Errorf("%v: found %d grids or ink, %v", bounds, len(found.Meshes), err)
		}
	}
}
