package vision

import (
	"image"
	"math"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// The cells along a side of any Sudoku, and of the usual one.
const smallestGrid, usualGrid, largestGrid = 4, 9, 16

// The finder places a grid well if its cells have fineCell pixels in the copy that it is shown, and at most fewGaps of them are missing.
const fineCell, fewGaps = 10, 0.15

// A Lattice is cells that hang together in a picture: a grid, several that overlap, or something else.
type Lattice struct {
	geometry.Site               // without a mesh, unless it is one square grid or several whose layout is plain
	Outline       geometry.Quad // around all its cells
	Cells         image.Point   // its columns and rows
	CellSize      float64       // in pixels
	// Overlapping is set for 9×9 grids that share cells, as those of a Samurai do.
	Overlapping bool
	// CutOff is set if it may go on outside the picture.
	CutOff bool

	strength float64 // the sureness of its cells, times their number along a side
	rough    bool    // it is not well placed
}

// IsGrid reports whether it could be a Sudoku.
func (l Lattice) IsGrid() bool { return l.Mesh != nil }

// Scaled returns the same lattice in a picture that is k times as wide and high.
func (l Lattice) Scaled(k float64) Lattice {
	if l.Outline, l.CellSize = l.Outline.Scaled(k), l.CellSize*k; l.IsGrid() {
		l.Mesh = l.Mesh.Scaled(k)
	}
	return l
}

func (l Lattice) overlaps(other Lattice) bool {
	return l.Outline.Contains(other.Outline.Centre()) || other.Outline.Contains(l.Outline.Centre())
}

// lattices returns those in an area. Where cells run on too far for one grid, as on a crowded page or on
// squared paper, it also offers the pieces into which they fall at their weakest links.
func (s spots) lattices(in *Picture) (all []Lattice) {
	const tooMany = 1.5 * usualGrid * usualGrid
	found := s.cells()
	for _, leastLink := range []float64{-1.5, 0.5, 2.5} {
		runsOn := false
		for _, p := range found.pieces(leastLink) {
			if tiles := p.tiles(in); tiles != nil {
				all = append(all, tiles...)
				continue
			}
			l := p.lattice(in)
			all, runsOn = append(all, l), runsOn || float64(len(p.cells)) > tooMany && !l.isWellPlaced() && !l.Overlapping
		}
		if !runsOn {
			break
		}
	}
	return all
}

// tiles returns the 9×9 grids of a piece that is made of several, which stand too close together for a gap to show.
func (p *piece) tiles(in *Picture) (tiles []Lattice) {
	const whole, stray, unparted = 0.9, 0.15, 0.7 // shares of a grid's cells; what such a grid counts for
	if size := p.bounds.Size(); size.X%usualGrid != 0 || size.Y%usualGrid != 0 || size.X+size.Y == 2*usualGrid {
		return nil
	}
	for top := p.bounds.Min.Y; top < p.bounds.Max.Y; top += usualGrid {
		for left := p.bounds.Min.X; left < p.bounds.Max.X; left += usualGrid {
			switch tile := p.within(image.Rect(left, top, left+usualGrid, top+usualGrid)); {
			case float64(len(tile.cells)) > whole*usualGrid*usualGrid:
				tiles = append(tiles, tile.lattice(in))
				tiles[len(tiles)-1].strength *= unparted
			case float64(len(tile.cells)) > stray*usualGrid*usualGrid:
				return nil
			}
		}
	}
	return tiles
}

// lattice says what a piece is.
func (p *piece) lattice(in *Picture) Lattice {
	const shapeless, roughly = 0.2, 0.5 // what it counts for if it is no grid, and if it is not well placed
	const unbroken = 85                 // per cent of the cells within its bounds
	l := Lattice{Outline: p.outline(p.bounds), Cells: p.bounds.Size()}
	for _, c := range p.cells {
		l.CellSize += c.side() / float64(len(p.cells))
	}
	if row := l.Outline[1].Minus(l.Outline[0]); math.Abs(row.X) < math.Abs(row.Y) {
		l.Cells = image.Pt(l.Cells.Y, l.Cells.X) // its rows run down the picture
	}
	for _, corner := range p.outline(p.bounds.Inset(-1)) {
		l.CutOff = l.CutOff || !in.holds(corner)
	}
	l.rough, l.strength = l.CellSize*p.seenIn.scale < fineCell, shapeless*p.strength()
	if max(l.Cells.X, l.Cells.Y) > 2*largestGrid && len(p.cells) > unbroken*l.Cells.X*l.Cells.Y/100 { // squared paper
		return l
	}
	seen := p.coverage(in)
	site, isPlain := p.overlap(seen, in)
	if l.Overlapping = isPlain || p.showsOverlappingGrids(seen); l.Overlapping {
		l.Site, l.strength = site, p.strength()
	} else if square := seen.bestSquare(p.bounds); !square.Empty() && p.outline(square).Plausible() {
		found, missing := seen.count(square)
		l.Mesh, l.rough = p.mesh(square, in).Levelled(), l.rough || missing > fewGaps*found
		l.Outline, l.strength = l.Mesh.Outline(), p.within(square).strength()*(found-missing)/(found+missing)
	}
	if l.rough {
		l.strength *= roughly
	}
	return l
}

// mostHidden rows or columns of a grid may lie outside the picture.
const mostHidden = 3

// A coverage holds the chance of a cell at each place in and around a piece, row by row. It is unshown outside the picture.
type coverage struct {
	bounds  image.Rectangle
	chances []float64
}

const unshown = -1

func (seen coverage) at(x, y int) *float64 {
	return &seen.chances[(y-seen.bounds.Min.Y)*seen.bounds.Dx()+x-seen.bounds.Min.X]
}

func (p *piece) coverage(in *Picture) coverage {
	const lessSure = 3 // the log odds by which a cell of a heading or a keypad falls short of the usual one
	var odds []float64
	for _, c := range p.cells {
		odds = append(odds, stats.LogOdds(c.chance))
	}
	around, even := p.bounds.Inset(-mostHidden), max(stats.Median(odds)-lessSure, 0)
	seen := coverage{around, make([]float64, around.Dx()*around.Dy())}
	for _, c := range p.cells {
		*seen.at(c.place.X, c.place.Y) = stats.Chance(stats.LogOdds(c.chance) - even)
	}
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			if *seen.at(x, y) == 0 && !in.holds(p.at(float64(x)+0.5, float64(y)+0.5)) {
				*seen.at(x, y) = unshown
			}
		}
	}
	return seen
}

// count returns about how many cells of a block were found, and how many are missing from the picture.
func (seen coverage) count(block image.Rectangle) (found, missing float64) {
	block = block.Intersect(seen.bounds)
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			if chance := *seen.at(x, y); chance != unshown {
				found, missing = found+chance, missing+1-chance
			}
		}
	}
	return found, missing
}

// squares returns the square blocks of a size that lie within some bounds, or stick out of them no more than they must.
func squares(bounds image.Rectangle, size int) (all []image.Rectangle) {
	spare := bounds.Size().Sub(image.Pt(size, size))
	for top := min(spare.Y, 0); top <= max(spare.Y, 0); top++ {
		for left := min(spare.X, 0); left <= max(spare.X, 0); left++ {
			all = append(all, image.Rect(left, top, left+size, top+size).Add(bounds.Min))
		}
	}
	return all
}

// bestSquare returns the block that has the most sure cells and the fewest gaps. Only a grid of the usual size is completed beyond
// the picture's edge. It is empty if that leaves too much unexplained: a thumb may hide some cells, and a keypad may add some.
func (seen coverage) bestSquare(bounds image.Rectangle) (best image.Rectangle) {
	const (
		mostGaps, mostBeside, mostBesideUsual = 0.25, 0.2, 0.5 // as shares of its cells that were found
		usualCredit                           = 5              // cells
	)
	bestScore, fewer, more := 0.0, min(bounds.Dx(), bounds.Dy()), max(bounds.Dx(), bounds.Dy())
	for size := smallestGrid; size <= largestGrid; size++ {
		credit := 0.0
		if size == usualGrid && more >= size && fewer+mostHidden >= size {
			credit = usualCredit
		} else if size > fewer {
			continue
		}
		for _, block := range squares(bounds, size) {
			if found, missing := seen.count(block); found-missing+credit > bestScore {
				best, bestScore = block, found-missing+credit
			}
		}
	}
	all, _ := seen.count(bounds)
	found, missing := seen.count(best)
	if beside := all - found; missing > mostGaps*found || beside > mostBesideUsual*found || beside > mostBeside*found && best.Dx() != usualGrid {
		return image.Rectangle{}
	}
	return best
}

func (l Lattice) isWellPlaced() bool { return l.IsGrid() && !l.rough }
