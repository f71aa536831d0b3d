package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/stats"
)

// mayBeText is the log odds of a sum or a large symbol from which a cell is worth reading.
const mayBeText = -6

// readSums gives a Killer's signs the sum that each cell shows, or would show if it had one. The boxes are where the look has them.
func (j Job) readSums(v view, g *GridReading, looked []evidence.Box) error {
	if g.sums = nil; !g.seen.IsKiller() {
		return nil
	}
	var asked, summed []int
	var heights, levels []float64
	for c, signs := range g.seen.Signs {
		if signs.HasSum > mayBeText {
			asked = append(asked, c)
		}
		if signs.HasSum > 0 {
			summed, heights, levels = append(summed, c), append(heights, looked[c].Height), append(levels, looked[c].Y)
		}
	}
	signs, boxes := g.seen.Signs, make([]evidence.Box, len(looked))
	if g.sums = make([]evidence.Box, len(signs)); heights == nil {
		return nil
	}
	// All sums have one size, and stand at one level but for the errors of the mesh.
	mesh, height, level := g.Mesh.Scaled(v.Scale()), stats.Median(heights), stats.Median(levels)
	for _, c := range asked {
		box := looked[c]
		// What stands at another level, or has another size, is likelier a note.
		off := math.Abs(box.Y-level) + math.Abs(box.Height-height)/2
		signs[c].HasSum -= min(max(off-usualOffset, 0)*offsetCost, mostOffsetCost)
		box.Height, box.Y = max(height, smallestSum), (2*box.Y+level)/3
		boxes[c] = box
	}
	cut := func(cells []int, change evidence.Box) (cuts []*evidence.TextCut) {
		for _, c := range cells {
			box := boxes[c]
			box = evidence.Box{X: box.X, Y: box.Y + change.Y*height, Width: box.Width * (1 + change.Height), Height: box.Height * (1 + change.Height)}
			cuts = append(cuts, new(v.picture.TextCut(mesh, c, box, 0)))
		}
		return cuts
	}
	change, err := j.mostLegible(func(change evidence.Box) []*evidence.TextCut { return cut(summed, change) })
	if err != nil {
		return err
	}
	texts, err := j.Reader.ReadTexts(cut(asked, change), make([]bool, len(asked)))
	for i := range texts {
		signs[asked[i]].Sum = texts[i].Number()
	}
	weighByLegibility(signs, asked)
	for _, c := range asked {
		if signs[c].HasSum > 0 {
			g.sums[c] = looked[c]
		}
	}
	return err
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

// mostLegible returns the change to the boxes of all a grid's sums, in shares of their height, with which they are
// plainest. The look may have them all too small or a little off.
func (j Job) mostLegible(cutAll func(change evidence.Box) []*evidence.TextCut) (best evidence.Box, err error) {
	const plain = 0.985
	highest := 0.0
	for _, change := range []evidence.Box{{}, {Height: 0.3}, {Height: 0.3, Y: -0.2}, {Y: -0.15}, {Y: 0.15}} {
		legibility, err := j.Reader.Legibility(cutAll(change))
		if err != nil || legibility > plain {
			return change, err
		}
		if legibility > highest {
			best, highest = change, legibility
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
