package ocr

import (
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/vision"
)

//go:embed models/classifier.onnx
var cellModel []byte

// The outputs of the cell classifier. See training/classifier.py.
const (
	isBlank, firstDigit, isClutter, isByHand = 0, 1, 10, 11
	firstCellPose                            = 12
	firstBox                                 = firstCellPose + poses
)

// Classified holds the first look at a grid's cells, which costs a small part of reading them.
type Classified struct {
	opinions   []opinion
	digitBoxes []evidence.DigitBox
	votes      poseVotes
}

// Classify has the cell classifier look at each cell that is not bare.
func (r *Reader) Classify(cells []vision.Cell, l Look) (Classified, error) {
	s := Classified{opinions: make([]opinion, len(cells)), digitBoxes: make([]evidence.DigitBox, len(cells))}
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
		o := opinion{digit: [digits]float64(scores[firstDigit:]), hand: scores[isByHand], clutter: stats.Chance(scores[isClutter] - scores[isBlank])}
		o.presence = stats.LogSum(o.digit[:]...) - stats.LogSum(scores[isBlank], scores[isClutter])
		s.opinions[c], s.digitBoxes[c] = o, evidence.DigitBox{Present: stats.Chance(o.presence), Handwritten: stats.Chance(o.hand), Box: boxOf(scores[firstBox:])}
	}
	bold := s.boldContrast(cells)
	for i, c := range inked {
		boldness := min(2*evidence.Ink(cells[c].Ink).Contrast()/bold, 1)
		if byPose := all[i][firstCellPose:firstBox]; !l.Faint[c] || !looksMirrored(byPose) { // else it shows through the page
			s.votes.add(byPose, s.digitBoxes[c].Present*math.Pow(boldness, 4))
		}
	}
	return s, err
}

func (s Classified) boldContrast(cells []vision.Cell) float64 {
	var contrasts []float64
	for c := range cells {
		if s.Presence(c) > 0.5 {
			contrasts = append(contrasts, evidence.Ink(cells[c].Ink).Contrast())
		}
	}
	return evidence.BoldContrast(contrasts)
}

// Presence returns the probability of a digit from 1 to 9 in a cell.
func (s Classified) Presence(c int) float64 { return s.digitBoxes[c].Present }

// IsPlainDigit reports whether a cell plainly holds one particular digit from 1 to 9, upright.
func (s Classified) IsPlainDigit(c int) bool {
	const plainly = 0.97
	scores := s.opinions[c].digit[:]
	return s.Presence(c)*math.Exp(slices.Max(scores)-stats.LogSum(scores...)) > plainly
}

// SeesSmallGlyphs reports whether some cell plainly holds other things than a large digit, such as notes.
func (s Classified) SeesSmallGlyphs() bool {
	const plainly = 0.9
	return slices.ContainsFunc(s.opinions, func(o opinion) bool { return o.clutter*stats.Chance(-o.presence) > plainly })
}
