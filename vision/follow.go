package vision

import (
	"image"
	"math"

	"gocv.io/x/gocv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
)

const (
	// searchReach is the most that a grid may move between two pictures, in cells.
	searchReach = 3
	// alignRounds bounds the steps towards a grid.
	alignRounds = 10
	// After a step of less than nearlyThere, in cells, the mesh may bend. One of less than atRest is the last.
	nearlyThere, atRest = 0.1, 0.02
	// chanceLikeness is what two tiles may have in common that show different things.
	chanceLikeness = 0.3
	// fairLikeness separates a tile that is seen again from one that is hidden or out of place.
	fairLikeness = 0.6
	// leastSeen is the share of its tiles that must be seen again for a grid to be there.
	leastSeen = 0.55
	// With more than wellSeen, no part of the mesh can have slipped.
	wellSeen = 0.92
	// someGive is the share of its bend that a mesh loses from one picture to the next, so that a wrong one does not last.
	someGive = 0.2
	// mostBend, in cells, is the most that paper bends from one picture to the next. A mesh that bends more has slipped in part.
	mostBend = 0.3
)

// A Pattern is how a grid looks in one picture. By it the grid is followed through
// the next frames of a video, at a fraction of the cost of finding it.
type Pattern struct {
	shape   geometry.Mesh
	outline *image.Gray // the whole grid, coarsely, to search for
	anchors []anchor    // by crossing, to align
	cells   stamps      // to tell it from another grid with the same lines
}

// Pattern returns that of a grid.
func (p *Picture) Pattern(m geometry.Mesh) *Pattern {
	tiles := p.tiles(m, nil)
	pattern := &Pattern{shape: m, outline: inkMap(p.straighten(m, 0), tileSide(m)), cells: p.stamps(m)}
	for _, tile := range tiles {
		pattern.anchors = append(pattern.anchors, anchorOf(tile, tileSide(m)))
	}
	return pattern
}

// A Match is a pattern as another picture shows it.
type Match struct {
	Mesh geometry.Mesh
	// Changed holds the cells that are in view, and show something else than they did.
	Changed []int
	// Contrast is that of the ink, as a share of what it was. Blur lowers it.
	Contrast float64
}

// Follow looks for a pattern within a few cells of where it was. It reports false
// if the grid is not there, or if there is one with other digits.
func (p *Picture) Follow(pattern *Pattern, was geometry.Mesh) (Match, bool) {
	if len(p.levels) == 0 || len(was) != len(pattern.shape) {
		return Match{}, false
	}
	// A lattice is periodic, so after a sharp turn the first try may lock on one cell off, wholly or in part. The second has the turn right.
	best, bestSeen, from := Match{}, 0.0, was
	for _, give := range []float64{someGive, 1} {
		m, tiles := p.align(pattern, p.seek(pattern, relaxed(from, pattern.shape, give)))
		if !m.Outline().Plausible() && !m.Mirrored().Outline().Plausible() {
			break
		}
		likenesses := pattern.likenesses(tiles)
		isPaper := m.IsWithin(mostBend, relaxed(m, was, 1)) || m.IsWithin(mostBend, relaxed(m, pattern.shape, 1))
		if seen := seenShare(likenesses); seen >= max(leastSeen, bestSeen) && isPaper && p.holds(m.Outline().Centre()) {
			if match, same := pattern.cells.compare(p.stamps(m), leastAtCorners(m, likenesses)); same {
				match.Mesh = m
				best, bestSeen = match, seen
			}
		}
		if from = m; bestSeen > wellSeen {
			break
		}
	}
	return best, best.Mesh != nil
}

// inkMap halves a straightened grid, and keeps only what is finer than a cell. Strong
// edges are clipped, so that a thumb or a shadow counts for no more than a line.
func inkMap(flat *image.Gray, side int) *image.Gray {
	const gain, neutral = 6, 128
	half := halved(flat)
	pixels, surroundings := view(half.Rect, gocv.MatTypeCV8U, half.Pix), gocv.NewMat()
	defer pixels.Close()
	defer surroundings.Close()
	gocv.Blur(pixels, &surroundings, image.Pt(side/2|1, side/2|1))
	gocv.AddWeighted(pixels, gain, surroundings, -gain, neutral, &pixels)
	return half
}

// seek shifts a mesh to where the picture is most like the whole pattern.
func (p *Picture) seek(pattern *Pattern, m geometry.Mesh) geometry.Mesh {
	area := inkMap(p.straighten(m, searchReach), tileSide(m))
	within, sought := view(area.Rect, gocv.MatTypeCV8U, area.Pix), view(pattern.outline.Rect, gocv.MatTypeCV8U, pattern.outline.Pix)
	defer within.Close()
	defer sought.Close()
	scores, noMask := gocv.NewMat(), gocv.NewMat()
	defer scores.Close()
	defer noMask.Close()
	gocv.MatchTemplate(within, sought, &scores, gocv.TmCcoeff, noMask)
	_, _, _, best := gocv.MinMaxLoc(scores)
	perPixel, middle := 2/float64(tileSide(m)), float64(m.Size())/2
	shift := m.At(middle+float64(best.X)*perPixel-searchReach, middle+float64(best.Y)*perPixel-searchReach).Minus(m.At(middle, middle))
	return geometry.MeshOf(m.Size(), func(row, col int) geometry.Point { return m[row][col].Plus(shift) })
}

// align moves a mesh until its tiles lie on the pattern's, and returns them too. It bends the mesh only once it is near.
func (p *Picture) align(pattern *Pattern, m geometry.Mesh) (_ geometry.Mesh, tiles []patch) {
	for range alignRounds {
		tiles = p.tiles(m, tiles)
		before, pulls := m, p.pulls(pattern, m, tiles)
		if m = pulled(m, pulls); m.IsWithin(nearlyThere, before) {
			m = flexed(m, pulls, pattern.shape)
		}
		if m.IsWithin(atRest, before) {
			break
		}
	}
	return m, tiles
}

// pulls returns where each tile shows its crossing to be. One counts for less the
// less it is like the pattern's, and the further it would pull.
func (p *Picture) pulls(pattern *Pattern, m geometry.Mesh, tiles []patch) []pull {
	const usualShift = 0.2 // cells
	pulls := make([]pull, len(tiles))
	for i := range tiles {
		row, col, a := i/len(m), i%len(m), &pattern.anchors[i]
		if likeness := a.likeness(&tiles[i]); likeness > chanceLikeness && p.holds(m[row][col]) {
			shift, trust := a.shiftTo(&tiles[i], likeness), (likeness-chanceLikeness)/(1-chanceLikeness)
			pulls[i] = pull{m.At(float64(col)+shift.X, float64(row)+shift.Y), math.Pow(trust, 4) / (1 + shift.Dot(shift)/(usualShift*usualShift))}
		}
	}
	return pulls
}

func (pattern *Pattern) likenesses(tiles []patch) []float64 {
	likenesses := make([]float64, len(tiles))
	for i := range tiles {
		likenesses[i] = pattern.anchors[i].likeness(&tiles[i])
	}
	return likenesses
}

func seenShare(likenesses []float64) float64 {
	seen := 0
	for _, likeness := range likenesses {
		if likeness > fairLikeness {
			seen++
		}
	}
	return float64(seen) / float64(len(likenesses))
}

// An anchor is a tile of a pattern, prepared for the method of Lucas and Kanade.
type anchor struct {
	patch
	// The dot products of these with a shifted tile give the shift, in cells.
	across, down []float32
}

func anchorOf(tile patch, side int) anchor {
	// Along a lone line no shift can be told. This share of the slopes' energy keeps it near none.
	const stiffening = 0.02
	slopeX, slopeY := slopes(tile.shape, side, image.Pt(1, 0)), slopes(tile.shape, side, image.Pt(0, 1))
	xx, xy, yy := dot(slopeX, slopeX), dot(slopeX, slopeY), dot(slopeY, slopeY)
	extra := stiffening*(xx+yy) + math.SmallestNonzeroFloat32
	xx, yy = xx+extra, yy+extra
	a, scale := anchor{patch: tile}, -1/((xx*yy-xy*xy)*float64(side))
	for i := range slopeX {
		x, y := float64(slopeX[i]), float64(slopeY[i])
		a.across, a.down = append(a.across, float32(scale*(yy*x-xy*y))), append(a.down, float32(scale*(xx*y-xy*x)))
	}
	return a
}

// slopes returns how a shape changes with a step in one direction, apart from what a change of contrast would explain.
func slopes(shape []float32, side int, step image.Point) []float32 {
	slope, offset := make([]float32, len(shape)), step.Y*side+step.X
	for y := step.Y; y < side-step.Y; y++ {
		for x := step.X; x < side-step.X; x++ {
			slope[y*side+x] = (shape[y*side+x+offset] - shape[y*side+x-offset]) / 2
		}
	}
	explained := float32(dot(slope, shape))
	for i := range slope {
		slope[i] -= explained * shape[i]
	}
	return slope
}

// shiftTo returns how far what the anchor shows lies from its place in another tile, in cells.
func (a *anchor) shiftTo(tile *patch, likeness float64) geometry.Point {
	return geometry.Pt(dot(a.across, tile.shape), dot(a.down, tile.shape)).Times(1 / max(likeness, fairLikeness))
}
