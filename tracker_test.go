package sudokuscan_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"iter"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

var firstClip = flag.Uint64("clip", 0, "the seed of the first made clip")

var vga = image.Pt(640, 480)

// cleanPage is a picture to film.
func cleanPage(seed uint64, r synth.Recipe) *synth.Picture {
	r.CellSize, r.Margin = 56, 1.5
	return new(new(synth.Maker).Make(seed, r))
}

// A tally counts what a Tracker made of the frames of a made clip.
type tally struct {
	frames, solved, tracked int
	first                   int // the frame that was solved first, from 1
	inPlace                 int // the solved frames whose digits are all within a tenth of a cell of their places
	gaps                    int // how often the answer went
	last                    sudokuscan.Sighting
}

func (n tally) String() string {
	return fmt.Sprintf("%d of %d frames solved, from frame %d, with %d gaps; %d tracked and %d in place", n.solved, n.frames, n.first, n.gaps, n.tracked, n.inPlace)
}

// worstMiss returns how far the middle of a blank cell is from its true place at most, in cells.
func worstMiss(g *sudokuscan.Game, want vision.Mesh) (worst float64) {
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
func watch(tb testing.TB, tracker *sudokuscan.Tracker, clip iter.Seq2[*image.RGBA, vision.Mesh], solution rules.Digits) (n tally) {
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
		switch miss := worstMiss(seen.Game, mesh); {
		case seen.Game.Status != sudokuscan.Solved || !slices.Equal(seen.Game.Solution, solution):
			tb.Errorf("frame %d is %s as %v, want %v", n.frames, seen.Game.Status, seen.Game.Solution, solution)
		case miss > 0.5:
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
		sum = tally{sum.frames + n.frames, sum.solved + n.solved, sum.tracked + n.tracked, sum.first + n.first, sum.inPlace + n.inPlace, sum.gaps + n.gaps, n.last}
	}
	return sum, unsolved
}

func TestTheAnswerSticksToThePaper(t *testing.T) {
	t.Parallel()
	n, unsolved := handHeld(t, 4, 30, synth.Undamaged, 0.4)
	if unsolved > 0 || n.gaps > 0 || n.solved < n.frames*8/10 || n.tracked < n.solved*8/10 || n.inPlace < n.solved*95/100 {
		t.Errorf("got %v, and %d clips unsolved", n, unsolved)
	}
}

func TestAThumbOrGlareDoesNoHarm(t *testing.T) {
	t.Parallel()
	for _, damage := range []synth.Damage{synth.Thumb, synth.Glare} {
		if n, unsolved := handHeld(t, 2, 24, damage, 0.3); unsolved > 0 || n.gaps > 0 || n.inPlace < n.solved*9/10 {
			t.Errorf("under damage %d: got %v, and %d clips unsolved", damage, n, unsolved)
		}
	}
}

// BenchmarkMadeClips gives the figures in docs/accuracy.md.
func BenchmarkMadeClips(b *testing.B) {
	const clips, frames = 20, 40
	for _, c := range []struct {
		name   string
		damage synth.Damage
		wear   float64
	}{{"plain", synth.Undamaged, 0.4}, {"poor", synth.Undamaged, 1}, {"thumb", synth.Thumb, 0.4}, {"glare", synth.Glare, 0.4}} {
		b.Run(c.name, func(b *testing.B) {
			n, unsolved := handHeld(b, clips, frames, c.damage, c.wear)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(unsolved), "unsolved")
			b.ReportMetric(float64(n.first)/float64(clips-unsolved), "first-frame")
			b.ReportMetric(float64(n.gaps), "gaps")
			b.ReportMetric(100*float64(n.solved)/float64(n.frames), "%solved")
			b.ReportMetric(100*float64(n.inPlace)/float64(n.solved), "%in-place")
			b.ReportMetric(100*float64(n.tracked)/float64(n.solved), "%tracked")
		})
	}
}

// BenchmarkTrackedFrame compares a tracked frame, its decoding included, with that decoding by libjpeg-turbo.
func BenchmarkTrackedFrame(b *testing.B) {
	const limit = 5
	var files [][]byte
	for frame := range cleanPage(1, synth.Recipe{}).Film(1, synth.Filming{Size: vga, Frames: 100, Sway: 0.7, Spin: 1, Wear: 0.3}) {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, frame, &jpeg.Options{Quality: 80}); err != nil {
			b.Fatal(err)
		}
		files = append(files, file.Bytes())
	}
	scanner := newScanner(b)
	var decoding, whole time.Duration
	tracked := 0
	for b.Loop() {
		tracker := scanner.NewTracker()
		for _, file := range files {
			start := time.Now()
			frame, err := synth.Decode(file)
			decoded := time.Since(start)
			seen, trackErr := tracker.Track(b.Context(), frame)
			if err != nil || trackErr != nil {
				b.Fatal(err, trackErr)
			}
			if seen.Tracked {
				decoding, whole, tracked = decoding+decoded, whole+time.Since(start), tracked+1
			}
		}
	}
	ratio := whole.Seconds() / decoding.Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*whole.Seconds()/float64(tracked), "ms/frame")
	b.ReportMetric(ratio, "decodes/frame")
	if !(ratio <= limit) {
		b.Errorf("a tracked frame costs %.1f times its decoding, want at most %d", ratio, limit)
	}
}
