package ocr

import (
	"cmp"
	_ "embed" // for the model
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/vision"
)

//go:embed models/marks.onnx
var marksModel []byte

// The mark reader answers for each spot of a cut-out, in one plane for each output. See training/marks.py.
const (
	spotsAcross = evidence.NotesSide / 4
	spots       = spotsAcross * spotsAcross
	spotSize    = evidence.Span / spotsAcross // in cells

	spotClasses = evidence.MarkDigits + 2 // nothing, the marks, and a digit of a cage's sum
	spotOutputs = spotClasses + 2         // and the way to that digit's middle
)

const (
	// faintestDetection is the least probability of a mark for which a spot is heard.
	faintestDetection = 0.01
	// sameMark, in cells, separates two spots that point at one mark from two that point at neighbours in a tight run.
	sameMark = 0.06
)

// ReadMarks returns, for each of some cells without a large digit, all that may be a pencil mark.
func (r *Reader) ReadMarks(cells []*vision.Cell) (marks [][]evidence.Mark, err error) {
	cutouts := make([][]uint8, len(cells))
	for i, cell := range cells {
		cutout := cell.NotesCutout()
		cutouts[i] = cutout[:]
	}
	all, err := r.marks.RunEach(cutouts, image.Pt(evidence.NotesSide, evidence.NotesSide))
	for _, planes := range all {
		marks = append(marks, merge(detections(planes)))
	}
	return marks, err
}

// detections returns the mark that each spot sees, the surest first.
func detections(planes []float64) (seen []evidence.Mark) {
	for spot := range spots {
		var scores [spotOutputs]float64
		for i := range scores {
			scores[i] = planes[i*spots+spot]
		}
		shapes, offset := scores[1:][:evidence.MarkDigits], scores[spotClasses:]
		anyShape := stats.LogSum(shapes...)
		mark := evidence.Mark{
			X:       (float64(spot%spotsAcross)+0.5+offset[0])*spotSize - evidence.Span/2,
			Y:       (float64(spot/spotsAcross)+0.5+offset[1])*spotSize - evidence.Span/2,
			Present: math.Exp(anyShape - stats.LogSum(scores[:spotClasses]...)),
		}
		if mark.Present < faintestDetection {
			continue
		}
		for i, score := range shapes {
			mark.Shape[i] = math.Exp(score - anyShape)
		}
		seen = append(seen, mark)
	}
	slices.SortStableFunc(seen, func(a, b evidence.Mark) int { return cmp.Compare(b.Present, a.Present) })
	return seen
}

// merge makes one mark of the detections that point at one place. It has the place
// and the presence of the surest, and the mean of their shapes.
func merge(seen []evidence.Mark) (marks []evidence.Mark) {
	var weights []float64
	for _, s := range seen {
		i := slices.IndexFunc(marks, func(m evidence.Mark) bool { return math.Hypot(m.X-s.X, m.Y-s.Y) < sameMark })
		if i < 0 {
			marks, weights = append(marks, s), append(weights, s.Present)
			continue
		}
		weights[i] += s.Present
		for digit, shape := range s.Shape {
			marks[i].Shape[digit] += (shape - marks[i].Shape[digit]) * s.Present / weights[i]
		}
	}
	return marks
}
