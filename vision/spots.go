package vision

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// What the finder's network sees and says, in pixels of the copy that it is shown.
const (
	// SpotSide is that of the squares for each of which it gives an answer.
	SpotSide = 4
	// It finds cells from SmallestCell to LargestCell, so a grid shows in two copies of a picture.
	SmallestCell = 6.5
	UsualCell    = 13
	LargestCell  = 26
	// blockSide divides the sides of every picture that it takes.
	blockSide = 16
)

// Its outputs for a spot, a plane each. See training/finder.py.
const (
	isMiddle = iota // of a cell; these three are log odds
	isInside        // a grid, and clear of its border
	isFiner         // on cells that are too small to be found

	toCentreX // of the cell, in halves of its side
	toCentreY
	logSide // over UsualCell
	// The cell's turn is given fourfold, and its shear is taken against it. So neither depends on which side is called the top.
	turnCos
	turnSin
	shearReal
	shearImag
)

// spots are the network's answers for an area of one copy of the picture.
type spots struct {
	planes []float32
	size   image.Point // in spots
	corner image.Point // of the area, in pixels of the copy
	scale  float64     // of the copy
}

func (f *Finder) look(l level, area image.Rectangle) (s spots, err error) {
	size := area.Size().Add(image.Pt(blockSide-1, blockSide-1)).Div(blockSide).Mul(blockSide)
	s = spots{size: size.Div(SpotSide), corner: area.Min, scale: l.scale}
	s.planes, err = f.net.Run(l.relief(area, size).Pix, size)
	return s, err
}

func (s spots) at(output, spot int) float64 { return float64(s.planes[output*s.size.X*s.size.Y+spot]) }

// place returns the middle of a spot in the picture.
func (s spots) place(spot int) geometry.Point {
	return geometry.Pt(float64(s.corner.X+spot%s.size.X*SpotSide)+SpotSide/2, float64(s.corner.Y+spot/s.size.X*SpotSide)+SpotSide/2).Times(1 / s.scale)
}

// spotAt is the reverse of place. Beyond the area, it returns the nearest.
func (s spots) spotAt(p geometry.Point) int {
	col := geometry.Clamp((p.X*s.scale-float64(s.corner.X))/SpotSide, float64(s.size.X-1))
	row := geometry.Clamp((p.Y*s.scale-float64(s.corner.Y))/SpotSide, float64(s.size.Y-1))
	return int(row)*s.size.X + int(col)
}

// A foundCell is a cell of some lattice.
type foundCell struct {
	centre, right, down geometry.Point // in the picture; right and down lead to the next cells
	chance              float64        // that it is one
}

func (c *foundCell) side() float64 { return math.Sqrt(math.Abs(c.right.Cross(c.down))) }

// turnedLike names the cell's sides so that they run as nearly like another's as they can.
func (c foundCell) turnedLike(other *foundCell) foundCell {
	agreement := func(c foundCell) float64 { return c.right.Dot(other.right) + c.down.Dot(other.down) }
	best := c
	for range 3 {
		if c.right, c.down = c.down, c.right.Times(-1); agreement(c) > agreement(best) {
			best = c
		}
	}
	return best
}

// cellAt returns the cell that one spot sees.
func (s spots) cellAt(spot int) foundCell {
	side := UsualCell * math.Exp(s.at(logSide, spot)) / s.scale
	square := cmplx.Rect(side, math.Atan2(s.at(turnSin, spot), s.at(turnCos, spot))/4)
	skew := complex(s.at(shearReal, spot), s.at(shearImag, spot)) / 2 * cmplx.Conj(square)
	right, down := square+skew, 1i*(square-skew)
	return foundCell{
		centre: s.place(spot).Plus(geometry.Pt(s.at(toCentreX, spot), s.at(toCentreY, spot)).Times(side / 2)),
		right:  geometry.Pt(real(right), imag(right)), down: geometry.Pt(real(down), imag(down)),
		chance: stats.Chance(s.at(isMiddle, spot)),
	}
}

// foundCells are the cells in an area, the surest first.
type foundCells struct {
	spots
	all    []foundCell
	bySpot []int // for the spot of each centre, its index in all plus 1
}

// cells averages what the spots say of each cell.
func (s spots) cells() foundCells {
	const faintest = -1 // log odds
	var votes []foundCell
	for spot := range s.size.X * s.size.Y {
		if s.at(isMiddle, spot) > faintest {
			votes = append(votes, s.cellAt(spot))
		}
	}
	slices.SortStableFunc(votes, func(a, b foundCell) int { return cmp.Compare(b.chance, a.chance) })
	found := foundCells{spots: s, bySpot: make([]int, s.size.X*s.size.Y)}
	var weights []float64
	for _, vote := range votes {
		i := found.near(vote.centre, vote.side()/2)
		if i < 0 {
			found.bySpot[s.spotAt(vote.centre)] = len(found.all) + 1
			found.all, weights = append(found.all, vote), append(weights, vote.chance)
			continue
		}
		c := &found.all[i]
		weights[i] += vote.chance
		vote, share := vote.turnedLike(c), vote.chance/weights[i]
		c.centre, c.right, c.down = geometry.Mix(c.centre, vote.centre, share), geometry.Mix(c.right, vote.right, share), geometry.Mix(c.down, vote.down, share)
	}
	return found
}

// near returns the index of the nearest cell within some pixels of a point, or -1.
func (f foundCells) near(p geometry.Point, reach float64) int {
	nearest, first, last := -1, f.spotAt(p.Minus(geometry.Pt(reach, reach))), f.spotAt(p.Plus(geometry.Pt(reach, reach)))
	for row := first / f.size.X; row <= last/f.size.X; row++ {
		for col := first % f.size.X; col <= last%f.size.X; col++ {
			if i := f.bySpot[row*f.size.X+col] - 1; i >= 0 && geometry.Distance(f.all[i].centre, p) < reach {
				nearest, reach = i, geometry.Distance(f.all[i].centre, p)
			}
		}
	}
	return nearest
}

// unexplained returns the areas that are worth a look in a copy of twice the size, in its pixels:
// those with cells that are too small, or with a trace of cells that belong to no well placed grid.
func (s spots) unexplained(found []Lattice) []image.Rectangle {
	const (
		trace, plain, fewest = -1, 1.5, 8 // log odds, and spots
		margin               = 2 * SpotSide
	)
	var places []image.Point
	var areas []image.Rectangle
	for spot := range s.size.X * s.size.Y {
		if max(s.at(isFiner, spot), s.at(isInside, spot)) <= trace {
			continue
		}
		at := s.place(spot)
		explains := func(l Lattice) bool {
			return l.isWellPlaced() && l.Mesh.Square(-1, -1, float64(l.Mesh.Size()+2)).Contains(at)
		}
		if s.at(isFiner, spot) > plain || !slices.ContainsFunc(found, explains) {
			p := image.Pt(int(2*s.scale*at.X), int(2*s.scale*at.Y))
			places, areas = append(places, p), append(areas, image.Rectangle{p, p}.Inset(-margin))
		}
	}
	areas = slices.DeleteFunc(merged(areas), func(area image.Rectangle) bool {
		return len(slices.DeleteFunc(slices.Clone(places), func(p image.Point) bool { return !p.In(area) })) < fewest
	})
	for i := range areas {
		areas[i] = areas[i].Inset(-2 * margin)
	}
	return areas
}
