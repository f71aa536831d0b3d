package ocr

import (
	_ "embed"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/vision"
)

//go:embed models/classifier.onnx
var cellModel []byte

// The outputs of the cell classifier, after those of an opinion. See training/classifier.py.
const (
	firstCellPose = opinionScores
	firstBox      = firstCellPose + poses
)

// Classified holds the first look at a grid's cells, which costs a small part of reading them.
type Classified struct {
	cells      []vision.Cell
	opinions   []opinion
	digitBoxes []evidence.DigitBox
	votes      poseVotes
}

// Classify has the cell classifier look at each cell that is not bare.
func (r *Reader) Classify(cells []vision.Cell) (Classified, error) {
	s := Classified{cells: cells, opinions: make([]opinion, len(cells)), digitBoxes: make([]evidence.DigitBox, len(cells))}
	var inked []int
	var cutouts [][]uint8
	for c := range cells {
		if !cells[c].Bare {
			inked, cutouts = append(inked, c), append(cutouts, cells[c].Pix[:])
		}
	}
	all, err := r.cellClassifier.RunEach(cutouts, image.Pt(evidence.Side, evidence.Side))
	for i, scores := range all {
		c := inked[i]
		o := opinionOf(scores)
		s.opinions[c], s.digitBoxes[c] = o, evidence.DigitBox{Present: stats.Chance(o.presence()), Handwritten: stats.Chance(o.hand), Box: boxOf(scores[firstBox:])}
		s.votes.add(scores[firstCellPose:firstBox], s.digitBoxes[c].Present)
	}
	return s, err
}

// Presence returns the probability of a digit from 1 to 9 in a cell.
func (s Classified) Presence(c int) float64 { return s.digitBoxes[c].Present }
