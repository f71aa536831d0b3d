package vision

import (
	"image"
	"maps"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file makes out grids that share cells, as those of a Samurai do.

// boxSide is that of their boxes, in cells.
const boxSide = 3

// overlap returns the grids that the cells make, and whether those are so plain that no other explanation is needed. It has no mesh if they make none.
func (p *piece) overlap(seen coverage, in *Picture) (site geometry.Site, isPlain bool) {
	const plainMisfit = 0.2 // of the cells
	if min(p.bounds.Dx(), p.bounds.Dy()) < usualGrid+boxSide-1 {
		return site, false
	}
	boxes, misfit := seen.boxes()
	whole, grids := layoutOf(boxes)
	if grids == nil {
		boxes = p.withoutGhosts(boxes, in)
		if whole, grids = layoutOf(boxes); grids == nil {
			return site, false
		}
	}
	if seen.showsOneMoreBox(whole, boxes) {
		return site, false
	}
	span := max(whole.Dx(), whole.Dy())
	site = geometry.Site{Mesh: p.mesh(image.Rect(0, 0, span, span).Add(whole.Min), in), Grids: rules.Points(grids)}
	return site.On(site.Mesh.Levelled()), misfit < plainMisfit*float64(len(boxes)*boxSide*boxSide)
}

// showsOneMoreBox reports whether some boxes fill a block but for one, of which cells show too, as beside a thumb.
func (seen coverage) showsOneMoreBox(block image.Rectangle, boxes []image.Rectangle) bool {
	rest, lacking := 0.0, 0
	for y := block.Min.Y; y < block.Max.Y; y += boxSide {
		for x := block.Min.X; x < block.Max.X; x += boxSide {
			if box := image.Rect(x, y, x+boxSide, y+boxSide); !slices.Contains(boxes, box) {
				rest, _ = seen.count(box)
				lacking++
			}
		}
	}
	return lacking == 1 && rest > 1
}

// layoutOf returns the overlapping grids that have all of some boxes but for a stray, and the block around them.
func layoutOf(boxes []image.Rectangle) (whole image.Rectangle, grids []rules.Cell) {
	const mostStray = 1
	inGrids := inWholeGrids(boxes)
	for _, box := range inGrids {
		whole = whole.Union(box)
	}
	var cells []rules.Cell
	for y := range whole.Dy() {
		for x := range whole.Dx() {
			if slices.ContainsFunc(inGrids, whole.Min.Add(image.Pt(x, y)).In) {
				cells = append(cells, rules.CellAt(image.Pt(x, y)))
			}
		}
	}
	grids, ok := rules.GridsCovering(cells, usualGrid)
	if !ok || len(grids) > rules.MaxGrids || max(whole.Dx(), whole.Dy()) > rules.MaxSpan || len(boxes) > len(inGrids)+mostStray || len(cells) == whole.Dx()*whole.Dy() || len(cells) == len(grids)*usualGrid*usualGrid {
		return whole, nil
	}
	return whole, grids
}

// withoutGhosts leaves out the boxes whose lines are far fainter than most: those of a spreadsheet, or of the back of the page.
func (p *piece) withoutGhosts(boxes []image.Rectangle, in *Picture) []image.Rectangle {
	const side, reach, ghostShare = 8, 0.2, 0.45 // pixels; cells
	contrasts := map[image.Rectangle]float64{}
	for _, box := range boxes {
		contrasts[box] = math.Inf(1)
		for _, crossing := range geometry.QuadOfBox(box.Inset(1)) {
			var pix [side * side]uint8
			x, y := crossing.X, crossing.Y
			frame := geometry.Quad{p.at(x-reach, y-reach), p.at(x+reach, y-reach), p.at(x+reach, y+reach), p.at(x-reach, y+reach)}
			in.levelFor(geometry.Distance(frame[0], frame[1]), side).cut(frame, pix[:], side)
			contrasts[box] = min(contrasts[box], 1-float64(slices.Min(pix[:]))/(float64(slices.Max(pix[:]))+1))
		}
	}
	usual := stats.Median(slices.Collect(maps.Values(contrasts)))
	return slices.DeleteFunc(boxes, func(box image.Rectangle) bool { return contrasts[box] < ghostShare*usual })
}

// boxes divides the cells into boxes, in the way that leaves the fewest of them stray or missing, and returns that number too.
func (seen coverage) boxes() (best []image.Rectangle, least float64) {
	least = math.Inf(1)
	for shift := range boxSide * boxSide {
		var boxes []image.Rectangle
		misfit := 0.0
		for y := seen.bounds.Min.Y + shift/boxSide; y < seen.bounds.Max.Y; y += boxSide {
			for x := seen.bounds.Min.X + shift%boxSide; x < seen.bounds.Max.X; x += boxSide {
				box := image.Rect(x, y, x+boxSide, y+boxSide)
				found, missing := seen.count(box)
				if misfit += min(found, missing); found > missing {
					boxes = append(boxes, box)
				}
			}
		}
		if misfit < least {
			best, least = boxes, misfit
		}
	}
	return best, least
}

// inWholeGrids returns those of some boxes that are part of a grid which has all of its own.
func inWholeGrids(boxes []image.Rectangle) (kept []image.Rectangle) {
	for _, first := range boxes {
		grid := image.Rect(0, 0, usualGrid, usualGrid).Add(first.Min)
		if own := slices.DeleteFunc(slices.Clone(boxes), func(box image.Rectangle) bool { return !box.In(grid) }); len(own) == usualGrid {
			kept = append(slices.DeleteFunc(kept, grid.Overlaps), own...)
		}
	}
	return kept
}

// showsOverlappingGrids reports whether two whole 9×9 grids share a corner, and beside that corner there are no cells at all.
func (p *piece) showsOverlappingGrids(seen coverage) bool {
	const shift, whole, plainlyInside = usualGrid - 3, 0.7 * usualGrid * usualGrid, 2
	isWhole := func(block image.Rectangle) bool {
		found, _ := seen.count(block)
		return found > whole
	}
	return slices.ContainsFunc(squares(p.bounds, usualGrid), func(block image.Rectangle) bool {
		if !isWhole(block) || !isWhole(block.Add(image.Pt(-shift, shift))) && !isWhole(block.Add(image.Pt(shift, shift))) {
			return false
		}
		// On a crowded page, the cells there may only belong to another piece.
		found, missing := seen.count(image.Rect(3, usualGrid, 6, usualGrid+3).Add(block.Min))
		below := p.at(float64(block.Min.X)+usualGrid/2.0, float64(block.Max.Y)+1.5)
		return missing > found && p.seenIn.at(isInside, p.seenIn.spotAt(below)) < plainlyInside
	})
}
