package vision

import "math"

// The tracing of a line that is not where a smooth surface has it.
const (
	// straySlack, in cells, is how far a line with two edges may stray: by hand, or into a book's gutter.
	straySlack = 0.3
	// frameSlack is the same for a border that strays outwards, where it may be a frame or the page's edge.
	frameSlack = 0.2
	// crispLine, in cells, separates the width of a border from that of a blurred digit beside it.
	crispLine = 0.18
	// leastMerit separates a streak that is worth a detour from the grain of the paper.
	leastMerit = 0.1
	// bendCost is the merit that a line loses for each squared cell by which its offset changes from side to side.
	bendCost = 10
	// sharpestBend is the most samples by which it can change.
	sharpestBend = 7
)

// trace follows one line of a mesh along all its probes at once. Of all the courses
// within half a cell, it takes the one with the most merit and the fewest bends. Where the
// line is plain it thus decides what belongs to it elsewhere, which no single side can tell.
//
// Outwards is the sign of the offsets that lead out of the grid, or 0 for an inner line.
func (p *Picture) trace(probes []probe, usual, outwards float64) []foundLine {
	// A step is the best course so far that ends at one offset of one probe.
	type step struct {
		streak
		total float64
		from  int // its offset at the probe before, in samples
	}
	steps := make([][2*farReach + 1]step, len(probes))
	var streaks []streak
	for i, at := range probes {
		here := &steps[i]
		streaks = streaks[:0]
		p.eachStreak(at, farReach, func(s streak) { streaks = append(streaks, s) })
		for _, s := range streaks {
			nearest := &here[farReach+int(math.Round(s.offset/profileStep))]
			if gain := s.worth(streaks, usual, outwards) - leastMerit; gain > nearest.total {
				*nearest = step{streak: s, total: gain}
			}
		}
		if i == 0 {
			continue
		}
		for to := range here {
			best := math.Inf(-1)
			for from := max(to-sharpestBend, 0); from <= min(to+sharpestBend, 2*farReach); from++ {
				bend := float64(to-from) * profileStep
				if total := steps[i-1][from].total - bendCost*bend*bend; total > best {
					best, here[to].from = total, from
				}
			}
			here[to].total += best
		}
	}
	last, end := &steps[len(steps)-1], farReach
	for offset := range last {
		if last[offset].total > last[end].total {
			end = offset
		}
	}
	course := make([]foundLine, len(probes))
	for i := len(probes) - 1; i >= 0; i-- {
		course[i], end = p.lineOf(steps[i][end].streak, probes[i]), steps[i][end].from
	}
	return course
}

// worth is the merit of one of the streaks at a probe, less what its place says against it.
func (s streak) worth(all []streak, usual, outwards float64) float64 {
	slack := straySlack
	if s.width == 0 { // the edges of tiles and of highlights lie beside many a line
		slack = lineSlack
	} else if s.offset*outwards > 0 {
		slack = frameSlack
	}
	// A grid ends at the first line on the way out, so what lies beyond one is hardly its border.
	beyond := 0.0
	for _, other := range all {
		if other.width > 0 && other.width < crispLine && (s.offset-other.offset)*outwards > other.width/2 {
			beyond = max(beyond, other.merit(usual)*min(other.strength/s.strength, 1))
		}
	}
	return s.merit(usual) * s.nearness(slack) * (1 - beyond) * (1 - beyond)
}
