package vision

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// The search for a line around its expected place. All lengths are in cells.
const (
	profileStep = 0.034 // between the samples across a line
	// nearReach and farReach are the samples to either side: a third of a cell, and half of one.
	nearReach, farReach = 10, 16
	// maxLineWidth separates a heavy line or a gap between tiles from two unrelated edges.
	maxLineWidth = 0.33
	// lineSlack is how far from its expected place a line commonly is.
	lineSlack = 0.13
	// loneEdgeCredit is what a change of shade counts for, beside a thin line with two edges.
	loneEdgeCredit = 0.55
	// linePixels is the width of a cell in the copy in which lines are sought.
	linePixels = 19
)

// A foundLine is what was found where one side of one cell should be.
type foundLine struct {
	at       geometry.Point // the middle of the line
	normal   geometry.Point // a unit vector across it
	strength float64        // its edges' contrast in grey levels; 0 if there is none
	width    float64        // in cells
	outside  bool           // the place is not in the picture
}

// isLine reports whether a line was seen, among lines of the usual strength.
func (s foundLine) isLine(usual float64) bool {
	return s.strength >= max(faintestLine, faintShare*usual)
}

// weight is how hard the line pulls, up to 1.
func (s foundLine) weight(usual float64) float64 { return s.strength / (s.strength + usual/2) }

// A probe is where a side is expected: from a to b, with the step across to the next parallel line.
type probe struct{ a, b, across geometry.Point }

// probeAt returns where a layout puts a side.
func probeAt(s side, layout func(x, y float64) geometry.Point) probe {
	a, b, across := s.ends()
	middle := geometry.Mix(a, b, 0.5)
	before, after := middle.Minus(across.Times(0.5)), middle.Plus(across.Times(0.5))
	return probe{layout(a.X, a.Y), layout(b.X, b.Y), layout(after.X, after.Y).Minus(layout(before.X, before.Y))}
}

// A streak is an edge, or a pair of opposite edges, that runs the whole length of a probe.
// So lines may be dark, light, dotted, a gap between tiles or only a change of shade.
// A digit's strokes end early.
type streak struct {
	offset   float64 // from the probe, in cells
	strength float64 // in grey levels
	width    float64 // in cells; 0 for a lone edge
}

// merit is how much the streak is like a line, from 0 to 1, beside lines of the usual
// strength. Strength saturates, so that a faint line in the right place beats a bold digit.
func (s streak) merit(usual float64) float64 {
	credit := 1 - s.width
	if s.width == 0 {
		credit = loneEdgeCredit
	}
	return credit * s.strength / (s.strength + usual)
}

// nearness is 1 for a streak on its probe, and falls as a bell curve whose deviation is slack.
func (s streak) nearness(slack float64) float64 {
	return math.Exp(-s.offset * s.offset / (2 * slack * slack))
}

// lineOf places a streak in the picture. The zero streak stands for no line.
func (p *Picture) lineOf(s streak, at probe) foundLine {
	middle, along := geometry.Mix(at.a, at.b, 0.5), at.b.Minus(at.a)
	return foundLine{
		at: middle.Plus(at.across.Times(s.offset)), normal: geometry.Pt(along.Y, -along.X).Times(1 / along.Length()),
		strength: s.strength, width: s.width, outside: !p.holds(middle),
	}
}

// findLine returns the likeliest line near a probe. Usual is the strength of the lattice's other lines.
func (p *Picture) findLine(at probe, usual float64) foundLine {
	var best streak
	bestScore := 0.0
	p.eachStreak(at, nearReach, func(s streak) {
		if merit := s.merit(usual); merit > bestScore {
			if score := merit * s.nearness(lineSlack); score > bestScore {
				best, bestScore = s, score
			}
		}
	})
	return p.lineOf(best, at)
}

// eachStreak visits the streaks within reach samples of a probe, unless it is outside the picture.
func (p *Picture) eachStreak(at probe, reach int, visit func(streak)) {
	if !p.holds(geometry.Mix(at.a, at.b, 0.5)) {
		return
	}
	edges := p.levelFor(at.across.Length(), linePixels).edgeProfile(at, reach)
	var previous, previousOffset float64
	for i := 1; i < 2*reach; i++ {
		before, here, after := edges[i-1], edges[i], edges[i+1]
		if here == 0 || here*(here-before) < 0 || here*(here-after) <= 0 {
			continue
		}
		offset := (float64(i-reach) + (after-before)/(2*(2*here-before-after))) * profileStep
		visit(streak{offset: offset, strength: math.Abs(here)})
		if width := offset - previousOffset; here*previous < 0 && width < maxLineWidth {
			weaker, stronger := min(math.Abs(here), math.Abs(previous)), max(math.Abs(here), math.Abs(previous))
			visit(streak{offset - width/2, min(2*weaker, (weaker+stronger)/2), width})
		}
		previous, previousOffset = here, offset
	}
}

// edgeProfile returns, for each of the 2×reach+1 offsets across a probe, the
// change in brightness on which all its pieces agree.
func (l level) edgeProfile(at probe, reach int) (edges [2*farReach + 1]float64) {
	const (
		pieces, rowsPerPiece = 4, 3
		end                  = 0.07 // keeps clear of the crossing lines
	)
	var sums [pieces][len(edges)]int64
	step := at.across.Times(profileStep)
	for row := range pieces * rowsPerPiece {
		from := geometry.Mix(at.a, at.b, end+(1-2*end)*float64(row)/(pieces*rowsPerPiece-1)).Minus(step.Times(float64(reach)))
		l.addSamples(sums[row/rowsPerPiece][:2*reach+1], from, step)
	}
	for i := 1; i < 2*reach; i++ {
		change := func(piece int) int64 { return sums[piece][i+1] - sums[piece][i-1] }
		a, b, c, d := change(0), change(1), change(2), change(3)
		// The least change, if all four have the same direction, and otherwise 0.
		agreed := max(min(a, b, c, d), 0) + min(max(a, b, c, d), 0)
		edges[i] = float64(agreed) * (1.0 / rowsPerPiece / greyLevel)
	}
	return edges
}
