package scan

import (
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/scan/rulefit"
	"github.com/sudokuscan/sudokuscan/internal/stats"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file reads the large symbols of a grid that has more than nine digits, or another alphabet.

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

// handwritten returns the probability that cell c is, given that of its being one of the grid's symbols.
func (l firstLook) handwritten(c int, isOwn float64) float64 {
	const strangePrint = 3.5         // the log odds by which the look takes another alphabet's print for handwriting
	if !l.isLettered || l.Faint[c] { // which is no print in any alphabet
		return l.Large[c].Handwritten
	}
	return stats.Chance(stats.LogOdds(l.Large[c].Handwritten) - strangePrint*isOwn)
}

// recogniseSymbols is [ocr.Reader.Recognise] for such a grid.
func (j Job) recogniseSymbols(v view, g *GridReading, look firstLook) ([]evidence.Cell, rules.Symbols, error) {
	var asked []int
	found, framings := make([]evidence.Cell, len(g.cells)), evidence.Framings(look.Large)
	for c, digitBox := range look.Large {
		if found[c].Likelihood[0], found[c].Ink = 1, evidence.Ink(g.cells[c].Ink); g.cells[c].Bare {
			continue
		}
		if found[c].Marks = look.Noted[c]; stats.LogOdds(digitBox.Present) > mayBeText {
			asked = append(asked, c)
		}
	}
	texts, err := j.readSymbols(v, g.Mesh.Scaled(v.Scale()), look, framings, asked)
	if err != nil {
		return nil, "", err
	}
	alphabet := rulefit.AlphabetOf(g.Mesh.Size(), look.boldTexts(asked, texts))
	for i, c := range asked {
		symbol, cell := look.withText(c, texts[i].Present, alphabet.Has(&texts[i])), &found[c]
		for digit, p := range alphabet.Digits(&texts[i], symbol.Handwritten > 0.5) {
			cell.Likelihood[digit+1] = symbol.Present * p
		}
		cell.Likelihood[0], cell.Handwritten, cell.Ink.Height = 1-symbol.Present, symbol.Handwritten, symbol.Box.Height
		cell.CloseUp = new(g.cells[c].CloseUp(framings[c]))
	}
	return found, alphabet.Symbols, nil
}

// readSymbols reads some cells. It reads another alphabet a second time, from closer, since the look frames that less well.
func (j Job) readSymbols(v view, mesh geometry.Mesh, look firstLook, framings []evidence.Box, cells []int) ([]evidence.Text, error) {
	const lowerCase, closer = 0.85, 0.88 // the height of a letter such as a or c, as a share of its framing; a share of the first cut
	read := func(share float64) ([]evidence.Text, error) {
		cuts, written := make([]*evidence.TextCut, len(cells)), make([]bool, len(cells))
		for i, c := range cells {
			box := look.Large[c].Box
			box.Width, box.Height = share*box.Width, share*max(box.Height, framings[c].Height*lowerCase)
			cuts[i], written[i] = new(v.picture.TextCut(mesh, c, box, 0)), look.handwritten(c, 1) > 0.5
		}
		return j.Reader.ReadTexts(cuts, written)
	}
	texts, err := read(1)
	if err != nil || !look.isLettered {
		return texts, err
	}
	again, err := read(closer)
	for i := range again {
		texts[i].Pool(&again[i])
	}
	return texts, err
}

// withText returns what the look saw in cell c, given the log odds of a text there and the probability that it is one of the grid's symbols.
func (l firstLook) withText(c int, isText, isOwn float64) evidence.DigitBox {
	const lookWeight, textWeight, noteOdds = 0.85, 0.4, 2
	symbol := l.Large[c]
	if l.isLettered { // the look has seen few such grids. What is not in their alphabet is mostly a player's note
		isText = isText*isOwn + min(isText, 0) - (1-isOwn)*noteOdds/textWeight
	}
	odds := lookWeight*stats.LogOdds(symbol.Present) + textWeight*isText
	if l.Faint[c] { // the cell classifier knows no letters, but best tells pencil from the back of the page
		odds = min(odds, max(stats.LogOdds(l.Presence(c)), -1))
	}
	symbol.Present, symbol.Handwritten = stats.Chance(odds), l.handwritten(c, isOwn)
	return symbol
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
