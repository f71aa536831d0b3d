package vision

import (
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

const (
	// MostFits is the number of fits that a [Fits] remembers.
	MostFits = 5
	// quorum is the fewest among which a wrong one is outvoted.
	quorum = 3
)

// Fits adds up where a grid was found in several pictures. A mesh that is followed keeps the error
// of the picture in which it was found, and the median of several fits takes most of that out.
type Fits struct {
	each   [][]geometry.Point // by crossing: how far a fit lay from the mesh that was followed, in cells
	median []geometry.Point
}

// Len returns the number of fits.
func (f *Fits) Len() int { return len(f.each) }

// Add takes the meshes that were followed to a picture and found in it. A fit that is far from the
// others counts only if it shows the crossings more plainly. It then takes their place, unless they can outvote it.
func (f *Fits) Add(p *Picture, followed, found geometry.Mesh) {
	const far = 0.3 // cells
	plainness := func(m geometry.Mesh) float64 { return stats.Sum(p.Visibility(m)) }
	if f.Len() > 0 && !found.IsWithin(far, f.Place(followed)) {
		if plainness(found) <= plainness(f.Place(followed)) {
			return
		}
		if f.Len() < quorum {
			f.each = nil
		}
	}
	var offsets []geometry.Point
	for row := range followed {
		for col, at := range followed[row] {
			x, y, gap := float64(col), float64(row), found[row][col].Minus(at)
			across, down := followed.At(x+0.5, y).Minus(followed.At(x-0.5, y)), followed.At(x, y+0.5).Minus(followed.At(x, y-0.5))
			offsets = append(offsets, geometry.Pt(gap.Cross(down), across.Cross(gap)).Times(1/across.Cross(down)))
		}
	}
	f.each, f.median = append(f.each[max(len(f.each)+1-MostFits, 0):], offsets), nil
	for i := range offsets {
		var xs, ys []float64
		for _, fit := range f.each {
			xs, ys = append(xs, fit[i].X), append(ys, fit[i].Y)
		}
		f.median = append(f.median, geometry.Pt(middle(xs), middle(ys)))
	}
}

// middle is the median, or for two values their mean.
func middle(values []float64) float64 {
	if len(values) == 2 {
		return (values[0] + values[1]) / 2
	}
	return stats.Median(values)
}

// Place returns where the grid is, given the mesh that is followed, at any scale. There must be a fit.
func (f *Fits) Place(followed geometry.Mesh) geometry.Mesh {
	return geometry.MeshOf(followed.Size(), func(row, col int) geometry.Point {
		offset := f.median[row*len(followed)+col]
		return followed.At(float64(col)+offset.X, float64(row)+offset.Y)
	})
}

// IsFirm reports whether a place can be drawn on. A lone fit that is far from flat may be of a curved page, or may have slipped at a corner.
func (f *Fits) IsFirm(followed geometry.Mesh) bool {
	place := f.Place(followed)
	return f.Len() > 1 || place.IsWithin(mostBend, relaxed(place, geometry.FlatMesh(place.Outline(), place.Size()), 1))
}

// Rebase tells the fits that from now on the mesh that is followed is the [Fits.Place].
func (f *Fits) Rebase() {
	for i, offset := range f.median {
		for _, fit := range f.each {
			fit[i] = fit[i].Minus(offset)
		}
	}
	clear(f.median)
}
