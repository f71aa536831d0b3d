package sudokuscan_test

import (
	"flag"
	"image"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/lab/corpus"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

var allVideos = flag.Bool("videos", false, "track every clip of the corpus, and not only a few")

// A video is a real clip, as a file for each frame.
type video struct {
	name     string
	files    []string
	solution rules.Digits
}

func openVideo(t *testing.T, path string) video {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		t.Skip("no ffmpeg on PATH")
	}
	folder := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "ffmpeg", "-v", "error", "-i", path, "-vsync", "passthrough", "-q:v", "3", filepath.Join(folder, "%04d.jpg")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	label, err := os.ReadFile(strings.TrimSuffix(path, ".mp4") + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	digits, _ := rules.ParseDigits(strings.Join(strings.Fields(string(label)), ""))
	game, err := sudokuscan.Game{Rules: rules.Classic(), Givens: digits}.Solve(t.Context())
	if err != nil || game.Status != sudokuscan.Solved {
		t.Fatalf("the label is %s: %v", game.Status, err)
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.jpg"))
	return video{filepath.Base(path), files, game.Solution}
}

func (v video) frames(t *testing.T) iter.Seq2[int, image.Image] {
	t.Helper()
	return func(yield func(int, image.Image) bool) {
		for i, name := range v.files {
			file, _ := os.ReadFile(name) // without it the decoding fails
			frame, err := synth.Decode(file)
			if err != nil {
				t.Fatal(err)
			}
			if !yield(i, frame) {
				return
			}
		}
	}
}

// solvedFrames fails on any frame that shows a wrong solution.
func (v video) solvedFrames(t *testing.T, tracker *sudokuscan.Tracker) (solved []int) {
	t.Helper()
	for i, frame := range v.frames(t) {
		switch seen, err := tracker.Track(t.Context(), frame); {
		case err != nil:
			t.Fatal(err)
		case seen.Game == nil:
		case !slices.Equal(seen.Game.Solution, v.solution) || len(seen.Game.Mistakes) > 0:
			t.Errorf("%s: frame %d shows %v, with mistakes in %v", v.name, i, seen.Game.Solution, seen.Game.Mistakes)
		default:
			solved = append(solved, i)
		}
	}
	if solved == nil {
		t.Fatalf("%s is never solved", v.name)
	}
	return solved
}

// Each clip is tracked alone, and then straight after a solved frame of the clip before.
func TestSweepRealClipsAreSolvedAloneAndJoined(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const mostDelay = 3 // frames, which is under half a second in the slowest clip
	paths, _ := filepath.Glob(filepath.Join(corpus.Path(t, "corpus/video"), "*.mp4"))
	if !*allVideos {
		paths = slices.DeleteFunc(paths, func(path string) bool {
			return !strings.HasSuffix(path, "galaxy2.mp4") && !strings.HasSuffix(path, "sd0.mp4")
		})
	}
	if len(paths) < 2 {
		t.Fatalf("the clips are %v", paths)
	}
	scanner := newScanner(t)
	var before *sudokuscan.Tracker
	for _, path := range paths {
		v := openVideo(t, path)
		alone := v.solvedFrames(t, scanner.NewTracker())
		t.Logf("%s: %d of %d frames are solved, from frame %d", v.name, len(alone), len(v.files), alone[0])
		v.files = v.files[:min(alone[0]+mostDelay+1, len(v.files))]
		if before != nil {
			t.Logf("%s: joined, from frame %d", v.name, v.solvedFrames(t, before)[0])
		}
		before = scanner.NewTracker()
		v.solvedFrames(t, before)
	}
}
