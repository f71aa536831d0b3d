package ocr

import (
	"cmp"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// The outputs of the scout, after those of an opinion. See training/scout.py.
const (
	poses     = 8
	firstPose = opinionScores
	firstBox  = firstPose + poses
	boxUnit   = 0.125 // cells
)

// A Pose is how a grid's digits seem to lie: perhaps mirrored, and then turned.
type Pose struct {
	Mirrored bool
	Turns    int     // quarter turns clockwise
	Cost     float64 // how much less likely it is than the likeliest pose, as a natural logarithm
}

// Undo returns the mesh from which the cells are cut upright.
func (p Pose) Undo(mesh vision.Mesh) vision.Mesh {
	if mesh = mesh.Turned(p.Turns); p.Mirrored {
		return mesh.Mirrored()
	}
	return mesh
}

// A Survey is the first look at a grid's cells, which costs a small part of reading them.
type Survey struct {
	// Poses holds all eight, the likeliest first.
	Poses []Pose

	cells    []vision.Cell
	opinions []opinion
	glimpses []evidence.Glimpse
}

// Survey has the scout look at each cell that is not bare.
func (r *Reader) Survey(cells []vision.Cell) Survey {
	// strayVote keeps one cell from ruling a pose out.
	const strayVote = 0.01
	s := Survey{cells: cells, opinions: make([]opinion, len(cells)), glimpses: make([]evidence.Glimpse, len(cells))}
	var costs [poses]float64
	var inked []int
	var cutouts [][]uint8
	for c := range cells {
		if !cells[c].Bare {
			inked, cutouts = append(inked, c), append(cutouts, cells[c].Pix[:])
		}
	}
	for i, scores := range r.scout.run(cutouts) {
		c := inked[i]
		o, box := opinionOf(scores), scores[firstBox:]
		s.opinions[c], s.glimpses[c] = o, evidence.Glimpse{
			Present: chance(o.presence()), Handwritten: chance(o.hand),
			Box: evidence.Box{X: boxUnit * box[0], Y: boxUnit * box[1], Width: boxUnit * box[2], Height: boxUnit * box[3]},
		}
		total := logSum(scores[firstPose:firstBox]...)
		for pose, score := range scores[firstPose:firstBox] {
			costs[pose] -= s.glimpses[c].Present * math.Log(math.Exp(score-total)+strayVote)
		}
	}
	for pose, cost := range costs {
		s.Poses = append(s.Poses, Pose{Mirrored: pose >= poses/2, Turns: pose % (poses / 2), Cost: cost - slices.Min(costs[:])})
	}
	slices.SortStableFunc(s.Poses, func(a, b Pose) int { return cmp.Compare(a.Cost, b.Cost) })
	return s
}
