package scan

import (
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/ocr"
	"github.com/sudokuscan/sudokuscan/rules"
)

// mayBeText is the log odds of a sum or a large symbol from which a cell is worth reading.
const mayBeText = -6

// withSums returns a grid's signs with the sum that each cell shows, or would show if it had one.
func (j Job) withSums(v view, mesh geometry.Mesh, seen ocr.Detection) ([]evidence.Signs, error) {
	defer j.Clock.time("read")()
	var asked []int
	var heights, levels []float64
	for c, signs := range seen.Signs {
		if signs.HasSum > mayBeText {
			asked = append(asked, c)
		}
		if signs.HasSum > 0 {
			heights, levels = append(heights, seen.Sums[c].Height), append(levels, seen.Sums[c].Y)
		}
	}
	signs, cuts := slices.Clone(seen.Signs), make([]*evidence.TextCut, len(asked))
	if heights == nil {
		return signs, nil
	}
	// All sums have one size, and stand at one level but for the errors of the mesh.
	mesh, height, level := mesh.Scaled(v.Scale()), stats.Median(heights), stats.Median(levels)
	for i, c := range asked {
		box := seen.Sums[c]
		// What stands at another level, or has another size, is likelier a note.
		off := math.Abs(box.Y-level) + math.Abs(box.Height-height)/2
		signs[c].HasSum -= min(max(off-usualOffset, 0)*offsetCost, mostOffsetCost)
		box.Height, box.Y = max(height, smallestSum), (2*box.Y+level)/3
		cuts[i] = new(v.picture.TextCut(mesh, c, box))
	}
	texts, err := j.Reader.ReadTexts(cuts, make([]bool, len(cuts)))
	for i := range texts {
		signs[asked[i]].Sum = texts[i].Number()
	}
	return signs, err
}

const (
	// smallestSum, in cells, bounds the zoom.
	smallestSum = 0.08
	// Beyond usualOffset from the other sums, in cells, the log odds of a sum fall by offsetCost a cell, and by mostOffsetCost in all.
	usualOffset, offsetCost, mostOffsetCost = 0.05, 60, 6
)

// recogniseSymbols is [Job.recognise] for a grid of more than nine digits.
func (j Job) recogniseSymbols(v view, at classifiedGrid, seen ocr.Detection) ([]evidence.Cell, rules.Symbols, error) {
	defer j.Clock.time("read")()
	var asked []int
	var cuts []*evidence.TextCut
	var written []bool
	mesh, found, framings := at.mesh.Scaled(v.Scale()), make([]evidence.Cell, len(at.cells)), evidence.Framings(seen.Large)
	for c, digitBox := range seen.Large {
		found[c].Likelihood[0], found[c].Ink = 1, evidence.Ink(at.cells[c].Ink)
		if !at.cells[c].Bare {
			found[c].Marks = seen.Noted[c]
		}
		if logOdds(digitBox.Present) > mayBeText && !at.cells[c].Bare {
			box := digitBox.Box
			box.Height = max(box.Height, framings[c].Height*lowerCase)
			asked, cuts, written = append(asked, c), append(cuts, new(v.picture.TextCut(mesh, c, box))), append(written, digitBox.Handwritten > 0.5)
		}
	}
	texts, err := j.Reader.ReadTexts(cuts, written)
	var present []evidence.Text
	for i, text := range texts {
		if seen.Large[asked[i]].Present > 0.5 {
			present = append(present, text)
		}
	}
	alphabet := rulefit.AlphabetOf(mesh.Size(), present)
	for i := range texts {
		c := asked[i]
		digitBox, cell := seen.Large[c], &found[c]
		presence := 1 / (1 + math.Exp(-detectorWeight*logOdds(digitBox.Present)-textWeight*texts[i].Present))
		for digit, p := range alphabet.Digits(&texts[i]) {
			cell.Likelihood[digit+1] = presence * p
		}
		cell.Likelihood[0], cell.Handwritten, cell.Ink.Height = 1-presence, digitBox.Handwritten, digitBox.Box.Height
		cell.CloseUp = new(at.cells[c].CloseUp(framings[c]))
	}
	return cutByEdge(found, at), alphabet.Symbols, err
}

const (
	// lowerCase is the height of a letter such as a or c, as a share of its framing.
	lowerCase = 0.85
	// How much each reader counts for whether a cell has a large symbol.
	detectorWeight, textWeight = 0.85, 0.4
)

func logOdds(p float64) float64 {
	const least = 1e-9
	return math.Log((p + least) / (1 - p + least))
}
