package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// mostShots bounds the readings of one grid that are kept.
	mostShots = 8
	// claritySpread is the loss of clarity, in digits, that makes a frame count e times less.
	claritySpread = 2
	// secondOpinion is the least weight of all frames together, of which the clearest has 1, for a reading to be relied on.
	// Among the many frames of a video, one may well be sure and wrong.
	secondOpinion = 1.3
)

// A frameReading is the reading of a grid in one frame.
type frameReading struct {
	*GridReading
	clarity float64   // about how many of its digits and sums are read right
	trust   []float64 // by cell: less where it was hidden, and none once it has changed
}

// shotOf keeps none of the frame itself.
func shotOf(g *GridReading, v view) *frameReading {
	const sureBonus, leastTrust = 3, 1e-4
	s, visibility := &frameReading{GridReading: g}, v.picture.Visibility(g.Mesh.Scaled(v.Scale()))
	for c, cell := range g.cells {
		g.cells[c] = vision.Cell{Bare: cell.Bare, Outside: cell.Outside, Ink: cell.Ink}
		s.trust = append(s.trust, math.Pow(visibility[g.square(c)], 4)+leastTrust)
		s.clarity += g.Evidence[c].Clarity()
	}
	for _, signs := range g.seen.Signs {
		if signs.HasSum > 0 && signs.Sum != nil {
			s.clarity += slices.Max(signs.Sum)
		}
	}
	if g.Sure {
		s.clarity += sureBonus
	}
	return s
}

// bestFrames hold the clearest frames of one grid. The first is the key: the one that stands for them all.
type bestFrames []*frameReading

func byClarity(a, b *frameReading) int { return cmp.Compare(a.clarity, b.clarity) }

func (p bestFrames) clarity() float64 { return slices.MaxFunc(p, byClarity).clarity }

// with adds a frame, and drops the least clear of the others if there are too many.
func (p bestFrames) with(s *frameReading, asKey bool) bestFrames {
	if len(p) == mostShots {
		worst := slices.Index(p, slices.MinFunc(p[1:], byClarity))
		p = slices.Delete(p, worst, worst+1)
	}
	if asKey {
		return slices.Insert(p, 0, s)
	}
	return append(p, s)
}

// forget drops what the frames say about some cells.
func (p bestFrames) forget(cells []int) {
	for _, s := range p {
		for _, c := range cells {
			s.trust[c] = 0
		}
	}
}

// age lowers the frames' clarity, or one that shows digits where there are none would outweigh all later ones.
func (p bestFrames) age() {
	const loss = 0.2 // digits
	for _, s := range p {
		s.clarity -= loss
	}
}

func (p bestFrames) weight(s *frameReading) float64 {
	return math.Exp((s.clarity - p.clarity()) / claritySpread)
}

func (p bestFrames) hasSecondOpinion() bool {
	total := 0.0
	for _, s := range p {
		total += p.weight(s)
	}
	return total >= secondOpinion
}

// settled returns the key's grid, read from the evidence of all frames.
func (p bestFrames) settled(ctx context.Context) (g *GridReading, err error) {
	key := p[0].GridReading
	g = new(*key)
	g.Verdict, g.Evidence, g.seen.Signs = settle.Verdict{}, make([]evidence.Cell, len(key.cells)), nil
	for c := range g.Evidence {
		g.Evidence[c] = evidence.Average(ofCell(p, c, func(s *frameReading) []evidence.Cell { return s.Evidence }))
	}
	for c := range key.seen.Signs {
		g.seen.Signs = append(g.seen.Signs, evidence.AverageSigns(ofCell(p, c, func(s *frameReading) []evidence.Signs { return s.seen.Signs })))
	}
	if marked := slices.DeleteFunc(slices.Clone(p), func(s *frameReading) bool { return s.seen.Marks == nil }); key.seen.Marks != nil {
		marks := make([]evidence.Marks, len(key.cells))
		for c := range marks {
			marks[c] = evidence.AverageMarks(ofCell(marked, c, func(s *frameReading) []evidence.Marks { return s.seen.Marks }))
		}
		g.seen = g.seen.WithMarks(marks)
	}
	if err = g.settle(ctx); g.Rules == nil { // the frames agree on none
		g.Verdict = key.Verdict
		g.Sure, g.Firm = false, false
	}
	return g, err
}

// ofCell returns what each frame has for one cell, and how much that counts.
func ofCell[T any](p bestFrames, c int, byCell func(*frameReading) []T) (values []*T, weights []float64) {
	for _, s := range p {
		values, weights = append(values, &byCell(s)[c]), append(weights, p.weight(s)*s.trust[c])
	}
	return values, weights
}
