package raster_test

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/diagram"
	"github.com/sudokuscan/sudokuscan/internal/scene/raster"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// meshIn returns a flat grid that fills an area.
func meshIn(area image.Rectangle, size int) geometry.Mesh {
	left, top, right, bottom := float64(area.Min.X), float64(area.Min.Y), float64(area.Max.X), float64(area.Max.Y)
	mesh, _ := geometry.NewMesh(geometry.Quad{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}, size)
	return mesh
}

func sheet(width, height int, paper color.Color) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	fill(img, img.Rect, paper)
	return img
}

// candidates gives some cells of a grid the same digits.
func candidates(r *rules.Rules, cells []int, digits ...uint8) []rules.Set {
	all := make([]rules.Set, r.Len())
	for _, cell := range cells {
		all[cell] = rules.SetOf(digits...)
	}
	return all
}

func paintStep(img *image.RGBA, grid image.Rectangle, d logic.Diagram) {
	step := diagram.Step{Deduction: logic.Deduction{Diagram: d}}
	raster.On(img, meshIn(grid, 9)).Paint(step.Marks(diagram.Slots{Rules: rules.Classic()}))
}

// inRows returns rules of any size, whose regions are its rows.
func inRows(t *testing.T, size int, caged bool) *rules.Rules {
	t.Helper()
	regions := make([]uint8, size*size)
	for i := range regions {
		regions[i] = uint8(i / size)
	}
	r, err := rules.Jigsaw(regions)
	if err == nil && caged {
		r, err = r.With(rules.Constraint{Kind: rules.Cage, Cells: []int{0}, Sum: 1})
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// inked returns the bounds of what differs from the paper within an area.
func inked(img *image.RGBA, area image.Rectangle, paper color.RGBA) (bounds image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if img.RGBAAt(x, y) != paper {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

var white, grey = color.RGBA{255, 255, 255, 255}, color.RGBA{200, 200, 200, 255}

func TestCandidatesOfEverySizeStayApartAndInTheirCell(t *testing.T) {
	const side = 160
	for size := 4; size <= 16; size++ {
		for _, caged := range []bool{false, true} {
			var taken []image.Rectangle
			r := inRows(t, size, caged)
			for digit := 1; digit <= size; digit++ {
				img := sheet(2*side, 2*side, white)
				raster.On(img, meshIn(img.Rect, 2)).Paint(diagram.Slots{Rules: r}.Notes(candidates(r, []int{0}, uint8(digit))))
				got, free := inked(img, img.Rect, white), image.Rect(0, 0, side, side).Inset(side/20)
				if caged {
					free.Min.Y = side * 22 / 100 // below the sum
				}
				if got.Empty() || !got.In(free) || slices.ContainsFunc(taken, got.Overlaps) {
					t.Errorf("size %d, caged %v: %d covers %v, after %v", size, caged, digit, got, taken)
				}
				taken = append(taken, got)
			}
		}
	}
}

func TestCandidatesGrowInASmallPicture(t *testing.T) {
	img := sheet(270, 270, white)
	raster.On(img, meshIn(img.Rect, 9)).Paint(diagram.Slots{Rules: rules.Classic(), CellPixels: 30}.Notes(candidates(rules.Classic(), []int{0}, 1, 2)))
	if got := inked(img, img.Rect, white); got.Dy() < 8 || !got.In(image.Rect(0, 0, 30, 30)) {
		t.Errorf("in a cell of 30 pixels the candidates cover %v", got)
	}
}

func TestRolesDifferWithoutTheirColours(t *testing.T) {
	for _, paper := range []color.RGBA{white, black} {
		var seen []string
		for _, role := range []logic.Role{"", logic.Pattern, logic.FirstColour, logic.SecondColour, logic.Supposed, logic.Removed} {
			img := sheet(360, 360, paper)
			five := logic.Highlight{Candidate: logic.Candidate{Cell: rules.Cell{Row: 1, Col: 1}, Digit: 5}, Role: role}
			paintStep(img, image.Rect(0, 0, 1080, 1080), logic.Diagram{Candidates: candidates(rules.Classic(), []int{10}, 5), Highlights: []logic.Highlight{five}})
			outline := ""
			// From the digit's middle: beside it, at the rim, past the rim, and towards two corners.
			for _, at := range []image.Point{{-13, 0}, {-18, 0}, {-22, 0}, {15, 15}, {15, -15}} {
				outline += strconv.FormatBool(wcagRatio(img.RGBAAt(180+at.X, 180+at.Y), paper) > 1.3) + " "
			}
			if slices.Contains(seen, outline) {
				t.Errorf("on %v, %q has the outline of role %d", paper, role, slices.Index(seen, outline))
			}
			seen = append(seen, outline)
		}
	}
}

func TestAWeakLinkHasGapsAndAStrongOneNone(t *testing.T) {
	for _, dashed := range []bool{false, true} {
		img := sheet(900, 900, white)
		fiveIn := func(cell int) []logic.Candidate {
			return []logic.Candidate{{Cell: rules.Classic().Cell(cell), Digit: 5}}
		}
		link := logic.Link{From: fiveIn(37), To: fiveIn(43), Strong: !dashed}
		paintStep(img, img.Rect, logic.Diagram{Candidates: candidates(rules.Classic(), []int{37, 43}, 5), Links: []logic.Link{link}})
		gaps := 0
		for x := 200; x < 700; x++ {
			if inked(img, image.Rect(x, 400, x+1, 500), white).Empty() {
				gaps++
			}
		}
		if dashed && (gaps < 100 || gaps > 300) || !dashed && gaps > 0 {
			t.Errorf("dashed %v: %d of 500 columns are bare", dashed, gaps)
		}
	}
}

var wordy = scene.Caption{Title: "Step 1 of 5: X-Wing", Text: strings.Repeat("That rules out 3 in r1c3. ", 6)}

func TestACaptionStandsAsItsGridDoes(t *testing.T) {
	grid := image.Rect(300, 300, 750, 750)
	for quarters, side := range []image.Rectangle{
		image.Rect(0, 750, 1050, 1050), image.Rect(0, 0, 300, 1050), image.Rect(0, 0, 1050, 300), image.Rect(750, 0, 1050, 1050),
	} {
		img, mirrored := sheet(1050, 1050, grey), sheet(1050, 1050, grey)
		mesh := meshIn(grid, 9).Turned(quarters)
		raster.Margins(img, []geometry.Mesh{mesh})[0].Caption(wordy, nil, false)
		raster.Margins(mirrored, []geometry.Mesh{mesh.Mirrored()})[0].Caption(wordy, nil, false)
		if card := inked(img, img.Rect, grey); card.Empty() || !card.In(side) || card.Dx() > card.Dy() != (quarters%2 == 0) {
			t.Errorf("after %d quarter turns the card covers %v, want it along %v", quarters, card, side)
		}
		if !slices.Equal(img.Pix, mirrored.Pix) {
			t.Errorf("after %d quarter turns a mirrored grid has another caption", quarters)
		}
	}
}

func TestACaptionSparesOtherGridsAndTheCellsOfItsStep(t *testing.T) {
	upper, lower := image.Rect(0, 0, 450, 450), image.Rect(0, 460, 450, 910)
	for _, row := range []int{0, 8} {
		img := sheet(450, 910, grey)
		margin := raster.Margins(img, []geometry.Mesh{meshIn(upper, 9), meshIn(lower, 9)})[0]
		margin.Number()
		if numbers := inked(img, lower, grey); !numbers.Empty() {
			t.Errorf("the column numbers cover %v of the other grid", numbers)
		}
		fill(img, img.Rect, grey)
		margin.Caption(wordy, []image.Point{{4, row}}, false)
		needed := image.Rect(200, 0, 250, 50).Add(image.Pt(0, 50*row)).Inset(1)
		if card := inked(img, img.Rect, grey); card.Dy() < 40 || card.Overlaps(lower) || card.Overlaps(needed) {
			t.Errorf("with a step in row %d the card covers %v", row+1, card)
		}
	}
}
