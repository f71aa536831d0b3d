package ocr

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// A Pose is how a grid's digits seem to lie: perhaps mirrored, and then turned.
type Pose struct {
	Mirrored bool
	Turns    int // quarter turns clockwise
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

// poses counts the four turns, and then the same of a mirror image.
const turns, poses = 4, 8

// poseVotes are the log likelihoods of each pose.
type poseVotes [poses]float64

// add takes one cell's scores, with some weight.
func (v *poseVotes) add(scores []float64, weight float64) {
	const strayVote = 0.01 // keeps one cell from ruling a pose out
	total := stats.LogSum(scores...)
	for pose, score := range scores {
		v[pose] += weight * math.Log(math.Exp(score-total)+strayVote)
	}
}

func looksMirrored(scores []float64) bool {
	return slices.Max(scores[turns:]) > slices.Max(scores[:turns])
}

// winner allows for most pictures being upright, and few mirrored.
func (v poseVotes) winner() Pose {
	const upright, unmirrored = 5, 10 // log odds. A shaken camera makes digits look mirrored
	v[0] += upright
	for pose := range turns {
		v[pose] += unmirrored
	}
	best := slices.Index(v[:], slices.Max(v[:]))
	return Pose{Mirrored: best >= turns, Turns: best % turns}
}

// PoseOf returns how a grid lies, as the look and the cell classifier see it together. In a Killer the look goes much by
// the corner in which the sums stand, which varies, and the cell classifier may have nothing to go by. So unless the two
// agree, the sums are read each way up, as a function cuts them out.
func (r *Reader) PoseOf(l Look, s Classified, cutSum func(c, turns int) evidence.TextCut) (Pose, error) {
	const forLegibility, ifMirrored, mostForEither = 22, 0.6, 8 // log odds; a legibility, unread; log odds
	var cuts [turns][]*evidence.TextCut
	for c := range l.Signs {
		for turn := 0; turn < turns && l.Signs[c].HasSum > 1 && l.votes.winner() != s.votes.winner(); turn++ {
			cuts[turn] = append(cuts[turn], new(cutSum(c, turn)))
		}
	}
	var votes poseVotes
	for pose := range votes {
		byLook, byCells, legibility := l.votes[pose]-slices.Max(l.votes[:]), s.votes[pose]-slices.Max(s.votes[:]), ifMirrored
		if cuts[0] != nil {
			if byLook = max(byLook, -mostForEither); s.votes.winner().Mirrored { // its only digits may be those that show through the page
				byCells = max(byCells, -mostForEither)
			}
			if pose < turns {
				var err error
				if legibility, err = r.Legibility(cuts[pose]); err != nil {
					return Pose{}, err
				}
			}
		}
		votes[pose] = byLook + byCells + forLegibility*legibility
	}
	return votes.winner(), nil
}
