package sudokuscan_test

import (
	"bytes"
	"image/jpeg"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
)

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
			b.ReportMetric(n.worst, "worst-cells")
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
