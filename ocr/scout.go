package ocr

import (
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

// A Survey is the first look at a grid's cells, which costs a small part of reading them.
type Survey struct {
	// Poses holds all eight, the likeliest first.
	Poses []Pose

	cells     []vision.Cell
	opinions  []opinion
	glimpses  []evidence.Glimpse
	poseCosts [poses]float64
}

// Survey has the scout look at each cell that is not bare.
func (r *Reader) Survey(cells []vision.Cell) Survey {
	s := Survey{cells: cells, opinions: make([]opinion, len(cells)), glimpses: make([]evidence.Glimpse, len(cells))}
	var inked []int
	var cutouts [][]uint8
	for c := range cells {
		if !cells[c].Bare {
			inked, cutouts = append(inked, c), append(cutouts, cells[c].Pix[:])
		}
	}
	for i, scores := range r.scout.run(cutouts) {
		c := inked[i]
		o := opinionOf(scores)
		s.opinions[c], s.glimpses[c] = o, evidence.Glimpse{Present: chance(o.presence()), Handwritten: chance(o.hand), Box: boxOf(scores[firstBox:])}
		votePoses(&s.poseCosts, scores[firstPose:firstBox], s.glimpses[c].Present)
	}
	s.Poses = rankPoses(s.poseCosts)
	return s
}

// Digits returns how many cells seem to hold a large digit.
func (s Survey) Digits() (n int) {
	for _, g := range s.glimpses {
		if g.Present > 0.5 {
			n++
		}
	}
	return n
}

func boxOf(scores []float64) evidence.Box {
	return evidence.Box{X: boxUnit * scores[0], Y: boxUnit * scores[1], Width: boxUnit * scores[2], Height: boxUnit * scores[3]}
}
