package overlay

import "github.com/sudokuscan/sudokuscan/internal/geometry"

// The measures of the legend, in ninths of the grid's side.
const (
	legendGap, legendHeight     = 0.05, 0.43
	legendFontSize              = 0.3
	legendIndent, legendPadding = 0.54, 0.14 // before and after the words
	legendBaseline              = 0.32
)

// Legend explains the mark of [Canvas.Query] on a label below the grid, or else
// above it. It is left out if the picture has room for neither.
func (c *Canvas) Legend(text string) {
	side := float64(c.mesh.Size())
	unit := side / 9
	for _, top := range []float64{side + legendGap*unit, -(legendGap + legendHeight) * unit} {
		start := geometry.Point{X: legendIndent * unit, Y: top + legendBaseline*unit}
		letters, width := sentence(text, start, legendFontSize*unit)
		if label := box(0, top, start.X+width+legendPadding*unit, legendHeight*unit); c.shows(label) {
			c.lettered = append(c.lettered, c.bounds(0, label))
			c.fill(0, shape{label}, white, 1, nil)
			c.questionMark(0, geometry.Point{X: start.X / 2, Y: top + legendHeight*unit/2}, unit)
			c.fill(0, letters, black, 1, nil)
			return
		}
	}
}

// shows reports whether a polygon, measured from the grid's corner, lies within the picture.
func (c *Canvas) shows(polygon []geometry.Point) bool {
	return c.bounds(0, polygon).In(c.img.Rect)
}
