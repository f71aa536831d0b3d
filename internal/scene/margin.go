package scene

import (
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/scene/typeface"
)

// This file has what goes around a grid.

// TabGap lies between a grid and the tabs that number its rows and columns. TabDepth is how far they usually reach beyond that.
const (
	TabGap   = 0.05
	TabDepth = 0.38
)

// Tabs numbers some columns from a first one, each on a square tab. The tabs start at some distance below the grid's top edge.
// With forRows it numbers rows, and the distance is from the left edge.
func Tabs(first, count int, start, depth float64, forRows bool) (tabs Scene) {
	const figure = 0.65 // of the depth
	for i := first; i < first+count; i++ {
		corner := Pt(float64(i)+(1-depth)/2, start)
		if forRows {
			corner = Pt(corner.Y, corner.X)
		}
		tabs = append(tabs,
			Fill(Slate, Box(corner.X, corner.Y, depth, depth)),
			Symbol(White, strconv.Itoa(i+1), corner.Plus(Middle.Times(depth)), figure*depth))
	}
	return tabs
}

// Legends returns a label that explains a [Query], once below a grid of some height and once above it.
func Legends(text string, gridHeight float64) [2]Scene {
	const gap, height, figure, indent, padding = 0.05, 0.43, 0.22, 0.54, 0.14 // in ninths of the grid
	words := Text(Black, text, Pt(indent, height/2), figure)
	words.FromLeft = true
	label := Scene{Fill(White, Box(0, 0, indent+figure*typeface.Width(text)+padding, height)), words}
	label = append(label, questionMark(Pt(indent/2, height/2))...)
	unit := gridHeight / 9
	return [2]Scene{label.Placed(Pt(0, gridHeight+gap*unit), unit), label.Placed(Pt(0, -(gap+height)*unit), unit)}
}
