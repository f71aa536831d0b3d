package vision

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
)

const (
	// bareContrast separates bare paper from the faintest pencil, as a share
	// of the contrast of the grid's usual ink.
	bareContrast = 0.09
	// bareRange does the same for the range from the lightest spot to the darkest.
	bareRange = 0.08
	// minContrast, in grey levels, keeps noise from being stretched into ink.
	minContrast = 10
)

// A tone is the brightness of a cell's paper, and how far its darkest and its
// lightest parts are from that.
type tone struct{ paper, darker, lighter float64 }

func toneOf(pix *[Side * Side]uint8) tone {
	const specks = 1.0 / 60 // a smaller share of the pixels than the thinnest digit has
	// A huge bold digit covers most of the middle, but not half of the whole cell.
	middle, whole := histogramOf(pix[:], Side, evidence.Rim), histogramOf(pix[:], Side, evidence.Rim-2)
	paper := whole.quantile(0.5)
	return tone{paper, max(paper-middle.quantile(specks), 0), max(middle.quantile(1-specks)-paper, 0)}
}

// unevenness is the range of brightness in a cell, apart from fine noise and
// from what blurred lines add along its edges.
func unevenness(pix *[Side * Side]uint8) float64 {
	const n, edge = (Side - 2*evidence.Rim) / 2, 2 // blocks of 2×2 pixels
	var blocks [n][n]int
	for y := range 2 * n {
		for x, v := range pix[(evidence.Rim+y)*Side+evidence.Rim:][:2*n] {
			blocks[y/2][x/2] += int(v)
		}
	}
	lowest, highest := math.MaxInt, math.MinInt
	nearest := func(i int) int { return min(max(i, edge), n-1-edge) }
	for y := range n {
		for x := range n {
			// A line darkens a whole outer row or column alike, so its middle block tells by how much.
			v := blocks[y][x] - (blocks[y][n/2] - blocks[nearest(y)][n/2]) - (blocks[n/2][x] - blocks[n/2][nearest(x)])
			lowest, highest = min(lowest, v), max(highest, v)
		}
	}
	return float64(highest-lowest) / 4
}

type histogram struct {
	counts [256]uint16
	total  int
}

func histogramOf(pix []uint8, side, inset int) (h histogram) {
	for y := inset; y < side-inset; y++ {
		for _, v := range pix[y*side+inset : (y+1)*side-inset] {
			h.counts[v]++
			h.total++
		}
	}
	return h
}

func (h *histogram) quantile(share float64) float64 {
	v := 0
	for rank := int(share * float64(h.total)); rank >= int(h.counts[v]); v++ {
		rank -= int(h.counts[v])
	}
	return float64(v)
}

// An inkNorm is how a grid's digits usually stand out from its paper.
type inkNorm struct {
	light    bool    // the ink is lighter than the paper
	contrast float64 // per unit of exposure
}

func usualInk(tones []tone) inkNorm {
	// Even the sparsest classic has digits in a fifth of its cells. A puzzle with marks may have just a few, whose contrast counts by a share.
	const amongDigits, amongFew, fewShare = 0.86, 0.96, 0.6
	balance := 0.0
	for _, t := range tones {
		balance += t.lighter - t.darker
	}
	norm := inkNorm{light: balance > 0}
	contrasts := make([]float64, len(tones))
	for i, t := range tones {
		with, _ := norm.split(t)
		contrasts[i] = with / norm.exposure(t)
	}
	slices.Sort(contrasts)
	norm.contrast = max(contrasts[int(amongDigits*float64(len(tones)))], fewShare*contrasts[int(amongFew*float64(len(tones)))])
	return norm
}

// split returns a cell's contrast in the direction of the usual ink, and against it.
func (n inkNorm) split(t tone) (with, against float64) {
	if n.light {
		return t.lighter, t.darker
	}
	return t.darker, t.lighter
}

// exposure allows for shadow, which dims dark ink's contrast along with the paper.
func (n inkNorm) exposure(t tone) float64 {
	const flare = 40 // grey levels of contrast that ink keeps even in deep shadow
	if n.light {
		return 1
	}
	return t.paper + flare
}

// normalise redraws a cell as dark ink on paper of a fixed brightness.
func (n inkNorm) normalise(cell *Cell, t tone) {
	const (
		// reversedShare of the usual contrast separates a highlighted cell in reversed colours from noise.
		reversedShare = 0.3
		// faintestShare of it is the faintest ink that is strengthened in proportion.
		faintestShare = 0.15
	)
	expected := max(n.contrast*n.exposure(t), minContrast)
	own, against := n.split(t)
	light := n.light
	if against > 2*own && against > reversedShare*expected {
		own, light = against, !light
	}
	cell.Bare = max(own, against) < bareContrast*expected || unevenness(&cell.Pix) < bareRange*expected
	gain := evidence.InkStep / math.Sqrt(max(own, faintestShare*expected)*expected)
	if light {
		gain = -gain
	}
	cell.origin.curve = toneCurve{t.paper, gain}
	cell.origin.curve.apply(cell.Pix[:])
}

// A toneCurve takes a cell's paper to evidence.PaperLevel, and scales all that differs from it.
type toneCurve struct{ paper, gain float64 }

func (c toneCurve) apply(pix []uint8) {
	const one = 1 << 16 // in fixed point
	gain, offset := int(c.gain*one), int((evidence.PaperLevel+0.5-c.gain*c.paper)*one)
	var tones [256]uint8
	for v := range tones {
		tones[v] = uint8(min(max((offset+gain*v)/one, 0), 255))
	}
	for i, v := range pix {
		pix[i] = tones[v]
	}
}
