package vision

import (
	"cmp"
	"encoding/binary"
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"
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
	Quad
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
func (l level) outlines(light bool) (quads []Quad, discs []disc) {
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
			quads = append(quads, q.scaled(1/l.scale))
		}
		if isRound(box, area) && len(discs) < mostOutlines {
			discs = append(discs, disc{quadOfBox(box).centre().times(1 / l.scale), float64(box.Dx()) / l.scale})
		}
	}
	return quads, discs
}

// seedsOf returns the seeds that outlines make, the most promising first.
func seedsOf(quads []Quad) []seed {
	slices.SortStableFunc(quads, func(a, b Quad) int { return cmp.Compare(b.area(), a.area()) })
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
func quadOf(hull []Point, box image.Rectangle, area float64) (Quad, bool) {
	// A digit that touches a line takes area away, and rounded corners add some.
	const leastFill, mostFill = 0.8, 1.35
	if q := quadAround(hull); q.plausible() && area > leastFill*q.area() && area < mostFill*q.area() {
		return q, true
	}
	// In an app without a border, the lines between the boxes make a # that spans the grid.
	const leastSpan, squareness = 100, 1.1
	shorter, longer := float64(min(box.Dx(), box.Dy())), float64(max(box.Dx(), box.Dy()))
	return quadOfBox(box), shorter > leastSpan && longer < squareness*shorter
}

// hullOf returns the corners of an outline's convex hull. Fetching a point costs
// calls into C, and the hull has few however ragged the outline is.
func hullOf(contour gocv.PointVector) []Point {
	hull := gocv.NewMat()
	defer hull.Close()
	gocv.ConvexHull(contour, &hull, false, true)
	coordinates := hull.ToBytes() // x and y of each point, in 32 bits
	points := make([]Point, len(coordinates)/8)
	for i := range points {
		x, y := binary.NativeEndian.Uint32(coordinates[8*i:]), binary.NativeEndian.Uint32(coordinates[8*i+4:])
		points[i] = Point{float64(x) + 0.5, float64(y) + 0.5}
	}
	return points
}

// quadAround returns the ends of an outline's longest diagonal, and the points farthest from it.
func quadAround(outline []Point) Quad {
	farthest := func(measure func(Point) float64) (best Point) {
		most := math.Inf(-1)
		for _, p := range outline {
			if m := measure(p); m > most {
				best, most = p, m
			}
		}
		return best
	}
	from := func(origin Point) Point {
		return farthest(func(p Point) float64 { return p.minus(origin).dot(p.minus(origin)) })
	}
	c := from(outline[0])
	a := from(c)
	diagonal := c.minus(a)
	b := farthest(func(p Point) float64 { return p.cross(diagonal) })
	d := farthest(diagonal.cross)
	return Quad{a, b, c, d}
}

// seedAmong counts q's neighbours, and widens q to meet them halfway. An
// outline is smaller than its cell by the width of a line or a gap.
func seedAmong(q Quad, all []Quad) seed {
	const (
		alike             = 1.5  // the ratio of areas
		askew             = 0.25 // sideways, in outlines
		nearest, farthest = 0.9, 1.5
	)
	centre, area := q.centre(), q.area()
	right, down := q.at(1, 0.5).minus(q.at(0, 0.5)), q.at(0.5, 1).minus(q.at(0.5, 0))
	s, pitch := seed{}, 0.0
	for _, other := range all {
		if a := other.area(); a > alike*area || area > alike*a {
			continue
		}
		step := other.centre().minus(centre)
		u, v := math.Abs(step.cross(down)/right.cross(down)), math.Abs(step.cross(right)/right.cross(down))
		if far := max(u, v); min(u, v) < askew && far > nearest && far < farthest {
			s.promise, pitch = s.promise+1, pitch+far
		}
	}
	widening := 1.0
	if s.promise > 0 {
		widening = pitch / float64(s.promise)
	}
	for i, corner := range q {
		s.Quad[i] = mix(centre, corner, widening)
	}
	return s
}
