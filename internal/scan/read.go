package scan

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
)

// read reads one puzzle, under the job's rules or under those that it shows. It returns a closer view if it needed that.
func (j Job) read(ctx context.Context, v view, site geometry.Site) (_ view, g *GridReading, err error) {
	if v, err = j.closeEnough(ctx, v, site.Mesh, ampleForDigits); err != nil {
		return v, nil, err
	}
	site, g, first, err := j.lookUpright(v, site)
	if err == nil {
		v, err = j.closeEnoughFor(ctx, v, g, first)
	}
	if err == nil {
		err = j.recognise(v, g, first)
	}
	if err == nil && site.Grids != nil {
		g, err = j.withOtherGrids(v, site, g)
	}
	if err != nil {
		return v, nil, err
	}
	g.incidental, g.inBook = j.Corners == nil && isIncidental(site.Mesh, v.Full), j.Document.Paged()
	if err = j.settle(ctx, g); err == nil && g.needsItsMarks() {
		v, err = j.settleWithMarks(ctx, v, g, first)
	}
	if g.Rules != nil {
		g.Notes = g.notes()
	}
	return v, g, err
}

// lookUpright has a look at the first grid of a site, and returns both the right way up.
func (j Job) lookUpright(v view, site geometry.Site) (_ geometry.Site, g *GridReading, first firstLook, err error) {
	if g, first, err = j.look(v, site.Meshes()[0]); err != nil {
		return site, nil, first, err
	}
	pose, isLettered, err := j.poseOf(v, g.Mesh, first)
	within := g.seen.GridsWithin(first.plan)
	if within != nil {
		site.Grids = within
	}
	if err == nil && (!pose.IsUpright() || within != nil) {
		site = site.On(pose.Undo(site.Mesh))
		g, first, err = j.look(v, site.Meshes()[0])
	}
	if err != nil {
		return site, nil, first, err
	}
	first.isLettered = isLettered && g.size() <= rules.ClassicSize // the look knows those of larger grids
	return site, g, first, nil
}

func (j Job) settle(ctx context.Context, g *GridReading) error {
	defer j.Clock.time("settle")()
	return g.settle(ctx)
}

// closeEnoughFor returns a closer view if a grid has sums or notes that need one, and cuts its cells from that.
func (j Job) closeEnoughFor(ctx context.Context, v view, g *GridReading, first firstLook) (closer view, err error) {
	switch {
	case g.seen.IsKiller():
		closer, err = j.closeEnough(ctx, v, g.Mesh, ampleForSums)
	case first.SeesSmallGlyphs():
		closer, err = j.closeEnough(ctx, v, g.Mesh, ampleForMarks)
	default:
		return v, nil
	}
	if err == nil && closer.picture != v.picture {
		g.cells = j.cut(closer, g.Mesh)
	}
	return closer, err
}

// A firstLook is what the networks make of a grid before any digit is read.
type firstLook struct {
	ocr.Look
	ocr.Classified
	plan       evidence.Plan
	isLettered bool
}

// look returns a grid with its cells cut, and with the signs of its rules unless those are given.
func (j Job) look(v view, mesh geometry.Mesh) (g *GridReading, first firstLook, err error) {
	g = &GridReading{Site: geometry.Site{Mesh: mesh}, cells: j.cut(v, mesh), given: j.Rules}
	defer j.Clock.time("read")()
	first.plan = v.picture.Plan(mesh.Scaled(v.Scale()), evidence.PlanCell)
	if first.Look, err = j.Reader.Look(first.plan); err != nil {
		return nil, first, err
	}
	if j.Rules == nil {
		g.seen = rulefit.GridSigns{Size: mesh.Size(), Asking: j.Asking}.WithSigns(first.Signs, first.plan)
	}
	first.Classified, err = j.Reader.Classify(g.cells, first.Look)
	return g, first, err
}

// poseOf also reports whether the grid has letters or another script's digits, which only the text network knows the right way up.
func (j Job) poseOf(v view, mesh geometry.Mesh, first firstLook) (pose ocr.Pose, isLettered bool, err error) {
	defer j.Clock.time("read")()
	mesh = mesh.Scaled(v.Scale())
	if pose.Turns, isLettered, err = j.turnsOfLetters(v, mesh, first); err != nil || isLettered {
		return pose, isLettered, err
	}
	pose, err = j.Reader.PoseOf(first.Look, first.Classified, func(c, turns int) evidence.TextCut {
		box := first.Sums[c]
		box.Width, box.Height = max(box.Width, smallestSum), max(box.Height, smallestSum)
		return v.picture.TextCut(mesh, c, box, turns)
	})
	return pose, false, err
}

// recognise gives an upright grid the evidence for its cells, its symbols and its sums.
func (j Job) recognise(v view, g *GridReading, first firstLook) (err error) {
	defer j.Clock.time("read")()
	size := g.Mesh.Size()
	if size > rules.ClassicSize || first.isLettered {
		g.Evidence, g.symbols, err = j.recogniseSymbols(v, g, first)
	} else {
		g.Evidence, err = j.Reader.Recognise(g.cells, first.Look, first.Classified)
	}
	if err != nil {
		return err
	}
	for c := range g.Evidence {
		if g.cells[c].Outside {
			g.Evidence[c] = g.Evidence[c].Cut(size)
		}
		if int(g.Evidence[c].Best()) > size {
			g.overflow = append(g.overflow, c)
		}
		g.Evidence[c].Confine(size)
	}
	return j.readSums(v, g, first.Sums)
}

// settle gives a grid its verdict. It gets none, and so no rules, if it is plainly no Sudoku.
func (g *GridReading) settle(ctx context.Context) (err error) {
	if rulefit.IsChinese(g.symbols) || g.isBeyondUs {
		return nil
	}
	if g.given != nil {
		r, _ := g.given.WithSymbols(cmp.Or(g.given.Symbols(), g.symbols)) // there is one for each digit
		g.Verdict, err = settle.Under(ctx, r, g.Evidence)
		return err
	}
	guesses := g.seen.Guesses(g.symbols)
	if len(guesses) == 0 || !g.mayBeSudokuUnder(guesses[0].Rules) {
		return nil
	}
	if g.Verdict, err = settle.Among(ctx, guesses, g.Evidence); g.Firm {
		g.Doubt(slices.Concat(g.cluesTooHigh(), g.cluesOfUnclearName(), g.marksBesideACover(), g.arrowsPartlyHidden()))
	}
	return err
}
