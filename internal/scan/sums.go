package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/ocr"
)

// mayBeText is the log odds of a sum or a large symbol from which a cell is worth reading.
const mayBeText = -6

// withSums returns a grid's signs with the sum that each cell shows, or would show if it had one.
func (j Job) withSums(v view, g *GridReading, look ocr.Look) ([]evidence.Signs, error) {
	var asked []int
	var heights, levels []float64
	for c, signs := range g.seen.Signs {
		if signs.HasSum > mayBeText {
			asked = append(asked, c)
		}
		if signs.HasSum > 0 {
			heights, levels = append(heights, look.Sums[c].Height), append(levels, look.Sums[c].Y)
		}
	}
	signs, boxes := slices.Clone(g.seen.Signs), make([]evidence.Box, len(asked))
	if heights == nil {
		return signs, nil
	}
	// All sums have one size, and stand at one level but for the errors of the mesh.
	mesh, height, level := g.Mesh.Scaled(v.Scale()), stats.Median(heights), stats.Median(levels)
	for i, c := range asked {
		box := look.Sums[c]
		// What stands at another level, or has another size, is likelier a note.
		off := math.Abs(box.Y-level) + math.Abs(box.Height-height)/2
		signs[c].HasSum -= min(max(off-usualOffset, 0)*offsetCost, mostOffsetCost)
		box.Height, box.Y = max(height, smallestSum), (2*box.Y+level)/3
		boxes[i] = box
	}
	cuts, err := j.mostLegible(func(change evidence.Box) (cuts []*evidence.TextCut) {
		for i, box := range boxes {
			box = evidence.Box{X: box.X, Y: box.Y + change.Y*height, Width: box.Width * (1 + change.Height), Height: box.Height * (1 + change.Height)}
			cuts = append(cuts, new(v.picture.TextCut(mesh, asked[i], box, 0)))
		}
		return cuts
	})
	if err != nil {
		return nil, err
	}
	texts, err := j.Reader.ReadTexts(cuts, make([]bool, len(cuts)))
	for i := range texts {
		signs[asked[i]].Sum = texts[i].Number()
	}
	weighByLegibility(signs, asked)
	return signs, err
}

// weighByLegibility takes a number that reads as well as the grid's sums for one more, and one that reads far worse for a piece of a line.
func weighByLegibility(signs []evidence.Signs, cells []int) {
	const plain, weight = 6, 0.8 // log odds
	legibility := func(c int) float64 { return min(max(stats.LogOdds(slices.Max(signs[c].Sum)), 0), plain) }
	var ofSums []float64
	for _, c := range cells {
		if signs[c].HasSum > 0 {
			ofSums = append(ofSums, legibility(c))
		}
	}
	usual := stats.Median(ofSums)
	for _, c := range cells {
		signs[c].HasSum += weight * (min(legibility(c), usual) - usual/2)
	}
}

// mostLegible cuts a grid's sums where the look has them. It may have them all too small or a little off, so unless
// they are plain there, it changes them all alike, by shares of their height, to where they are plainest.
func (j Job) mostLegible(cutAll func(change evidence.Box) []*evidence.TextCut) (best []*evidence.TextCut, err error) {
	const plain = 0.985
	highest := 0.0
	for _, change := range []evidence.Box{{}, {Height: 0.3}, {Height: 0.3, Y: -0.2}, {Y: -0.15}, {Y: 0.15}} {
		cuts := cutAll(change)
		legibility, err := j.Reader.Legibility(cuts)
		if err != nil || legibility > plain {
			return cuts, err
		}
		if legibility > highest {
			best, highest = cuts, legibility
		}
	}
	return best, nil
}

const (
	// smallestSum, in cells, bounds the zoom.
	smallestSum = 0.08
	// Beyond usualOffset from the other sums, in cells, the log odds of a sum fall by offsetCost a cell, and by mostOffsetCost in all.
	usualOffset, offsetCost, mostOffsetCost = 0.05, 60, 6
)
