package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/evidence"
	"github.com/sudokuscan/sudokuscan/internal/settle"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// mostShots bounds the readings of one grid that are kept.
	mostShots = 8
	// claritySpread is the loss of clarity, in digits, that makes a shot count e times less.
	claritySpread = 2
	// secondOpinion is the least weight of all shots together, of which the clearest has 1, for a reading to be relied on.
	// Among the many frames of a video, one may well be sure and wrong.
	secondOpinion = 1.3
)

// A shot is the reading of a grid in one frame.
type shot struct {
	*Grid
	clarity float64   // about how many of its digits and sums are read right
	trust   []float64 // by cell: less where it was hidden, and none once it has changed
}

// shotOf keeps none of the frame itself.
func shotOf(g *Grid, v view) *shot {
	const sureBonus, leastTrust = 3, 1e-4
	s := &shot{Grid: g, trust: v.picture.Visibility(g.Mesh.Scaled(v.Scale()))}
	for c, cell := range g.cells {
		g.cells[c] = vision.Cell{Bare: cell.Bare, Outside: cell.Outside, Ink: cell.Ink}
		s.trust[c] = math.Pow(s.trust[c], 4) + leastTrust
		s.clarity += g.Evidence[c].Clarity()
	}
	for _, signs := range g.layout.Signs {
		if signs.HasSum > 0 && signs.Sum != nil {
			s.clarity += slices.Max(signs.Sum)
		}
	}
	if g.Sure {
		s.clarity += sureBonus
	}
	return s
}

// A pool holds the clearest shots of one grid. The first is the key: the one that stands for them all.
type pool []*shot

func byClarity(a, b *shot) int { return cmp.Compare(a.clarity, b.clarity) }

func (p pool) clarity() float64 { return slices.MaxFunc(p, byClarity).clarity }

// with adds a shot, and drops the least clear of the others if there are too many.
func (p pool) with(s *shot, asKey bool) pool {
	if len(p) == mostShots {
		worst := slices.Index(p, slices.MinFunc(p[1:], byClarity))
		p = slices.Delete(p, worst, worst+1)
	}
	if asKey {
		return slices.Insert(p, 0, s)
	}
	return append(p, s)
}

// forget drops what the shots say about some cells.
func (p pool) forget(cells []int) {
	for _, s := range p {
		for _, c := range cells {
			s.trust[c] = 0
		}
	}
}

// age lowers the shots' clarity, or one that shows digits where there are none would outweigh all later ones.
func (p pool) age() {
	const loss = 0.2 // digits
	for _, s := range p {
		s.clarity -= loss
	}
}

func (p pool) weight(s *shot) float64 { return math.Exp((s.clarity - p.clarity()) / claritySpread) }

func (p pool) hasSecondOpinion() bool {
	total := 0.0
	for _, s := range p {
		total += p.weight(s)
	}
	return total >= secondOpinion
}

// settled returns the key's grid, read from the evidence of all shots.
func (p pool) settled(ctx context.Context) (g *Grid, err error) {
	key := p[0].Grid
	g = new(*key)
	g.Ruling, g.Evidence, g.layout.Signs = settle.Ruling{}, make([]evidence.Cell, len(key.cells)), nil
	for c := range g.Evidence {
		g.Evidence[c] = evidence.Average(ofCell(p, c, func(s *shot) []evidence.Cell { return s.Evidence }))
	}
	if slices.ContainsFunc(p, func(s *shot) bool { return s.layout.Signs == nil }) { // it has been seen to be a plain classic
		g.Rules, g.sums = rules.Classic(), nil
		g.Verdict, err = settle.Grid(ctx, g.Rules, g.Evidence)
		return g, err
	}
	for c := range g.Evidence {
		g.layout.Signs = append(g.layout.Signs, evidence.AverageSigns(ofCell(p, c, func(s *shot) []evidence.Signs { return s.layout.Signs })))
	}
	if err = g.settleOnRules(ctx, key.Rules.Symbols()); g.Rules == nil { // the shots agree on none
		g.Ruling = key.Ruling
		g.Sure = false
	}
	return g, err
}

// ofCell returns what each shot has for one cell, and how much that counts.
func ofCell[T any](p pool, c int, byCell func(*shot) []T) (values []*T, weights []float64) {
	for _, s := range p {
		values, weights = append(values, &byCell(s)[c]), append(weights, p.weight(s)*s.trust[c])
	}
	return values, weights
}
