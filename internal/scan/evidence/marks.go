package evidence

import (
	"image"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// A Badge is what is drawn around the middle of a cell.
type Badge uint8

// The badges. A Disc is also a thermo's bulb, and a Ring an arrow's.
const (
	NoBadge Badge = iota
	Disc
	Ring
	Square
	OtherBadge
	Badges
)

// A SideMark is what stands on the side between a cell and the one before it, to its left or above.
type SideMark uint8

// The marks on a side. A bar counts as a HollowDot.
const (
	NoMark SideMark = iota
	HollowDot
	FilledDot
	LetterV
	LetterX
	PointsOn   // a chevron, so that the cell before is the greater
	PointsBack // the reverse
	OtherMark
	SideMarks
)

// A Link is what runs from the middle of one cell to that of another.
type Link uint8

// The links.
const (
	NoLink Link = iota
	Stroke      // of a thermo, or of a plain line
	Shaft       // of an arrow
	Links
)

// LinkEnds are the two ends of each of a cell's links, as columns and rows from it: across
// its left side, across its top, and both ways across its top left corner.
var LinkEnds = [4][2]image.Point{{{-1, 0}, {}}, {{0, -1}, {}}, {{-1, -1}, {}}, {{-1, 0}, {0, -1}}}

// Marks are what one cell shows of thermos, dots and the like. Each array has a score for each class, which is its log probability but for a constant.
type Marks struct {
	Badge [Badges]float64
	Sides [2][SideMarks]float64 // the left and the top
	Links [len(LinkEnds)][Links]float64

	Tints [len(LinkEnds)]Tint    // along each link
	Fill  [PlanPlanes]float64    // see [Plan.FillInCorners]
	Fills [4][PlanPlanes]float64 // see [Plan.FillsBeside]
}

// Colour gives the marks of cell c their tints and fills.
func (m *Marks) Colour(plan Plan, c int) {
	at := image.Pt(c%plan.Cells, c/plan.Cells)
	for way, ends := range LinkEnds {
		if from, to := at.Add(ends[0]), at.Add(ends[1]); min(from.X, from.Y, to.X, to.Y) >= 0 {
			m.Tints[way] = plan.TintAlong(from, to)
		}
	}
	m.Fill, m.Fills = plan.FillInCorners(c), plan.FillsBeside(c)
}

// AverageMarks is [Average] for a cell's marks. The colours are those of the first reading.
func AverageMarks(readings []*Marks, weights []float64) (mean Marks) {
	mean = Marks{Tints: readings[0].Tints, Fill: readings[0].Fill, Fills: readings[0].Fills}
	total, means := stats.Sum(weights), mean.Scores()
	for i, m := range readings {
		for k, scores := range m.Scores() {
			for class, score := range scores {
				means[k][class] += weights[i] / total * score
			}
		}
	}
	return mean
}

// Scores returns the arrays of scores in the order of the fields.
func (m *Marks) Scores() [][]float64 {
	return [][]float64{m.Badge[:], m.Sides[0][:], m.Sides[1][:], m.Links[0][:], m.Links[1][:], m.Links[2][:], m.Links[3][:]}
}
