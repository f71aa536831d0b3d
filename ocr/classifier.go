package ocr

import (
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/vision"
)

// The outputs of the cell classifier, after those of an opinion. See training/classifier.py.
const (
	poses     = 8
	firstPose = opinionScores
	firstBox  = firstPose + poses
	boxUnit   = 0.125 // cells
)

// Classified holds the first look at a grid's cells, which costs a small part of reading them.
type Classified struct {
	// Poses holds all eight, the likeliest first.
	Poses []Pose

	cells      []vision.Cell
	opinions   []opinion
	digitBoxes []evidence.DigitBox
	poseCosts  [poses]float64
}

// Classify has the cell classifier look at each cell that is not bare.
func (r *Reader) Classify(cells []vision.Cell) Classified {
	s := Classified{cells: cells, opinions: make([]opinion, len(cells)), digitBoxes: make([]evidence.DigitBox, len(cells))}
	var inked []int
	var cutouts [][]uint8
	for c := range cells {
		if !cells[c].Bare {
			inked, cutouts = append(inked, c), append(cutouts, cells[c].Pix[:])
		}
	}
	for i, scores := range r.cellClassifier.run(cutouts) {
		c := inked[i]
		o := opinionOf(scores)
		s.opinions[c], s.digitBoxes[c] = o, evidence.DigitBox{Present: chance(o.presence()), Handwritten: chance(o.hand), Box: boxOf(scores[firstBox:])}
		votePoses(&s.poseCosts, scores[firstPose:firstBox], s.digitBoxes[c].Present)
	}
	s.Poses = rankPoses(s.poseCosts)
	return s
}

// Digits returns how many cells seem to hold a large digit.
func (s Classified) Digits() (n int) {
	for _, g := range s.digitBoxes {
		if g.Present > 0.5 {
			n++
		}
	}
	return n
}

func boxOf(scores []float64) evidence.Box {
	return evidence.Box{X: boxUnit * scores[0], Y: boxUnit * scores[1], Width: boxUnit * scores[2], Height: boxUnit * scores[3]}
}
