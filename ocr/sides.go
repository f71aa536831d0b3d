package ocr

import (
	_ "embed"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

//go:embed models/sides.onnx
var sidesModel []byte

// sideCut is the width and height of what the side reader sees, in the pixels of a fine plan. See training/sides.py.
const sideCut = 40

// reconsiderSides adds the side reader's view to the marks between the cells of a grid. The plan has one more cell on every side.
// That network sees a small dot better, and the mark reader knows better what the grid's other dots and lines are like.
func (r *Reader) reconsiderSides(plan evidence.Plan, marks []evidence.Marks) error {
	const ofMarkReader, ofSideReader = 0.7, 0.5 // their weights, fitted on made pictures
	const half = evidence.FinePlanCell / 2
	var cuts [][]uint8
	size := plan.Cells - 2
	for c := range marks {
		corner := image.Pt(c%size+1, c/size+1).Mul(evidence.FinePlanCell)
		cuts = append(cuts, plan.Around(corner.Add(image.Pt(0, half)), sideCut), plan.Around(corner.Add(image.Pt(half, 0)), sideCut))
	}
	all, err := r.sides.RunEach(cuts, image.Pt(sideCut, sideCut))
	for i, scores := range all {
		c, way := i/2, i%2
		side := &marks[c].Sides[way]
		for mark := range side {
			side[mark] = ofMarkReader*side[mark] + ofSideReader*scores[way*len(side)+mark]
		}
	}
	return err
}

func hasSideMark(m evidence.Marks) bool {
	return slices.ContainsFunc(m.Sides[:], func(scores [evidence.SideMarks]float64) bool { return slices.Max(scores[:]) > scores[evidence.NoMark] })
}
