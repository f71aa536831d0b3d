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

func find(t *testing.T, img *image.RGBA) []vision.Lattice {
	t.Helper()
	finder := vision.NewFinder()
	defer finder.Close()
	found, err := finder.Find(t.Context(), vision.NewPicture(img))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// missOfFirst is [miss] for the first lattice in a picture, and infinite if that is no grid of the right size.
func missOfFirst(t *testing.T, img *image.RGBA, want geometry.Mesh) float64 {
	t.Helper()
	if found := find(t, img); len(found) > 0 && found[0].Mesh.Size() == want.Size() {
		return miss(found[0].Mesh, want)
	}
	return math.Inf(1)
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
			if off := missOfFirst(t, pic.Image, pic.Games[0].Mesh); off > 1.0/3 {
				t.Errorf("%s, seed %d: a crossing is %.2f cells off", name, seed, off)
			}
		}
	}
}

func TestMarkedMovesRoughCornersOntoTheLines(t *testing.T) {
	pic := new(synth.Maker).Make(1, synth.Recipe{CellSize: 50, Margin: 1, Wear: 0.4})
	truth := pic.Games[0].Mesh
	rough := geometry.Quad{truth.At(9.1, 8.9), truth.At(-0.15, 0.1), truth.At(0.1, 9.15), truth.At(8.85, -0.1)}
	grid, ok := vision.Marked(rough, 0, find(t, pic.Image))
	if off := miss(grid.Mesh, truth); !ok || off > 0.08 {
		t.Errorf("ok %v, %.2f cells off", ok, off)
	}
	if _, ok := vision.Marked(geometry.Quad{{X: 1, Y: 1}, {X: 2, Y: 2}, {X: 3, Y: 3}, {X: 90, Y: 90}}, 9, nil); ok {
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
		img := image.NewRGBA(bounds)
		found := find(t, img)
		grid, _ := vision.Marked(geometry.Quad{{}, {X: 90}, {X: 90, Y: 90}, {Y: 90}}, 0, found)
		if len(found) > 0 || !vision.NewPicture(img).Cells(grid.Mesh)[40].Bare {
			t.Errorf("%v: found %d grids, or ink", bounds, len(found))
		}
	}
}

func TestFlatPaperGetsAFlatMesh(t *testing.T) {
	for seed := range uint64(5) {
		mesh := find(t, new(synth.Maker).Make(seed, synth.Recipe{CellSize: 40, Margin: 1, Turn: 7, Entries: 0.5}).Image)[0].Mesh
		if off := miss(mesh, geometry.FlatMesh(mesh.Outline(), mesh.Size())); off > 1e-6 {
			t.Errorf("seed %d: the mesh is bent by %.3f cells", seed, off)
		}
	}
}

func TestGridsThatShareABoxAreOneLatticeAndNeighboursAreTwo(t *testing.T) {
	page := func(second geometry.Point) []vision.Lattice {
		return find(t, new(synth.Maker).Make(1, synth.Recipe{CellSize: 30, Margin: 1, Places: []geometry.Point{{}, second}}).Image)
	}
	if found := page(geometry.Pt(6, 6)); len(found) != 1 || !slices.Equal(found[0].Grids, []image.Point{{}, {6, 6}}) || found[0].Mesh.Size() != 15 {
		t.Errorf("grids that overlap give %+v", found)
	}
	if found := page(geometry.Pt(9.4, 0)); len(found) != 2 || found[0].Mesh.Size() != 9 || found[1].Mesh.Size() != 9 {
		t.Errorf("neighbours give %+v", found)
	}
}
