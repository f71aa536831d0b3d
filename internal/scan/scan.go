// Package scan is the pipeline from a picture to what its grids show:
//
//	decode -> find -> look -> cut -> recognise -> settle -> choose
//
// Each step takes values and returns values, and none is tried again because of what a later one makes of it, with
// one exception: thermos, dots and the like are read only where a grid may need them, and it is then settled again.
// A [Video] runs them on the frames of a video.
package scan

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// MostPuzzles bounds the grids that are read in one picture.
const MostPuzzles = 48

// A Job is the reading of one file.
type Job struct {
	Document *picture.Document
	Reader   *ocr.Reader
	Rules    *rules.Rules    // of 9×9 cells; nil for those that each grid shows
	Asking   rulefit.Asking  // without Rules, what every grid has
	Corners  *[4]image.Point // of the grid, in full-size pixels; nil to search for grids
	Clock    *Clock
	// Debug, unless nil, gets a picture of each step.
	Debug func(page int, step string, img image.Image)

	aimed bool // only the most central grid is wanted, as in a video
}

// A Page is what one picture, or one page of a PDF, shows.
type Page struct {
	Size    image.Point    // upright and at full size
	Sudokus []*GridReading // those that the user means, in reading order
	Others  []*GridReading // the other lattices that were read
	LeftOut []Omission     // the Sudokus that were seen and are not among those
	Refusal advice.Refusal // why there are no Sudokus, and what to do

	cutOff bool // in place of any, a lattice runs out of the picture
}

// Page reads one page, counted from 0.
func (j Job) Page(ctx context.Context, index int) (Page, error) {
	pixels := picture.FirstPixels
	if j.Document.Paged() {
		pixels = picture.CloserPixels // a page is rendered at that size anyway
	}
	view, err := j.decode(ctx, index, pixels)
	if err != nil {
		return Page{}, err
	}
	return j.search(ctx, view)
}

// search finds and reads the grids of a page that has been decoded.
func (j Job) search(ctx context.Context, v view) (Page, error) {
	lattices, err := j.find(ctx, v)
	if err != nil {
		return Page{}, err
	}
	sites, err := j.sitesToRead(v, lattices)
	if err != nil {
		return Page{}, err
	}
	var grids []*GridReading
	for _, site := range sites[:min(len(sites), MostPuzzles)] {
		if slices.ContainsFunc(grids, func(g *GridReading) bool { return g.dwarfs(site) }) {
			continue
		}
		var g *GridReading
		if v, g, err = j.read(ctx, v, site); err != nil {
			return Page{}, err
		}
		grids = append(grids, g)
	}
	page := Page{Size: v.Full, Sudokus: choose(grids)}
	findTwins(ctx, page.Sudokus)
	page.Others = slices.DeleteFunc(slices.Clone(grids), func(g *GridReading) bool { return slices.Contains(page.Sudokus, g) })
	if j.Corners == nil {
		page.LeftOut = omissions(lattices, page, sites[min(len(sites), MostPuzzles):])
	}
	if len(page.Sudokus) == 0 {
		page.Refusal, page.cutOff = whyNoSudoku(page, lattices, j.Rules == nil), slices.ContainsFunc(lattices, isCutOff)
	}
	j.showSteps(v, page)
	return page, nil
}

// sitesToRead returns the puzzle that the user has marked, or else those that may be meant, the largest first, and those of one size in reading order.
func (j Job) sitesToRead(v view, lattices []vision.Lattice) (sites []geometry.Site, err error) {
	size := 0
	if j.Rules != nil {
		size = j.Rules.Size()
	}
	if j.Corners != nil {
		site, err := v.marked(*j.Corners, size, lattices)
		return []geometry.Site{site}, err
	}
	for _, l := range lattices {
		if l.IsGrid() && (size == 0 || size == l.Mesh.Size()) {
			sites = append(sites, l.Site)
		}
	}
	if j.aimed && sites != nil {
		return []geometry.Site{mostCentral(sites, v.Full)}, nil
	}
	slices.SortStableFunc(sites, func(a, b geometry.Site) int { return cmp.Compare(b.Side(), a.Side()) })
	alike := count(sites, func(s *geometry.Site) bool { return s.Side() > answerScale*sites[0].Side() })
	slices.SortStableFunc(sites[:alike], func(a, b geometry.Site) int { return a.Mesh.Compare(b.Mesh) })
	return sites, nil
}

// mostCentral returns the grid that a camera points at.
func mostCentral(sites []geometry.Site, frame image.Point) geometry.Site {
	middle := geometry.QuadOfBox(image.Rectangle{Max: frame}).Centre()
	offCentre := func(m geometry.Mesh) float64 { return geometry.Distance(m.Outline().Centre(), middle) / m.Side() } // so that a large one wins
	return slices.MinFunc(sites, func(a, b geometry.Site) int { return cmp.Compare(offCentre(a.Mesh), offCentre(b.Mesh)) })
}
