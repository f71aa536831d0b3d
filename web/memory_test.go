package web

import (
	"os"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

func TestSweepPhonesLargestHEICsFitTheDefaultMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("decodes 50 megapixels several times")
	}
	s := start(t, Config{})
	others := s.runner.Memory.Pixels.Lease() // the photo must leave room for other requests
	if err := others.Grow(64 << 20); err != nil {
		t.Fatal(err)
	}
	_, solved := labels("newspaper")
	for _, size := range []string{"8064x6048", "8160x6144"} {
		t.Run(size, func(t *testing.T) {
			photo := string(must(os.ReadFile("../internal/picture/testdata/photo-" + size + ".heic")))
			photo += strings.Repeat("\x00", 16<<20) // as many bytes as a detailed photo has
			do(s.raw(solvePath, photo)).want(t, 200, solved.String())
			do(accepting(job.JPEGType, s.raw(solvePath, photo))).want(t, 200, "JFIF")
		})
	}
}
