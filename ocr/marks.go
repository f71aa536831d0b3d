package ocr

import (
	_ "embed"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

//go:embed models/marks.onnx
var marksModel []byte

// A MarkReading is what the mark reader sees of thermos, dots and the like. Its slices are by cell.
type MarkReading struct {
	Marks        []evidence.Marks
	HasSymbol    []float64 // the log odds of a large one
	OutsideClues int
}

// ReadMarks looks at the plan of a grid with one more cell on every side. See training/marks.py for the network's outputs.
func (r *Reader) ReadMarks(plan evidence.Plan) (seen MarkReading, err error) {
	side, places := plan.Cells*evidence.PlanCell, plan.Cells*plan.Cells
	planes, err := r.marks.Run(plan.Pix, image.Pt(side, side))
	if err != nil {
		return seen, err
	}
	for place := range places {
		output := place - places
		next := func() float64 { output += places; return float64(planes[output]) }
		var m evidence.Marks
		for _, scores := range m.Scores() {
			for class := range scores {
				scores[class] = next()
			}
		}
		at, isClue, hasSymbol := image.Pt(place%plan.Cells, place/plan.Cells), next() > 0, next()
		if at.In(image.Rect(0, 0, plan.Cells, plan.Cells).Inset(1)) {
			for way, ends := range evidence.LinkEnds {
				m.Tints[way] = plan.TintAlong(at.Add(ends[0]), at.Add(ends[1]))
			}
			m.Fill, m.Fills = plan.Fill(place), plan.FillsBeside(place)
			seen.Marks, seen.HasSymbol = append(seen.Marks, m), append(seen.HasSymbol, hasSymbol)
		} else if isClue {
			seen.OutsideClues++
		}
	}
	return seen, nil
}
