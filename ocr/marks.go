package ocr

import (
	_ "embed"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

//go:embed models/marks.onnx
var marksModel []byte

// A MarkReading is what the mark reader sees of thermos, dots and the like, and of the digits among them. Its slices are by cell.
type MarkReading struct {
	Marks        []evidence.Marks // without their colours
	Signs        []evidence.Signs // without their sums
	Cells        []evidence.Cell  // their likelihoods and hands alone
	OutsideClues int
}

// ReadMarks looks at the fine plan of a grid with one more cell on every side. See training/marks.py for the network's outputs.
func (r *Reader) ReadMarks(plan evidence.Plan) (seen MarkReading, err error) {
	const notes, other = digits + 1, digits + 2 // what a cell holds, after nothing and the digits
	side, places := plan.Cells*evidence.FinePlanCell, plan.Cells*plan.Cells
	planes, err := r.marks.Run(plan.Pix, image.Pt(side, side))
	if err != nil {
		return seen, err
	}
	for place := range places {
		var marks evidence.Marks
		var holds [other + 1]float64
		var flags [isWritten + 1]float64 // as the look has them
		output := place
		for _, scores := range append(marks.Scores(), holds[:], flags[:]) {
			for class := range scores {
				scores[class], output = float64(planes[output]), output+places
			}
		}
		if image.Pt(place%plan.Cells, place/plan.Cells).In(image.Rect(0, 0, plan.Cells, plan.Cells).Inset(1)) {
			stats.Softmax(holds[:], holds[:], 1)
			cell := evidence.Cell{Other: holds[other], Handwritten: stats.Chance(flags[isWritten])}
			copy(cell.Likelihood[:], holds[:notes])
			cell.Likelihood[0] += holds[notes] + holds[other]
			seen.Marks, seen.Signs, seen.Cells = append(seen.Marks, marks), append(seen.Signs, signsOf(flags[:])), append(seen.Cells, cell)
		} else if isClue := planes[output] > 0; isClue {
			seen.OutsideClues++
		}
	}
	if slices.ContainsFunc(seen.Marks, hasSideMark) {
		err = r.reconsiderSides(plan, seen.Marks)
	}
	return seen, err
}
