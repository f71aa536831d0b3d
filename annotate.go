package sudokuscan

import (
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision/overlay"
)

// doubtLegend blames the picture, and never the player.
const doubtLegend = "could not be read for sure"

// amend makes a picture show the game's digits where they differ from its own.
func (g *Game) amend(canvas *overlay.Canvas) {
	read := g.Read()
	for c, shown := range g.Place.Digits {
		if shown == read[c] {
			continue
		}
		if shown != 0 {
			canvas.Cover(c)
		}
		if read[c] != 0 {
			canvas.Label(c, g.Rules.Symbol(read[c]))
		}
	}
}

// eraseNotes clears the blank cells of a picture, so that the player's pencil marks do not mix with
// a hint's candidates. It puts back the cages and diagonals that go with them.
func (g *Game) eraseNotes(canvas *overlay.Canvas) {
	read := g.Read()
	blank := func(c int) bool { return read[c] == 0 }
	for c := range read {
		if blank(c) {
			canvas.Erase(c)
		}
	}
	g.drawDiagonals(canvas)
	g.drawCages(canvas, blank)
}

// annotate draws as much of a game's answer as show allows, with digits of a height in cells.
func (g *Game) annotate(canvas *overlay.Canvas, height float64, show Show, hint illustration) {
	if show == ShowNothing {
		return
	}
	if g.Status != Solved {
		g = new(*g)
		g.Uncertain, g.Mistakes = slices.Concat(g.Uncertain, g.Mistakes), nil // only as sure as the solution
	}
	g.ring(canvas, g.Clashes)
	switch show {
	case ShowSolution:
		g.ring(canvas, g.Mistakes)
		g.drawSolution(canvas, height)
	case ShowMistakes:
		g.ring(canvas, g.Mistakes)
	default:
		g.drawHint(canvas, height, hint)
	}
	for _, c := range g.Uncertain {
		canvas.Query(g.Rules.Index(c))
	}
	if len(g.Uncertain) > 0 {
		canvas.Legend(doubtLegend)
	}
	if g.AllCorrect() {
		canvas.Tick()
	}
}

// ring marks cells as wrong, but for those that may have been misread.
func (g *Game) ring(canvas *overlay.Canvas, cells []rules.Cell) {
	for _, c := range cells {
		if !slices.Contains(g.Uncertain, c) {
			canvas.Ring(g.Rules.Index(c), overlay.Wrong)
		}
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

func (g *Game) drawHint(canvas *overlay.Canvas, height float64, hint illustration) {
	switch {
	case hint.Kind == HintMistake:
		g.ring(canvas, hint.Cells)
	case hint.hasDiagram():
		canvas.Diagram(g.diagram(hint, height))
	}
}
