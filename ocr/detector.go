package ocr

import (
	_ "embed" // for the model
	"math"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

//go:embed models/detector.onnx
var ruleModel []byte

// The outputs of the rule detector for each cell. See training/detector.py.
const (
	regionSides, cageSides, windowSides = 0, 4, 8

	onDiagonal, isForeign, isCaged, hasSum = 12, 13, 14, 15
	hasLarge, isWritten, isNoted           = 16, 17, 18
	sumBox, largeBox, firstPlanPose        = 19, 23, 27
	planOutputs                            = firstPlanPose + poses
)

// A Detection is what the rule detector sees in the plan of a grid, by cell.
type Detection struct {
	Signs []evidence.Signs // without their sums, which ReadTexts reads
	Sums  []evidence.Box
	Large []evidence.DigitBox // for grids of more than nine digits, whose symbols the cell classifier does not know
	Noted []float64           // the probability of pencil marks

	poseCosts [poses]float64
}

// DetectRules has the rule detector look at a plan. The first call loads the model.
func (r *Reader) DetectRules(plan evidence.Plan) (o Detection, err error) {
	if err := load(&r.ruleDetector, ruleModel, 1, 1); err != nil {
		return o, err
	}
	planes, cells := r.ruleDetector.runOnce(plan.Pix, evidence.PlanPlanes, plan.Cells*evidence.PlanCell), plan.Cells*plan.Cells
	for c := range cells {
		var s [planOutputs]float64
		for i := range s {
			s[i] = float64(planes[i*cells+c])
		}
		o.Signs = append(o.Signs, evidence.Signs{
			Region: [4]float64(s[regionSides:]), Cage: [4]float64(s[cageSides:]), Window: [4]float64(s[windowSides:]),
			Diagonal: s[onDiagonal], Foreign: s[isForeign], Caged: s[isCaged], HasSum: s[hasSum],
		})
		o.Sums, o.Noted = append(o.Sums, boxOf(s[sumBox:])), append(o.Noted, chance(s[isNoted]))
		o.Large = append(o.Large, evidence.DigitBox{Present: chance(s[hasLarge]), Handwritten: chance(s[isWritten]), Box: boxOf(s[largeBox:])})
		votePoses(&o.poseCosts, s[firstPlanPose:], chance(math.Max(s[hasSum], s[hasLarge])))
	}
	return o, nil
}

// Poses returns all eight, the likeliest first, as the rule detector and the cell classifier see them together.
func (o *Detection) Poses(s Classified) []Pose {
	costs := o.poseCosts
	for pose, cost := range s.poseCosts {
		costs[pose] += cost
	}
	return rankPoses(costs)
}
