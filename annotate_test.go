package sudokuscan_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

// The measures of a blank page, in pixels. They are those of Game.Print.
const pageSide, pageMargin, cellSide = 1200, 60, 120

var everyShow = []sudokuscan.Show{sudokuscan.ShowSolution, sudokuscan.ShowMistakes, sudokuscan.ShowHint}

// finishedGame returns a game that is filled in correctly, with its place on a blank page, and its open cells.
func finishedGame() (game sudokuscan.Game, open []int) {
	const near, far = pageMargin, pageSide - pageMargin
	truth := new(synth.Maker).Make(1, tidy).Games[0]
	mesh, _ := geometry.NewMesh(geometry.Quad{{X: near, Y: near}, {X: far, Y: near}, {X: far, Y: far}, {X: near, Y: far}}, 9)
	for c, digit := range truth.Givens {
		if digit == 0 {
			open = append(open, c)
		}
	}
	place := &sudokuscan.Place{Mesh: mesh, ClueHeight: 0.25}
	return sudokuscan.Game{Rules: rules.Classic(), Givens: truth.Givens, Entries: truth.Solution, Place: place}, open
}

func solvedGame(t *testing.T, game sudokuscan.Game) sudokuscan.Game {
	t.Helper()
	game, err := game.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func onBlankPage(t *testing.T, game sudokuscan.Game, show sudokuscan.Show) *image.RGBA {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, pageSide, pageSide))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	if err := solvedGame(t, game).Draw(t.Context(), img, show); err != nil {
		t.Fatal(err)
	}
	return img
}

func cellArea(cell int) image.Rectangle {
	return image.Rect(0, 0, cellSide, cellSide).Add(image.Pt(pageMargin+cell%9*cellSide, pageMargin+cell/9*cellSide))
}

// extent returns the bounds of the pixels in an area whose colour passes a test.
func extent(img *image.RGBA, area image.Rectangle, test func(color.RGBA) bool) (bounds image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if test(img.RGBAAt(x, y)) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func cellsWith(img *image.RGBA, test func(color.RGBA) bool) (cells []int) {
	for cell := range 81 {
		if !extent(img, cellArea(cell), test).Empty() {
			cells = append(cells, cell)
		}
	}
	return cells
}

func isRed(c color.RGBA) bool   { return c.R > 200 && c.G < 40 }
func isAmber(c color.RGBA) bool { return c.R > 240 && c.G > 150 && c.B < 40 }
func isGreen(c color.RGBA) bool { return int(c.G) > int(max(c.R, c.B))+25 }
func isBlue(c color.RGBA) bool  { return int(c.B) > int(c.R)+100 }
func isBlack(c color.RGBA) bool { return max(c.R, c.G, c.B) < 40 }

func TestMarksSayWhatTheGameSays(t *testing.T) {
	_, open := finishedGame()
	first, second := open[:1], open[1:2]
	for name, test := range map[string]struct {
		empty, wrong, doubted, ringed []int
		tick                          bool
	}{
		"all correct":            {tick: true},
		"unfinished":             {empty: first},
		"a mistake":              {wrong: first, ringed: first},
		"a right digit in doubt": {doubted: first},
		"a wrong digit in doubt": {wrong: first, doubted: first},
		"a mistake and a doubt":  {wrong: first, doubted: second, ringed: first},
	} {
		game, _ := finishedGame()
		for _, c := range test.empty {
			game.Entries[c] = 0
		}
		for _, c := range test.wrong {
			game.Entries[c] = game.Entries[c]%9 + 1
		}
		game.Uncertain = game.Rules.Cells(test.doubted)
		for _, show := range everyShow {
			img := onBlankPage(t, game, show)
			ringed, doubted, tick := cellsWith(img, isRed), cellsWith(img, isAmber), cellsWith(img, isGreen) != nil
			if !slices.Equal(ringed, test.ringed) || !slices.Equal(doubted, test.doubted) || tick != test.tick {
				t.Errorf("%s, show %d: rings on %v, doubts on %v, tick %v", name, show, ringed, doubted, tick)
			}
			captioned := show == sudokuscan.ShowHint && test.empty != nil
			below := image.Rect(0, pageSide-pageMargin, pageSide, pageSide)
			if legend := !extent(img, below, isBlack).Empty(); legend != (test.doubted != nil) && !captioned {
				t.Errorf("%s, show %d: legend %v", name, show, legend)
			}
		}
	}
}

// checkAnswers checks that each open cell has a blue digit in its middle, of a height in cells.
func checkAnswers(t *testing.T, img *image.RGBA, game sudokuscan.Game, height float64) {
	t.Helper()
	for cell, given := range game.Givens {
		area := cellArea(cell)
		digit := extent(img, area, isBlue)
		offset := digit.Min.Add(digit.Max).Sub(area.Min.Add(area.Max)).Div(2)
		if given == 0 && (!offset.In(image.Rect(-1, -1, 2, 2)) || math.Abs(float64(digit.Dy())-height*cellSide) > 2) {
			t.Errorf("the answer in cell %d is %d pixels high and %v off the middle", cell, digit.Dy(), offset)
		}
	}
}

func TestAnswersStayReadableBesideTinyClues(t *testing.T) {
	game, _ := finishedGame()
	game.Entries = nil
	checkAnswers(t, onBlankPage(t, game, sudokuscan.ShowSolution), game, 0.45)
}

func TestPrintedAnswersLeaveTheDiagonalsWhole(t *testing.T) {
	diagonal, err := rules.Classic().With(rules.Classic().Diagonals()...)
	if err != nil {
		t.Fatal(err)
	}
	game := solvedGame(t, sudokuscan.Game{Rules: diagonal, Givens: make(rules.Digits, 81)})
	game.Givens = slices.Clone(game.Solution)
	for i := range 9 {
		game.Givens[10*i] = 0
	}
	img, err := solvedGame(t, game).Print(t.Context(), sudokuscan.ShowSolution)
	if err != nil {
		t.Fatal(err)
	}
	checkAnswers(t, img, game, 0.52)
	for i := pageMargin; i < pageSide-pageMargin; i++ {
		if c := img.RGBAAt(i, i); c.R > 200 {
			t.Fatalf("the diagonal is %v at %d", c, i)
		}
	}
}

func flipped(img *image.RGBA) *image.RGBA {
	mirror := image.NewRGBA(img.Rect)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			mirror.SetRGBA(img.Rect.Dx()-1-x, y, img.RGBAAt(x, y))
		}
	}
	return mirror
}

func TestAMirroredPlaceMirrorsEveryMark(t *testing.T) {
	const rounding = 16 // of 255, on an anti-aliased edge
	finished, open := finishedGame()
	underWay, _ := finishedGame()
	underWay.Entries[open[0]], underWay.Entries[open[1]] = 0, underWay.Entries[open[1]]%9+1
	underWay.Uncertain = underWay.Rules.Cells(open[2:3])
	for _, game := range []sudokuscan.Game{finished, underWay} {
		want := flipped(onBlankPage(t, game, sudokuscan.ShowSolution))
		game.Place.Mesh = game.Place.Mesh.Mirrored()
		for i, got := range onBlankPage(t, game, sudokuscan.ShowSolution).Pix {
			if max(got, want.Pix[i])-min(got, want.Pix[i]) > rounding {
				t.Fatalf("pixel %d,%d has %d, want %d", i/4%pageSide, i/4/pageSide, got, want.Pix[i])
			}
		}
	}
}
