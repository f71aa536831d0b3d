package sudokuscan

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// The limits of a drawn digit's height, in cells. Between them it has that of the clues.
const lowestDigit, highestDigit = 0.32, 0.7

// annotate draws as much of a game's answer as show allows.
func (g *Game) annotate(canvas *overlay.Canvas, clueHeight float64, show Show, hint Suggestion) {
	height := min(max(clueHeight, lowestDigit), highestDigit)
	switch show {
	case ShowNothing:
		return
	case ShowHint:
		g.drawHint(canvas, height, hint)
	case ShowSolution:
		g.drawSolution(canvas, height)
		fallthrough
	case ShowMistakes:
		g.mark(g.Mistakes, canvas.Ring, overlay.Wrong)
	}
	g.mark(g.Clashes, canvas.Ring, overlay.Wrong)
	g.mark(g.Uncertain, canvas.Bracket, overlay.Doubt)
}

func (g *Game) mark(cells []rules.Cell, mark func(int, overlay.Ink), ink overlay.Ink) {
	for _, c := range cells {
		mark(g.Rules.Index(c), ink)
	}
}

func (g *Game) drawSolution(canvas *overlay.Canvas, height float64) {
	read := g.Read()
	for c, digit := range g.Solution {
		text, ink := g.Rules.Symbol(digit), overlay.Answer
		if g.Status != Solved {
			text, ink = text+"?", overlay.Doubt
		}
		switch {
		case read[c] == 0:
			canvas.Write(c, text, height, ink)
		case slices.Contains(g.Mistakes, g.Rules.Cell(c)):
			canvas.WriteBeside(c, text, ink)
		}
	}
}

func (g *Game) drawHint(canvas *overlay.Canvas, height float64, hint Suggestion) {
	for _, c := range hint.Cells {
		switch i := g.Rules.Index(c); {
		case slices.Contains(g.Mistakes, c):
			canvas.Ring(i, overlay.Wrong)
		case hint.Digit != 0:
			canvas.Write(i, g.Rules.Symbol(uint8(hint.Digit)), height, overlay.Answer)
			canvas.Frame(i, overlay.Answer)
		}
	}
	for _, c := range hint.Because {
		canvas.Highlight(g.Rules.Index(c))
	}
}
