package vision

import "math"

// The search for a line around its expected place. All lengths are in cells.
const (
	profileReach = 10    // samples to either side
	profileStep  = 0.034 // between them
	// maxLineWidth separates a heavy line or a gap between tiles from two unrelated edges.
	maxLineWidth = 0.33
	// lineSlack is how far from its expected place a line commonly is.
	lineSlack = 0.13
	// loneEdgeCredit is what a change of shade counts for, beside a thin line with two edges.
	loneEdgeCredit = 0.55
	// linePixels is the width of a cell in the copy in which lines are sought.
	linePixels = 19
)

// A sighting is what was found where one side of one cell should be.
type sighting struct {
	at       Point   // the middle of the line
	normal   Point   // a unit vector across it
	strength float64 // its edges' contrast in grey levels; 0 if there is none
	width    float64 // in cells
	outside  bool    // the place is not in the picture
}

// sight looks for a line near the one from a to b. Across is the step to the
// next parallel line, and usual is the strength of the lattice's other lines.
//
// Any edge that runs the whole way counts, so lines may be dark, light, dotted,
// a gap between tiles or only a change of shade. A digit's strokes end early.
func (p *Picture) sight(a, b, across Point, usual float64) sighting {
	along := b.minus(a)
	s := sighting{at: mix(a, b, 0.5), normal: Point{along.Y, -along.X}.times(1 / along.length())}
	if s.outside = !p.holds(s.at, 0); s.outside {
		return s
	}
	edges := p.levelFor(across.length(), linePixels).edgeProfile(a, b, across)
	var best, bestOffset float64
	consider := func(offset, strength, width, credit float64) {
		// Strength saturates, so that a faint line in the right place beats a bold digit beside it.
		score := credit * strength / (strength + usual)
		if score <= best {
			return
		}
		if score *= math.Exp(-offset * offset / (2 * lineSlack * lineSlack)); score > best {
			best, bestOffset, s.strength, s.width = score, offset, strength, width
		}
	}
	var previous, previousAt float64
	for i := 1; i < len(edges)-1; i++ {
		before, here, after := edges[i-1], edges[i], edges[i+1]
		if here == 0 || here*(here-before) < 0 || here*(here-after) <= 0 {
			continue
		}
		at := (float64(i-profileReach) + (after-before)/(2*(2*here-before-after))) * profileStep
		consider(at, math.Abs(here), 0, loneEdgeCredit)
		if width := at - previousAt; here*previous < 0 && width < maxLineWidth {
			weaker, stronger := min(math.Abs(here), math.Abs(previous)), max(math.Abs(here), math.Abs(previous))
			consider(at-width/2, min(2*weaker, (weaker+stronger)/2), width, 1-width)
		}
		previous, previousAt = here, at
	}
	s.at = s.at.plus(across.times(bestOffset))
	return s
}

// edgeProfile returns, for each offset across the line from a to b, the change
// in brightness on which all its pieces agree.
func (l level) edgeProfile(a, b, across Point) (edges [2*profileReach + 1]float64) {
	const (
		pieces, rowsPerPiece = 4, 3
		end                  = 0.07 // keeps clear of the crossing lines
	)
	var sums [pieces][len(edges)]int64
	step := across.times(profileStep)
	for row := range pieces * rowsPerPiece {
		at := mix(a, b, end+(1-2*end)*float64(row)/(pieces*rowsPerPiece-1)).minus(step.times(profileReach))
		l.addSamples(sums[row/rowsPerPiece][:], at, step)
	}
	for i := 1; i < len(edges)-1; i++ {
		change := func(piece int) int64 { return sums[piece][i+1] - sums[piece][i-1] }
		a, b, c, d := change(0), change(1), change(2), change(3)
		// The least change, if all four have the same direction, and otherwise 0.
		agreed := max(min(a, b, c, d), 0) + min(max(a, b, c, d), 0)
		edges[i] = float64(agreed) * (1.0 / rowsPerPiece / greyLevel)
	}
	return edges
}
