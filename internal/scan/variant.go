package scan

import (
	"context"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/scan/settle"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file reads a grid whose rules are not known. Seeing them costs about as much as
// reading the digits, so a grid that is plainly a classic is spared that.

// read reads a grid under the job's rules, or under those that it shows.
func (j Job) read(ctx context.Context, v view, mesh geometry.Mesh) (*GridReading, error) {
	first := j.classify(v, mesh)
	if j.Rules != nil {
		return j.readUnder(ctx, v, j.Rules, first)
	}
	var classic *GridReading
	var err error
	if j.looksClassic(v, first) {
		if classic, err = j.readUnder(ctx, v, rules.Classic(), first); err != nil {
			return nil, err
		}
		if plain, err := j.isPlainClassic(v, classic); plain || err != nil {
			return classic, err
		}
	}
	seen, err := j.detectRules(v, mesh)
	switch {
	case err != nil:
		return nil, err
	case !seen.isClassic():
		return j.readVariant(ctx, v, first, seen, classic)
	case classic == nil:
		classic, err = j.readUnder(ctx, v, rules.Classic(), first)
	}
	if err == nil {
		classic.seen = seen.GridSigns
	}
	return classic, err
}

// looksClassic reports whether a grid has the boxes of a classic, and digits enough.
func (j Job) looksClassic(v view, first classifiedGrid) bool {
	return j.Asked == nil && first.mesh.Size() == rules.Classic().Size() &&
		first.classified.Digits() >= plentyOfDigits && v.picture.HasPlainBoxes(first.mesh.Scaled(v.Scale()))
}

// isPlainClassic reports whether a classic reading is the end of it. Diagonals, windows and cages cannot
// change a solution that the clues alone fix. But the digits of a game under way may be no clues,
// so there a block of cells is looked at in which each of those would show.
func (j Job) isPlainClassic(v view, g *GridReading) (bool, error) {
	const first, cells = 2, 3
	if !g.Sure || g.hasEvidentClues() {
		return g.Sure, nil
	}
	defer j.Clock.time("read")()
	block, err := j.Reader.DetectRules(v.picture.Plan(g.Mesh.Scaled(v.Scale()), image.Pt(first, first), cells))
	return err == nil && !rulefit.GridSigns{Size: cells, Signs: block.Signs}.ShowsMore(), err
}

// detectedRules are what the rule detector makes of a grid.
type detectedRules struct {
	rulefit.GridSigns
	detection ocr.Detection
}

func (j Job) detectRules(v view, mesh geometry.Mesh) (detectedRules, error) {
	defer j.Clock.time("read")()
	plan := v.picture.Plan(mesh.Scaled(v.Scale()), image.Point{}, mesh.Size())
	detection, err := j.Reader.DetectRules(plan)
	if err != nil {
		return detectedRules{}, err
	}
	grid := rulefit.GridSigns{Size: mesh.Size(), Signs: detection.Signs, Asked: j.Asked}.WithFills(plan)
	detection.Signs = grid.Signs
	return detectedRules{grid, detection}, nil
}

func (s detectedRules) isClassic() bool {
	if s.Size != rules.Classic().Size() || s.IsKiller() {
		return false
	}
	guesses := s.Guesses("")
	return len(guesses) == 1 && guesses[0].Rules.IsClassic()
}

// readVariant reads a grid in its likeliest pose, and if that gives nothing to rely on, in the next.
// A classic reading that is sure stands, unless the further rules lead elsewhere.
func (j Job) readVariant(ctx context.Context, v view, first classifiedGrid, seen detectedRules, classic *GridReading) (g *GridReading, err error) {
	if seen.IsKiller() && v.tooCoarseFor(first.mesh, ampleForSums) {
		if v, err = j.decode(ctx, v.index, picture.CloserPixels); err != nil {
			return nil, err
		}
	}
	poses := plausible(seen.detection.Poses(first.classified))
	if !slices.ContainsFunc(poses, ocr.Pose.IsUpright) {
		poses = append(poses, ocr.Pose{}) // letters, or sums in an unusual corner, can look turned
	}
	g, err = inPoses(poses, func(pose ocr.Pose) (*GridReading, error) {
		if pose.IsUpright() {
			return j.readSeen(ctx, v, first, seen)
		}
		return j.readAfresh(ctx, v, pose.Undo(first.mesh))
	})
	switch {
	case err != nil || g.Sure:
		return g, err
	case classic != nil && classic.Sure && classic.Agrees(g.Verdict):
		return classic, nil
	case seen.IsKiller():
		if evened, err := j.readAfresh(ctx, v, g.Mesh.Evened()); err != nil || evened.Sure {
			return evened, err
		}
	}
	return g, nil
}

// readAfresh reads an upright grid that has not been looked at.
func (j Job) readAfresh(ctx context.Context, v view, mesh geometry.Mesh) (*GridReading, error) {
	seen, err := j.detectRules(v, mesh)
	if err != nil {
		return nil, err
	}
	return j.readSeen(ctx, v, j.classify(v, mesh), seen)
}

// readSeen reads an upright grid's symbols and sums, and settles on its rules. If none make sense, the grid has none.
func (j Job) readSeen(ctx context.Context, v view, at classifiedGrid, seen detectedRules) (g *GridReading, err error) {
	g = &GridReading{Mesh: at.mesh, cells: at.cells, seen: seen.GridSigns}
	var symbols rules.Symbols
	if seen.Size > rules.Classic().Size() {
		g.Evidence, symbols, err = j.recogniseSymbols(v, at, seen.detection)
	} else {
		g.Evidence, err = j.recognise(at)
	}
	if err == nil && seen.IsKiller() {
		g.seen.Signs, err = j.withSums(v, at.mesh, seen.detection)
		g.setSumsApart(seen.detection)
	}
	if err != nil {
		return nil, err
	}
	defer j.Clock.time("settle")()
	for c := range g.Evidence {
		if int(g.Evidence[c].Best()) > seen.Size {
			g.overflow = append(g.overflow, c)
		}
		g.Evidence[c].Confine(seen.Size)
	}
	return g, g.settleOnRules(ctx, symbols)
}

// settleOnRules gives a grid the likeliest rules that its signs allow, and a reading under them.
func (g *GridReading) settleOnRules(ctx context.Context, symbols rules.Symbols) (err error) {
	if guesses := g.seen.Guesses(symbols); len(guesses) > 0 && g.mayBeSudokuUnder(guesses[0].Rules) {
		if g.Ruling, err = settle.Among(ctx, guesses, g.Evidence); err == nil {
			g.doubtOverflow()
		}
	}
	return err
}

// doubtOverflow keeps a clue that is too high from being put right, since the grid may be a part of a larger one.
func (g *GridReading) doubtOverflow() {
	for _, c := range g.overflow {
		if g.Sure && g.Givens[c] != 0 {
			g.Sure, g.Uncertain = false, slices.Compact(slices.Sorted(slices.Values(slices.Concat(g.Uncertain, g.overflow))))
		}
	}
}
