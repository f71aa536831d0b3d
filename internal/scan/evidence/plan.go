package evidence

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// The width and height of a cell in a [Plan], in pixels.
const (
	PlanCell     = 32 // the usual, for which a plan's methods are made
	FinePlanCell = 48 // for the mark reader
)

// PlanPlanes are those of a [Plan]: its brightness in the tones of a [Cutout], and how blue and how red it is.
const PlanPlanes = 3

// A Plan shows a grid's cells, straightened, with the lines between them.
type Plan struct {
	Cells int     // along a side
	Pix   []uint8 // plane by plane, and row by row
}

// Around returns a square of some pixels' width around a point of a fine plan, plane by plane.
func (p Plan) Around(middle image.Point, width int) []uint8 {
	side, corner, cut := p.Cells*FinePlanCell, middle.Sub(image.Pt(width/2, width/2)), make([]uint8, 0, PlanPlanes*width*width)
	for plane := range PlanPlanes {
		for y := range width {
			cut = append(cut, p.Pix[(plane*side+corner.Y+y)*side+corner.X:][:width]...)
		}
	}
	return cut
}

// Fill returns the usual tone of cell c in each plane, along a square between its lines and its digit.
func (p Plan) Fill(c int) (tones [PlanPlanes]float64) {
	const near, far = 5, PlanCell - 6
	side := p.Cells * PlanCell
	for plane := range tones {
		cell := p.Pix[(plane*side+c/p.Cells*PlanCell)*side+c%p.Cells*PlanCell:]
		ring := make([]uint8, 0, 2*PlanCell)
		for i := near; i <= far; i += 2 {
			ring = append(ring, cell[near*side+i], cell[far*side+i], cell[i*side+near], cell[i*side+far])
		}
		tones[plane] = float64(stats.Median(ring))
	}
	return tones
}

// FillInCorners is like [Plan.Fill] for a cell that a bulb or a broad line may nearly cover. A cage's outline would spoil it.
func (p Plan) FillInCorners(c int) (tones [PlanPlanes]float64) {
	side := p.Cells * PlanCell
	for plane := range tones {
		cell := p.Pix[(plane*side+c/p.Cells*PlanCell)*side+c%p.Cells*PlanCell:]
		samples := make([]uint8, 0, PlanCell)
		for _, near := range [...]int{3, 4, 5} {
			far := PlanCell - 1 - near
			samples = append(samples, cell[near*side+near], cell[near*side+far], cell[far*side+near], cell[far*side+far])
		}
		tones[plane] = float64(stats.Median(samples))
	}
	return tones
}

// FillsBeside returns the usual tone of cell c just inside each of its sides, in each plane.
func (p Plan) FillsBeside(c int) (tones [4][PlanPlanes]float64) {
	const near, far = 5, PlanCell - 6
	side := p.Cells * PlanCell
	for plane := range PlanPlanes {
		cell := p.Pix[(plane*side+c/p.Cells*PlanCell)*side+c%p.Cells*PlanCell:]
		var strips [len(tones)][]uint8
		for i := near; i <= far; i += 2 {
			for name, at := range [...]int{Left: i*side + near, Right: i*side + far, Top: near*side + i, Bottom: far*side + i} {
				strips[name] = append(strips[name], cell[at])
			}
		}
		for name, strip := range strips {
			tones[name][plane] = float64(stats.Median(strip))
		}
	}
	return tones
}

// A Tint is how much bluer and how much redder than green something is, beyond the paper.
type Tint struct{ Blue, Red float64 }

// TintAlong returns that of a line between the middles of two cells, clear of their digits and of the grid's line.
func (p Plan) TintAlong(from, to image.Point) (t Tint) {
	side := p.Cells * PlanCell
	for _, along := range [...]int{PlanCell / 3, 2 * PlanCell / 3} {
		at := from.Mul(PlanCell).Add(to.Sub(from).Mul(along)).Add(image.Pt(PlanCell/2, PlanCell/2))
		t.Blue += (float64(p.Pix[(side+at.Y)*side+at.X]) - PaperLevel) / 2
		t.Red += (float64(p.Pix[(2*side+at.Y)*side+at.X]) - PaperLevel) / 2
	}
	return t
}

// Contrast returns the range of brightness in the middle of cell c.
func (p Plan) Contrast(c int) float64 {
	const inset = PlanCell / 4
	side, lowest, highest := p.Cells*PlanCell, uint8(math.MaxUint8), uint8(0)
	for y := inset; y < PlanCell-inset; y++ {
		row := p.Pix[(c/p.Cells*PlanCell+y)*side+c%p.Cells*PlanCell:][inset : PlanCell-inset]
		lowest, highest = min(lowest, slices.Min(row)), max(highest, slices.Max(row))
	}
	return float64(highest - lowest)
}

// LineWeight returns how much ink a line of the grid usually has along some cells, times how widely that is spread, so
// that a double line is heavy too. Lines and cells count from 0 at the left or the top.
func (p Plan) LineWeight(line int, down bool, first, cells int) float64 {
	const reach, step = 6, 3 // pixels to either side, and along it
	side := p.Cells * PlanCell
	along, across := 1, side
	if down {
		along, across = side, 1
	}
	var weights []float64
	for i := first * PlanCell; i < (first+cells)*PlanCell; i += step {
		pixels := p.Pix[i*along+(line*PlanCell-reach)*across:]
		paper := (float64(pixels[0]) + float64(pixels[(2*reach-1)*across])) / 2
		var ink [2 * reach]float64
		var moment, weight float64
		for k := range ink {
			ink[k] = math.Abs(float64(pixels[k*across]) - paper)
			moment += ink[k] * float64(k)
		}
		middle := moment / max(stats.Sum(ink[:]), 1)
		for k := range ink {
			weight += ink[k] * math.Abs(float64(k)-middle)
		}
		weights = append(weights, weight)
	}
	return stats.Median(weights)
}

// The sides of a cell, as [Signs] numbers them.
const (
	Left = iota
	Right
	Top
	Bottom
)

// Signs are what one cell shows of its grid's rules. The numbers are log odds.
type Signs struct {
	// Whether each side is the border of a box or region, of a cage, and of a window.
	Region, Cage, Window [4]float64

	Diagonal float64 // the cell is on a diagonal that is drawn or shaded
	Foreign  float64 // it has a dot or a line of some other rule
	Caged    float64 // it is in a cage
	HasSum   float64 // it shows its cage's sum
	Sum      Number  // which is this, if it has been read
}

// The layout of a [TextCut], in pixels.
const (
	TextWidth  = 32
	TextHeight = 20
	TextFigure = 14 // the height of the box that it shows
	TextRoom   = 26 // the width beyond which that box is squeezed
)

// A TextCut shows a [Box] around one or two characters row by row, in the tones of a [Cutout].
type TextCut [TextWidth * TextHeight]uint8

// characters are those that a text may end in. A to G may be small. Arabic digits are listed where they differ from
// the Persian, and the first Chinese numeral stands for them all.
const characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ۱۲۳۴۵۶۷۸۹٤٥٦一"

// CharacterCount is the number of characters that the readers tell apart.
const CharacterCount = 49

// CharacterOf returns the index of one.
func CharacterOf(char rune) int {
	switch {
	case strings.ContainsRune("١٢٣٧٨٩", char):
		char += '۱' - '١'
	case unicode.Is(unicode.Han, char):
		char = '一'
	}
	return slices.Index([]rune(characters), char)
}

// A Text is what the readers make of one or two characters. Each array sums to 1.
type Text struct {
	Tens    [10]float64 // the figure before the last character, where 0 is none
	Last    [CharacterCount]float64
	Present float64 // the log odds that it is a text at all
}

// Pool gives a text the mean, in log odds, of its last character and that of another reading.
func (t *Text) Pool(other *Text) {
	for i, p := range &other.Last {
		t.Last[i] = math.Log(t.Last[i]*p) / 2
	}
	stats.Softmax(t.Last[:], t.Last[:], 1)
}

// A Number holds the probability of each number of one or two figures.
type Number []float64

// Number returns the text as a number, given that it is one.
func (t *Text) Number() Number {
	number, figures := make(Number, 100), 0.0
	for _, p := range t.Last[:10] {
		figures += p
	}
	for n := range number {
		number[n] = t.Tens[n/10] * t.Last[n%10] / figures
	}
	return number
}
