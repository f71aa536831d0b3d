package diagram

import (
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

const (
	linkWidth, linkDash    = 0.035, 0.17
	headLength, headSpread = 0.15, 0.45 // the spread is to either side, as a share of the length
	// A link bows, so that it misses the candidates that lie in line with its ends.
	bowShare, leastBow, mostBow = 0.08, 0.16, 0.3 // the share is of its length
)

// arrow joins the nearest candidates of a link's two ends. It has a head if it is long enough for one.
func (s Slots) arrow(link logic.Link) scene.Scene {
	var from, to slot
	shortest := math.Inf(1)
	for _, a := range link.From {
		for _, b := range link.To {
			if length := geometry.Distance(s.of(a).centre, s.of(b).centre); length < shortest {
				from, to, shortest = s.of(a), s.of(b), length
			}
		}
	}
	if shortest == 0 || math.IsInf(shortest, 1) {
		return nil
	}
	bow := min(max(bowShare*shortest, leastBow), mostBow) / shortest
	at := func(t float64) scene.Point { return scene.Beside(from.centre, to.centre, t, 4*t*(1-t)*bow) }
	speed := shortest * math.Hypot(1, 4*bow) // at either end, in cells for all of t
	start, end := markRadius*from.side/speed, 1-markRadius*to.side/speed

	var head scene.Scene
	if neck := end - headLength/speed; neck-start > end-neck {
		corner := func(side float64) scene.Point { return scene.Beside(at(neck), at(end), 0, side*headSpread) }
		head, end = scene.Scene{scene.Fill(scene.Blue, scene.Path{at(end), corner(1), corner(-1)})}, neck
	}
	const pieces = 12
	arc := make(scene.Path, pieces+1)
	for i := range arc {
		arc[i] = at(start + (end-start)*float64(i)/pieces)
	}
	line := scene.Stroke(scene.Blue, linkWidth, arc)
	if !link.Strong {
		line = line.Dashed(linkDash)
	}
	return append(head, line)
}

// band holds together the candidates of one end of a link.
func (s Slots) band(end []logic.Candidate) scene.Scene {
	if len(end) < 2 {
		return nil
	}
	var path scene.Path
	for _, c := range end {
		path = append(path, s.of(c).centre)
	}
	return scene.Scene{bandAlong(path, s.of(end[0]).side)}
}

func bandAlong(path scene.Path, slotSide float64) scene.Shape {
	return scene.Stroke(scene.Blue, 0.4*slotSide, path).Faded(0.7)
}
