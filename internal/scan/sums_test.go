package scan

import (
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

func TestASumInDoubtCountsByHowWellItReads(t *testing.T) {
	plain, scrawl := evidence.Number{0, 0.999, 0.001}, evidence.Number{0.3, 0.4, 0.3}
	signs := []evidence.Signs{{HasSum: 5, Sum: plain}, {HasSum: 5, Sum: plain}, {HasSum: -1, Sum: plain}, {HasSum: 1, Sum: scrawl}}
	if weighByLegibility(signs, []int{0, 1, 2, 3}); signs[2].HasSum < 0 || signs[3].HasSum > 0 {
		t.Errorf("a plain number has the log odds %v, and a piece of a line %v", signs[2].HasSum, signs[3].HasSum)
	}
}
