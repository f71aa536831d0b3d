package vision

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/stats"
)

const (
	// stampSide, in pixels, and stampSpan, in cells, measure the middle of a cell, where its digit is.
	stampSide, stampSpan = 12, 0.64
	// Below blankShare of the usual ink's contrast a cell is plainly blank, and above inkedShare it plainly is not.
	blankShare, inkedShare = 0.22, 0.55
	// likerBy is how much more a digit must be like another cell's than like its own, to be another digit.
	likerBy = 0.2
	// hiddenShare of the visibility that a cell had separates one under a thumb or glare from one in view.
	hiddenShare = 0.6
	// mostChanged of its inked cells separates a grid that is being played from another grid, or from a slip by a cell.
	mostChanged = 0.25
)

// cellLooks is what a grid's cells show, without reading them.
type cellLooks struct {
	stamps     []patch
	visibility []float64
	usualInk   float64 // the contrast of a stamp with a digit
}

func (p *Picture) cellLooks(m Mesh, tiles []patch) cellLooks {
	const amongDigits = 0.9 // of the cells, by contrast
	looks := cellLooks{stamps: make([]patch, m.Size()*m.Size()), visibility: p.visibility(m, tiles)}
	source, cut := p.levelFor(m.CellSize(), stampSide/stampSpan), image.NewGray(image.Rect(0, 0, stampSide, stampSide))
	contrasts := make([]float64, len(looks.stamps))
	for c := range looks.stamps {
		source.cut(m.cellSquare(c, stampSpan), cut.Pix, stampSide)
		looks.stamps[c].fill(cut, image.Point{}, stampSide)
		contrasts[c] = looks.stamps[c].contrast
	}
	slices.Sort(contrasts)
	looks.usualInk = max(contrasts[int(amongDigits*float64(len(contrasts)))], 1)
	return looks
}

// Visibility returns, by cell, how plainly the lines cross at all four of its corners, from 0 to 1. A thumb, glare
// and the picture's edge lower it. So does the grid's own design, so compare only one cell between pictures.
func (p *Picture) Visibility(m Mesh) []float64 { return p.visibility(m, p.tiles(m, nil)) }

func (p *Picture) visibility(m Mesh, tiles []patch) []float64 {
	usual, contrasts := make([]float32, len(tiles[0].shape)), make([]float64, len(tiles))
	for i := range tiles {
		for j, v := range tiles[i].shape {
			usual[j] += v
		}
		contrasts[i] = tiles[i].contrast
	}
	const faint = 0.6 // of the usual contrast, from where a crossing counts for less
	length, plain := max(math.Sqrt(dot(usual, usual)), 1), max(faint*stats.Median(contrasts), 1)
	crossings := make([]float64, len(tiles))
	for i := range tiles {
		if p.holds(m[i/len(m)][i%len(m)]) {
			crossings[i] = max(dot(usual, tiles[i].shape)/length, 0) * min(tiles[i].contrast/plain, 1)
		}
	}
	cells := make([]float64, m.Size()*m.Size())
	for c := range cells {
		i := c/m.Size()*len(m) + c%m.Size()
		cells[c] = min(crossings[i], crossings[i+1], crossings[i+len(m)], crossings[i+len(m)+1])
	}
	return cells
}

func (l *cellLooks) ink(c int) float64 { return l.stamps[c].contrast / l.usualInk }

// compare names the cells that have changed since, and reports whether it is still the same grid.
func (l *cellLooks) compare(now cellLooks) (match Match, same bool) {
	inked := 0
	for c := range l.stamps {
		if now.visibility[c] < hiddenShare*l.visibility[c] {
			continue
		}
		if max(l.ink(c), now.ink(c)) > inkedShare {
			inked++
			if l.hasChanged(c, &now) {
				match.Changed = append(match.Changed, c)
			}
		}
	}
	match.Contrast = now.usualInk / l.usualInk
	return match, float64(len(match.Changed)) < mostChanged*float64(inked)
}

// hasChanged judges a cell that holds ink, or did. Blur makes every digit less like itself, so
// it asks whether the cell has come to be more like another.
func (l *cellLooks) hasChanged(c int, now *cellLooks) bool {
	own := l.stamps[c].likeness(&now.stamps[c])
	if min(l.ink(c), now.ink(c)) < blankShare {
		return own < fairLikeness
	}
	for other := 0; other < len(l.stamps) && own+likerBy < 1; other++ {
		if l.ink(other) > blankShare && l.stamps[other].likeness(&now.stamps[c]) > own+likerBy {
			return true
		}
	}
	return false
}
