package sudokuscan_test

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"iter"
	"math"
	"slices"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

var (
	firstClip = flag.Uint64("clip", 0, "the seed of the first made clip")
	swaps     = flag.Int("pages", 3, "the number of made pages that change in front of the camera")
	eachKind  = flag.Int("kinds", 1, "the number of made clips of each kind of Sudoku")
)

var vga = image.Pt(640, 480)

// cleanPage is a picture to film.
func cleanPage(seed uint64, r synth.Recipe) *synth.Picture {
	r.CellSize, r.Margin = 56, 1.5
	return new(new(synth.Maker).Make(seed, r))
}

// A tally counts what a Tracker made of the frames of a made clip.
type tally struct {
	frames, solved, tracked int
	first                   int     // the frame that was solved first, from 1
	inPlace                 int     // the solved frames whose digits are all within a tenth of a cell of their places
	gaps                    int     // how often the answer went
	worst                   float64 // the furthest that a digit was from its place, in cells
	last                    sudokuscan.Sighting
}

func (n tally) String() string {
	return fmt.Sprintf("%d of %d frames solved, from frame %d, with %d gaps; %d tracked and %d in place", n.solved, n.frames, n.first, n.gaps, n.tracked, n.inPlace)
}

// worstMiss returns how far the middle of a blank cell is from its true place at most, in cells.
func worstMiss(g *sudokuscan.Game, want geometry.Mesh) (worst float64) {
	for c, digit := range g.Read() {
		if digit != 0 {
			continue
		}
		x, y := float64(c%want.Size())+0.5, float64(c/want.Size())+0.5
		at, truth := g.Place.Mesh.At(x, y), want.At(x, y)
		worst = max(worst, math.Hypot(at.X-truth.X, at.Y-truth.Y)/want.CellSize())
	}
	return worst
}

// watch fails on any frame that shows a wrong solution, or one that has slipped.
func watch(tb testing.TB, tracker *sudokuscan.Tracker, clip iter.Seq2[*image.RGBA, geometry.Mesh], solution rules.Digits) (n tally) {
	tb.Helper()
	for frame, mesh := range clip {
		seen, err := tracker.Track(tb.Context(), frame)
		if err != nil {
			tb.Fatal(err)
		}
		if n.frames++; seen.Game == nil && n.last.Game != nil {
			n.gaps++
		}
		if n.last = seen; (seen.Game == nil) == (seen.Tip == "") {
			tb.Errorf("frame %d has the tip %q, and the game %v", n.frames, seen.Tip, seen.Game)
		}
		if seen.Game == nil {
			continue
		}
		if n.solved++; n.first == 0 {
			n.first = n.frames
		}
		if seen.Tracked {
			n.tracked++
		}
		miss := worstMiss(seen.Game, mesh)
		switch n.worst = max(n.worst, miss); {
		case seen.Game.Status != sudokuscan.Solved || !slices.Equal(seen.Game.Solution, solution):
			tb.Errorf("frame %d is %s as %v, want %v", n.frames, seen.Game.Status, seen.Game.Solution, solution)
		case miss > 0.75:
			tb.Errorf("frame %d has slipped by %.2f cells", n.frames, miss)
		case miss <= 0.1:
			n.inPlace++
		}
	}
	return n
}

// handHeld films clips of classics on paper and on screens, some of them under way, in which the camera sways and turns.
func handHeld(tb testing.TB, clips, frames int, damage synth.Damage, wear float64) (sum tally, unsolved int) {
	tb.Helper()
	scanner := newScanner(tb)
	for i := range clips {
		seed := *firstClip + uint64(i)
		page := cleanPage(seed, synth.Recipe{Medium: synth.Medium(max(i%5-2, 0)), Entries: float64(i%3) * 0.3})
		filming := synth.Filming{Size: vga, Frames: frames, Sway: 0.4 + 0.2*float64(i%4), Spin: float64(i%3-1) * 3, Wear: wear, Damage: damage}
		n := watch(tb, scanner.NewTracker(), page.Film(seed, filming), page.Games[0].Solution)
		if n.inPlace < n.solved || n.gaps > 0 {
			tb.Logf("clip %d: %v", seed, n)
		}
		if n.solved == 0 {
			unsolved++
		}
		sum = tally{sum.frames + n.frames, sum.solved + n.solved, sum.tracked + n.tracked, sum.first + n.first, sum.inPlace + n.inPlace, sum.gaps + n.gaps, max(sum.worst, n.worst), n.last}
	}
	return sum, unsolved
}

func TestTheAnswerSticksToThePaper(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	n, unsolved := handHeld(t, 3, 40, synth.Undamaged, 0.4)
	if unsolved > 0 || n.gaps > 0 || n.solved < n.frames*8/10 || n.tracked < n.solved*8/10 || n.inPlace < n.solved*95/100 {
		t.Errorf("got %v, and %d clips unsolved", n, unsolved)
	}
}

// A corner that is hidden, out of the frame or very faint could drift as the camera turns, or lock on one cell off.
func TestSweepNoPartOfTheAnswerSlips(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	scanner := newScanner(t)
	for seed, c := range map[uint64]struct {
		page    synth.Recipe
		filming synth.Filming
	}{
		212: {synth.Recipe{}, synth.Filming{Size: vga, Frames: 22, Sway: 0.4, Spin: -3, Wear: 1}},
		354: {synth.Recipe{Medium: synth.DarkScreen}, synth.Filming{Size: vga, Frames: 24, Sway: 0.8, Spin: -3, Wear: 0.4, Damage: synth.Thumb}},
		414: {synth.Recipe{Medium: synth.DarkScreen, Entries: 0.6}, synth.Filming{Size: vga, Frames: 16, Sway: 0.8, Spin: 3, Wear: 0.4}},
	} {
		page := cleanPage(seed, c.page)
		if n := watch(t, scanner.NewTracker(), page.Film(seed, c.filming), page.Games[0].Solution); n.last.Game == nil || n.gaps > 0 || n.worst > 0.4 {
			t.Errorf("clip %d: %v, and a digit is %.2f cells off", seed, n, n.worst)
		}
	}
}

func TestSweepAThumbOrGlareDoesNoHarm(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, damage := range []synth.Damage{synth.Thumb, synth.Glare} {
		if n, unsolved := handHeld(t, 2, 24, damage, 0.3); unsolved > 0 || n.gaps > 0 || n.inPlace < n.solved*9/10 {
			t.Errorf("under damage %d: got %v, and %d clips unsolved", damage, n, unsolved)
		}
	}
}

// steady is a short clip from a steady hand. Two with one seed join without a jump.
func steady(page *synth.Picture, frames int) iter.Seq2[*image.RGBA, geometry.Mesh] {
	return page.Film(1, synth.Filming{Size: vga, Frames: frames, Sway: 0.05, Wear: 0.2})
}

// The second puzzle has the very place and print of the first, so only its digits tell them apart.
func TestAnotherPuzzleNeverInheritsTheAnswer(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	scanner := newScanner(t)
	for seed := range uint64(*swaps) {
		page := cleanPage(*firstClip+seed, synth.Recipe{Grids: 2, Medium: synth.Medium(seed % 3), Entries: float64(seed%4) / 4})
		tracker := scanner.NewTracker()
		for i, game := range page.Games {
			if n := watch(t, tracker, steady(alone(page, i), 7), game.Solution); n.last.Game == nil {
				t.Errorf("page %d, puzzle %d: %v", seed, i+1, n)
			}
		}
	}
}

// alone returns a page on which all but one grid is painted over.
func alone(page *synth.Picture, game int) *synth.Picture {
	mesh := page.Games[game].Mesh
	img, kept := image.NewRGBA(page.Image.Rect), boxOf(mesh.Square(-0.5, -0.5, float64(mesh.Size()+1)))
	draw.Draw(img, img.Rect, image.NewUniform(page.Image.At(kept.Min.X, kept.Min.Y)), image.Point{}, draw.Src)
	draw.Draw(img, kept, page.Image, kept.Min, draw.Src)
	return &synth.Picture{Image: img, Games: page.Games[game:]}
}

func boxOf(square geometry.Quad) image.Rectangle {
	return image.Rect(int(square[0].X), int(square[0].Y), int(square[2].X), int(square[2].Y))
}

func TestSweepADigitThatIsWrittenInViewIsChecked(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	scanner, seen := newScanner(t), 0
	for seed := range uint64(*swaps) {
		page := cleanPage(*firstClip+seed, synth.Recipe{Entries: 0.3, Mistake: true})
		game, wrong := page.Games[0], 0
		for game.Entries[wrong] == 0 || game.Entries[wrong] == game.Solution[wrong] {
			wrong++
		}
		cell := game.Rules.Cell(wrong)
		before := alone(page, 0)
		inside := boxOf(game.Mesh.Square(float64(cell.Col)+0.06, float64(cell.Row)+0.06, 0.88))
		draw.Draw(before.Image, inside, image.NewUniform(page.Image.At(inside.Min.X, inside.Min.Y)), image.Point{}, draw.Src)

		tracker := scanner.NewTracker()
		if g := watch(t, tracker, steady(before, 7), game.Solution).last.Game; g == nil {
			t.Fatalf("page %d is not solved", seed)
		} else if len(g.Mistakes) > 0 {
			t.Errorf("page %d has mistakes in %v before the one in %v is written", seed, g.Mistakes, cell)
		}
		after := steady(alone(page, 0), 15)
		got, fresh := watch(t, tracker, after, game.Solution).last.Game, watch(t, scanner.NewTracker(), after, game.Solution).last.Game
		if got == nil || fresh == nil {
			t.Fatalf("page %d is not solved", seed)
		}
		if slices.Contains(fresh.Mistakes, cell) {
			if seen++; !slices.Contains(slices.Concat(got.Mistakes, got.Uncertain), cell) {
				t.Errorf("page %d: the mistake in %v goes unremarked", seed, cell)
			}
		}
	}
	if seen == 0 {
		t.Error("no page's mistake can be read at all")
	}
}

func TestTheAnswerGoesWithTheGridAndComesBackWithIt(t *testing.T) {
	t.Parallel()
	page, tracker := cleanPage(1, synth.Recipe{}), newScanner(t).NewTracker()
	watch(t, tracker, steady(page, 3), page.Games[0].Solution)
	seen, err := tracker.Track(t.Context(), plainFrame(200))
	if err != nil || seen.Game != nil || seen.Place != nil || seen.Tip != sudokuscan.TipAim || tracker.Game().Status != sudokuscan.Solved {
		t.Errorf("without the grid: %+v, %v", seen, err)
	}
	if n := watch(t, tracker, steady(page, 1), page.Games[0].Solution); n.solved != 1 {
		t.Errorf("with the grid again: %v", n)
	}
}

func plainFrame(level uint8) *image.RGBA {
	frame := image.NewRGBA(image.Rectangle{Max: vga})
	draw.Draw(frame, frame.Rect, image.NewUniform(color.Gray{level}), image.Point{}, draw.Src)
	return frame
}

func TestTipsSayWhatWouldHelp(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	scanner := newScanner(t)
	lying := func(cellSize float64, at image.Point) image.Image {
		frame, page := plainFrame(200), new(synth.Maker).Make(1, synth.Recipe{CellSize: cellSize, Margin: 0.5})
		draw.Draw(frame, page.Image.Rect.Add(at), page.Image, image.Point{}, draw.Src)
		return frame
	}
	for want, frame := range map[sudokuscan.Tip]image.Image{
		sudokuscan.TipAim:       plainFrame(200),
		sudokuscan.TipLight:     plainFrame(20),
		sudokuscan.TipCloser:    lying(18, image.Pt(200, 150)),
		sudokuscan.TipWholeGrid: lying(46, image.Pt(100, 140)),
		sudokuscan.TipSteady:    lying(46, image.Pt(100, 10)), // one frame is never enough
	} {
		if seen, err := scanner.NewTracker().Track(t.Context(), frame); err != nil || seen.Tip != want || seen.Game != nil {
			t.Errorf("got %+v and %v, want the tip %q", seen, err, want)
		}
	}
}

func TestAnOpenPuzzleIsNeverShownSolved(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	page := alone(cleanPage(1, synth.Recipe{}), 0)
	mesh := page.Games[0].Mesh
	for c := range 27 { // without the clues of its first three rows, they can change places
		inside := boxOf(mesh.Square(float64(c%9)+0.08, float64(c/9)+0.08, 0.84))
		draw.Draw(page.Image, inside, image.NewUniform(page.Image.At(inside.Min.X, inside.Min.Y)), image.Point{}, draw.Src)
	}
	tracker := newScanner(t).NewTracker()
	if n := watch(t, tracker, steady(page, 45), nil); n.last.Tip != sudokuscan.TipCheck || tracker.Game().Status != sudokuscan.Ambiguous {
		t.Errorf("the last tip is %q, and the game %s", n.last.Tip, tracker.Game().Status)
	}
}

// The diagonals look like 1s in so many cells that the average of some frames has no reading, though each alone has.
func TestAnAnswerThatEveryFrameBearsOutStays(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	if n := closeUp(t, newScanner(t), 1, synth.Variant{Diagonals: true}); n.last.Game == nil || n.gaps > 0 {
		t.Error(n)
	}
}

func closeUp(t *testing.T, scanner *sudokuscan.Scanner, seed uint64, kind synth.Variant) tally {
	t.Helper()
	page := new(synth.Maker).Make(seed, synth.Recipe{Variant: kind, CellSize: 80, Margin: 1})
	clip := page.Film(1, synth.Filming{Size: image.Pt(768, 1024), Frames: 8, Sway: 0.2, Spin: 1, Wear: 0.1})
	return watch(t, scanner.NewTracker(), clip, page.Games[0].Solution)
}

func TestSweepEveryKindIsTracked(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	scanner := newScanner(t)
	for kind, variants := range kinds {
		for i := range *eachKind {
			if n := closeUp(t, scanner, *firstClip+uint64(i), variants[i%len(variants)]); n.last.Game == nil || n.gaps > 0 || n.tracked == 0 {
				t.Errorf("%s %d: %v", kind, i, n)
			}
		}
	}
}
