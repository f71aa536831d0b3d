// Package scan is the pipeline from a picture to what its grids show:
//
//	decode -> locate -> cut -> see the rules -> recognise -> settle -> choose -> read marks
//
// Each step takes values and returns values. Only [Job.Page] repeats any of
// them, when a first try leaves something unsolved. A [Video] runs them on the frames of a video.
package scan

import (
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

const (
	// MostPuzzles bounds the places in one picture at which a grid is read.
	MostPuzzles = 48
	// mostReadings bounds the fits that are read there, of which a grid may have several.
	mostReadings = 2 * MostPuzzles
	// mostGuesses bounds the squares without cell lines that are read in hope.
	mostGuesses = 4
)

// A Job is the reading of one file.
type Job struct {
	Document *picture.Document
	Reader   *ocr.Reader
	Rules    *rules.Rules    // of 9×9 cells; nil for those that each grid shows
	Asked    []rules.Kind    // without Rules, the groups that every grid has, whether or not they show
	Corners  *[4]image.Point // of the grid, in full-size pixels; nil to search for grids
	Clock    *Clock
	// Debug, unless nil, gets a picture of each step.
	Debug func(page int, step string, img image.Image)

	hurried bool // one attempt at one grid will do, since another frame will follow
}

// A Page is what one picture, or one page of a PDF, shows.
type Page struct {
	Size    image.Point    // upright and at full size
	Sudokus []*GridReading // those that the user means, in reading order
	Others  []*GridReading // the other lattices that were read
	LeftOut []Omission     // the Sudokus that were seen and are not among those
	Refusal string         // why there are no Sudokus, and what to do

	cutOff bool // in place of any, a lattice runs out of the picture
}

// An attempt is one way of finding grids. Each costs more than the one before, or promises less.
type attempt int

const (
	quick    attempt = iota // stops at the picture's evident subject
	thorough                // tries every way of seeing lines
	guessing                // takes squares that have no clear cell lines
)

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
func (j Job) search(ctx context.Context, view view) (_ Page, err error) {
	var located vision.Located
	var grids []*GridReading
	var seen []geometry.Mesh
	for _, attempt := range []attempt{quick, thorough, guessing} {
		var meshes []geometry.Mesh
		if view, located, meshes, err = j.candidates(ctx, view, attempt, located); err != nil {
			return Page{}, err
		}
		if j.hurried {
			meshes = aimedAt(meshes, view.Full)
		}
		if attempt != guessing {
			seen = append(seen, meshes...)
		}
		if view, grids, err = j.readEach(ctx, view, meshes, attempt == guessing, grids); err != nil {
			return Page{}, err
		}
		if j.Corners != nil || j.hurried || areEnough(grids) {
			break
		}
	}
	page := Page{Size: view.Full, Sudokus: choose(grids)}
	page.Others = slices.DeleteFunc(slices.Clone(grids), func(g *GridReading) bool { return slices.Contains(page.Sudokus, g) })
	if page.LeftOut = j.omissions(view, seen, grids, page.Sudokus); len(page.Sudokus) == 0 {
		page.Refusal, page.cutOff = whyNoSudoku(page, located, grids, j.Rules == nil), located.OtherCutOff
	}
	for _, g := range page.Sudokus {
		if view, g.Notes, err = j.readNotes(ctx, view, g); err != nil {
			return Page{}, err
		}
	}
	j.showSteps(view, page)
	return page, nil
}

// candidates returns the meshes that an attempt has to offer, given what the attempt before
// located. It returns a closer view if the page is crowded.
func (j Job) candidates(ctx context.Context, v view, a attempt, before vision.Located) (view, vision.Located, []geometry.Mesh, error) {
	if err := ctx.Err(); err != nil {
		return v, before, nil, err
	}
	switch {
	case a == guessing:
		return v, before, before.Guesses[:min(len(before.Guesses), mostGuesses)], nil
	case a == thorough && !before.Partial:
		return v, before, nil, nil
	case j.Corners != nil:
		defer j.Clock.time("find")()
		mesh, err := v.fit(*j.Corners, j.Rules == nil)
		return v, before, []geometry.Mesh{mesh}, err
	}
	located, err := j.locate(ctx, v, a == thorough)
	if err == nil && (located.Crowded || j.Document.Paged()) {
		v, located, err = j.locateCrowd(ctx, v, located)
	}
	// A 9×9 lattice may be part of a larger grid, and a smaller one part of it.
	larger := slices.IndexFunc(append(located.Sized, nil), func(m geometry.Mesh) bool { return m.Size() < rules.Classic().Size() })
	return v, located, slices.Concat(located.Sized[:larger], located.Meshes, located.Sized[larger:]), err
}

// readEach adds to grids those of the meshes, largest first, that may still bring
// something new. It returns a closer view if one of them needed that.
func (j Job) readEach(ctx context.Context, v view, meshes []geometry.Mesh, guessed bool, grids []*GridReading) (view, []*GridReading, error) {
	for _, mesh := range meshes {
		cut := func() []vision.Cell { return j.cut(v, mesh) }
		if !hasRoomFor(mesh, grids) || slices.ContainsFunc(grids, func(g *GridReading) bool { return g.supersedes(mesh, cut) }) {
			continue
		}
		var err error
		if v.tooCoarseFor(mesh, ampleForDigits) {
			if v, err = j.decode(ctx, v.index, picture.CloserPixels); err != nil {
				return v, nil, err
			}
		}
		g, err := j.read(ctx, v, mesh)
		if err != nil {
			return v, nil, err
		}
		g.guessed, g.incidental, g.inBook = guessed, j.Corners == nil && isIncidental(mesh, v.Full), j.Document.Paged()
		g.overlapped = j.Corners == nil && !guessed && mesh.Size() == rules.Classic().Size() && v.picture.SharesBox(mesh.Scaled(v.Scale()))
		grids = append(grids, g)
	}
	return v, grids, nil
}

// hasRoomFor reports whether the limits let a mesh be read after some grids.
func hasRoomFor(mesh geometry.Mesh, grids []*GridReading) bool {
	if len(grids) < MostPuzzles {
		return true
	}
	var places []geometry.Mesh
	for _, g := range grids {
		if g.isSudoku() && !slices.ContainsFunc(places, g.Mesh.Overlaps) {
			places = append(places, g.Mesh)
		}
	}
	return len(grids) < mostReadings && (len(places) < MostPuzzles || slices.ContainsFunc(places, mesh.Overlaps))
}
