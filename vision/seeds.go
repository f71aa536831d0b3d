package vision

import (
	"cmp"
	"encoding/binary"
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

// The making of seeds, in pixels of the copy that is searched.
const (
	// neighbourhood is wider than any line, and narrower than a shadow.
	neighbourhood = 15
	// lineContrast, in grey levels, separates a faint line from smoothed noise.
	lineContrast = 3
	// smallestSeed is the area of the smallest cell whose digit could be read in a larger copy.
	smallestSeed = 60
	// mostOutlines bounds the work on a picture of thousands of boxes.
	mostOutlines = 1200
	// largeSeeds are tried early though they have no neighbours, as a whole grid has none.
	largeSeeds = 6
)

// A seed is a four-sided outline that may be a cell, a box or a whole grid.
type seed struct {
	geometry.Quad
	promise int // as a rule, how many like outlines lie beside it
}

// lineMask marks what is darker than its surroundings, or lighter. The caller closes it.
func (l level) lineMask(light bool) gocv.Mat {
	grey := view(l.Rect, gocv.MatTypeCV8U, l.Pix)
	defer grey.Close()
	smooth, mask := gocv.NewMat(), gocv.NewMat()
	defer smooth.Close()
	gocv.GaussianBlur(grey, &smooth, image.Pt(3, 3), 0, 0, gocv.BorderReplicate)
	if light {
		gocv.BitwiseNot(smooth, &smooth)
	}
	gocv.AdaptiveThreshold(smooth, &mask, 255, gocv.AdaptiveThresholdMean, gocv.ThresholdBinaryInv, neighbourhood, lineContrast)
	return mask
}

// outlines returns the four-sided and the round outlines of dark or of light lines.
func (l level) outlines(light bool) (quads []geometry.Quad, discs []disc) {
	mask := l.lineMask(light)
	defer mask.Close()
	contours := gocv.FindContours(mask, gocv.RetrievalList, gocv.ChainApproxSimple)
	defer contours.Close()
	for i := range contours.Size() {
		contour := contours.At(i)
		area := gocv.ContourArea(contour)
		if area < smallestSeed {
			continue
		}
		box := gocv.BoundingRect(contour)
		if q, ok := quadOf(hullOf(contour), box, area); ok {
			quads = append(quads, q.Scaled(1/l.scale))
		}
		if isRound(box, area) && len(discs) < mostOutlines {
			discs = append(discs, disc{geometry.QuadOfBox(box).Centre().Times(1 / l.scale), float64(box.Dx()) / l.scale})
		}
	}
	return quads, discs
}

// seedsOf returns the seeds that outlines make, the most promising first.
func seedsOf(quads []geometry.Quad) []seed {
	slices.SortStableFunc(quads, func(a, b geometry.Quad) int { return cmp.Compare(b.Area(), a.Area()) })
	quads = quads[:min(len(quads), mostOutlines)]
	seeds := make([]seed, len(quads))
	for i, q := range quads {
		if seeds[i] = seedAmong(q, quads); i < largeSeeds {
			seeds[i].promise = max(seeds[i].promise, 2)
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.promise, a.promise) })
	return seeds
}

// quadOf returns the four corners of an outline, if it has them.
func quadOf(hull []geometry.Point, box image.Rectangle, area float64) (geometry.Quad, bool) {
	// A digit that touches a line takes area away, and rounded corners add some.
	const leastFill, mostFill = 0.8, 1.35
	if q := quadAround(hull); q.Plausible() && area > leastFill*q.Area() && area < mostFill*q.Area() {
		return q, true
	}
	// In an app without a border, the lines between the boxes make a # that spans the grid.
	const leastSpan, squareness = 100, 1.1
	shorter, longer := float64(min(box.Dx(), box.Dy())), float64(max(box.Dx(), box.Dy()))
	return geometry.QuadOfBox(box), shorter > leastSpan && longer < squareness*shorter
}

// hullOf returns the corners of an outline's convex hull. Fetching a point costs
// calls into C, and the hull has few however ragged the outline is.
func hullOf(contour gocv.PointVector) []geometry.Point {
	hull := gocv.NewMat()
	defer hull.Close()
	gocv.ConvexHull(contour, &hull, false, true)
	coordinates := hull.ToBytes() // x and y of each point, in 32 bits
	points := make([]geometry.Point, len(coordinates)/8)
	for i := range points {
		x, y := binary.NativeEndian.Uint32(coordinates[8*i:]), binary.NativeEndian.Uint32(coordinates[8*i+4:])
		points[i] = geometry.Pt(float64(x)+0.5, float64(y)+0.5)
	}
	return points
}

// quadAround returns the ends of an outline's longest diagonal, and the points farthest from it.
func quadAround(outline []geometry.Point) geometry.Quad {
	farthest := func(measure func(geometry.Point) float64) (best geometry.Point) {
		most := math.Inf(-1)
		for _, p := range outline {
			if m := measure(p); m > most {
				best, most = p, m
			}
		}
		return best
	}
	from := func(origin geometry.Point) geometry.Point {
		return farthest(func(p geometry.Point) float64 { return p.Minus(origin).Dot(p.Minus(origin)) })
	}
	c := from(outline[0])
	a := from(c)
	diagonal := c.Minus(a)
	b := farthest(func(p geometry.Point) float64 { return p.Cross(diagonal) })
	d := farthest(diagonal.Cross)
	return geometry.Quad{a, b, c, d}
}

// seedAmong counts q's neighbours, and widens q to meet them halfway. An
// outline is smaller than its cell by the width of a line or a gap.
func seedAmong(q geometry.Quad, all []geometry.Quad) seed {
	const (
		alike             = 1.5  // the ratio of areas
		askew             = 0.25 // sideways, in outlines
		nearest, farthest = 0.9, 1.5
	)
	centre, area := q.Centre(), q.Area()
	right, down := q.At(1, 0.5).Minus(q.At(0, 0.5)), q.At(0.5, 1).Minus(q.At(0.5, 0))
	s, pitch := seed{}, 0.0
	for _, other := range all {
		if a := other.Area(); a > alike*area || area > alike*a {
			continue
		}
		step := other.Centre().Minus(centre)
		u, v := math.Abs(step.Cross(down)/right.Cross(down)), math.Abs(step.Cross(right)/right.Cross(down))
		if far := max(u, v); min(u, v) < askew && far > nearest && far < farthest {
			s.promise, pitch = s.promise+1, pitch+far
		}
	}
	widening := 1.0
	if s.promise > 0 {
		widening = pitch / float64(s.promise)
	}
	for i, corner := range q {
		s.Quad[i] = geometry.Mix(centre, corner, widening)
	}
	return s
}
