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
	return signs, err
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

// turnsOfLetters returns the quarter turns at which a grid's print reads as letters or as another script's digits, if there are any.
func (j Job) turnsOfLetters(v view, mesh geometry.Mesh, first firstLook) (turns int, isLettered bool, err error) {
	const fewest, oddShare, lettered, plainly, turnedCost = 4, 0.2, 0.5, 0.9, 0.1
	var printed []int
	for c, box := range first.Large {
		if box.Present > 0.5 && box.Handwritten < plainly {
			printed = append(printed, c)
		}
	}
	if odd := count(printed, func(c *int) bool { return !first.IsPlainDigit(*c) }); len(printed) < fewest || float64(odd) < oddShare*float64(len(printed)) {
		return 0, false, nil
	}
	best := lettered
	for turn := 0; turn < 4 && best < plainly && err == nil; turn++ {
		var cuts []*evidence.TextCut
		for _, c := range printed {
			cuts = append(cuts, new(v.picture.TextCut(mesh, c, first.Large[c].Box, turn)))
		}
		var lettering float64
		if lettering, err = j.Reader.Lettering(cuts); lettering > best+turnedCost*float64(min(turn, 1)) {
			turns, best = turn, lettering
		}
	}
	return turns, best > lettered, err
}

func (l *firstLook) takeForLetters() {
	l.isLettered = true
	for c, box := range l.Large {
		if !l.Faint[c] { // which is no print in any alphabet
			l.Large[c].Handwritten = stats.Chance(stats.LogOdds(box.Handwritten) - strangePrint)
		}
	}
}

// recogniseSymbols is [ocr.Reader.Recognise] for a grid of more than nine digits, or of other symbols.
func (j Job) recogniseSymbols(v view, g *GridReading, look firstLook) ([]evidence.Cell, rules.Symbols, error) {
	var asked []int
	var cuts []*evidence.TextCut
	var written []bool
	mesh, found, framings := g.Mesh.Scaled(v.Scale()), make([]evidence.Cell, len(g.cells)), evidence.Framings(look.Large)
	for c, digitBox := range look.Large {
		found[c].Likelihood[0], found[c].Ink = 1, evidence.Ink(g.cells[c].Ink)
		if !g.cells[c].Bare {
			found[c].Marks = look.Noted[c]
		}
		if stats.LogOdds(digitBox.Present) > mayBeText && !g.cells[c].Bare {
			box := digitBox.Box
			box.Height = max(box.Height, framings[c].Height*lowerCase)
			asked, cuts, written = append(asked, c), append(cuts, new(v.picture.TextCut(mesh, c, box, 0))), append(written, digitBox.Handwritten > 0.5)
		}
	}
	texts, err := j.Reader.ReadTexts(cuts, written)
	alphabet := rulefit.AlphabetOf(mesh.Size(), look.boldTexts(asked, texts))
	for i := range texts {
		c := asked[i]
		digitBox, cell := look.Large[c], &found[c]
		odds := lookWeight*stats.LogOdds(digitBox.Present) + textWeight*texts[i].Present
		if look.isLettered { // the look has seen few such grids
			odds += textWeight * min(texts[i].Present, 0)
		}
		if look.Faint[c] { // the cell classifier knows no letters, but best tells pencil from the back of the page
			odds = min(odds, max(stats.LogOdds(look.Presence(c)), -1))
		}
		presence := stats.Chance(odds)
		for digit, p := range alphabet.Digits(&texts[i], digitBox.Handwritten > 0.5) {
			cell.Likelihood[digit+1] = presence * p
		}
		cell.Likelihood[0], cell.Handwritten, cell.Ink.Height = 1-presence, digitBox.Handwritten, digitBox.Box.Height
		cell.CloseUp = new(g.cells[c].CloseUp(framings[c]))
	}
	return found, alphabet.Symbols, err
}

// boldTexts picks from the texts of some cells those that may tell the alphabet. What shows through the page must not lend a word its ninth letter.
func (l firstLook) boldTexts(cells []int, texts []evidence.Text) (bold []evidence.Text) {
	var contrasts []float64
	for _, c := range cells {
		contrasts = append(contrasts, l.plan.Contrast(c))
	}
	least := evidence.BoldContrast(contrasts) / 2
	for i, c := range cells {
		if l.Large[c].Present > 0.5 && contrasts[i] > least {
			bold = append(bold, texts[i])
		}
	}
	return bold
}

const (
	// lowerCase is the height of a letter such as a or c, as a share of its framing.
	lowerCase = 0.85
	// How much each reader counts for whether a cell has a large symbol.
	lookWeight, textWeight = 0.85, 0.4
	// strangePrint is the log odds by which the look overrates handwriting in another alphabet.
	strangePrint = 3.5
)
