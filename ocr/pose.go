package ocr

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// A Pose is how a grid's digits seem to lie: perhaps mirrored, and then turned.
type Pose struct {
	Mirrored bool
	Turns    int     // quarter turns clockwise
	Cost     float64 // how much less likely it is than the likeliest pose, as a natural logarithm
}

// Undo returns the mesh from which the cells are cut upright.
func (p Pose) Undo(mesh geometry.Mesh) geometry.Mesh {
	if mesh = mesh.Turned(p.Turns); p.Mirrored {
		return mesh.Mirrored()
	}
	return mesh
}

// IsUpright reports whether there is nothing to undo.
func (p Pose) IsUpright() bool { return !p.Mirrored && p.Turns == 0 }

// votePoses adds what one cell's scores say against each pose, with some weight.
func votePoses(costs *[poses]float64, scores []float64, weight float64) {
	const strayVote = 0.01 // keeps one cell from ruling a pose out
	total := logSum(scores...)
	for pose, score := range scores {
		costs[pose] -= weight * math.Log(math.Exp(score-total)+strayVote)
	}
}

func rankPoses(costs [poses]float64) (ranked []Pose) {
	for pose, cost := range costs {
		ranked = append(ranked, Pose{Mirrored: pose >= poses/2, Turns: pose % (poses / 2), Cost: cost - slices.Min(costs[:])})
	}
	slices.SortStableFunc(ranked, func(a, b Pose) int { return cmp.Compare(a.Cost, b.Cost) })
	return ranked
}
