package ocr

import (
	_ "embed"
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

//go:embed models/look.onnx
var lookModel []byte

// The outputs of the look for each cell. See training/look.py.
const (
	regionSides, cageSides, windowSides               = 0, 4, 8
	onDiagonal, isForeign, isCaged, hasSum, isWritten = 12, 13, 14, 15, 16
	sumBox, largeBox                                  = 17, 21
	holdsNothing, holdsDigit, holdsMarks, holdsOther  = 25, 26, 27, 28
	firstPose                                         = 29
	lookOutputs                                       = firstPose + poses

	boxUnit = 0.125 // cells
	// faintestPrint, in the tones of a plan, separates print from what shows through the page.
	faintestPrint = 38
)

// A Look is what one network sees in the plan of a grid: its rules, and what each cell holds. Its slices are by cell.
type Look struct {
	Signs []evidence.Signs // without their sums, which ReadTexts reads
	Sums  []evidence.Box
	Large []evidence.DigitBox // of a digit or of any other large symbol
	Faint []bool              // beside the grid's lines
	Noted []float64           // the probability of pencil marks, if there is no large symbol

	votes poseVotes
}

// Look looks at a whole grid.
func (r *Reader) Look(plan evidence.Plan) (l Look, err error) {
	side, cells := plan.Cells*evidence.PlanCell, plan.Cells*plan.Cells
	planes, err := r.look.Run(plan.Pix, image.Pt(side, side))
	if err != nil {
		return l, err
	}
	for c := range cells {
		var s [lookOutputs]float64
		for i := range s {
			s[i] = float64(planes[i*cells+c])
		}
		large := stats.LogSum(s[holdsDigit], s[holdsOther]) - stats.LogSum(s[holdsNothing], s[holdsMarks])
		l.Faint = append(l.Faint, plan.Contrast(c) < faintestPrint)
		l.Signs = append(l.Signs, signsOf(s[:]))
		l.Sums, l.Noted = append(l.Sums, boxOf(s[sumBox:])), append(l.Noted, stats.Chance(s[holdsMarks]-s[holdsNothing]))
		l.Large = append(l.Large, evidence.DigitBox{Present: stats.Chance(large), Handwritten: stats.Chance(s[isWritten]), Box: boxOf(s[largeBox:])})
		if plan.Cells <= digits { // where the cell classifier knows the symbols better
			large = s[hasSum]
		}
		l.votes.add(s[firstPose:], stats.Chance(math.Max(s[hasSum], large)))
	}
	return l, nil
}

func signsOf(s []float64) evidence.Signs {
	return evidence.Signs{
		Region: [4]float64(s[regionSides:]), Cage: [4]float64(s[cageSides:]), Window: [4]float64(s[windowSides:]),
		Diagonal: s[onDiagonal], Foreign: s[isForeign], Caged: s[isCaged], HasSum: s[hasSum],
	}
}

func boxOf(scores []float64) evidence.Box {
	return evidence.Box{X: boxUnit * scores[0], Y: boxUnit * scores[1], Width: boxUnit * scores[2], Height: boxUnit * scores[3]}
}

// explain takes from a cell's evidence the ink that is no digit, which the other readers cannot know: a part
// of the rules, or the back of the page in a grid that has no digits to compare it with.
func (l *Look) explain(c int, e *evidence.Cell) {
	const leastOdds = 0.01 // that the look may give a digit
	if signs := &l.Signs[c]; max(signs.HasSum, signs.Caged, signs.Diagonal, signs.Foreign) > 0 {
		e.Discount(min(max(math.Exp(stats.LogOdds(l.Large[c].Present)), leastOdds), 1))
	}
	if l.Faint[c] && !e.IsHandwritten() && l.Signs[c].Caged > 0 {
		e.Discount(leastOdds)
	}
}
