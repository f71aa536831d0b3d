package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// An outline is what the rules look like on an empty grid, in the units of a [diagram].
type outline struct {
	Paper, Cells, Regions, Cages, Extras string // SVG paths; the extras are diagonals and windows
	Windows                              string // the path of their insides
	Sums                                 []glyph
}

const (
	cageInset = 2.5 // from a cell's border
	sumHeight = 8.0 // the strip at the top of a cell that holds a cage's sum
)

// outlineOf draws some groups on a grid of the rules' size.
func outlineOf(r *rules.Rules, groups []rules.Group) (o outline) {
	side := float64(r.Size()) * cellSide
	o.Paper = fmt.Sprintf("M0 0H%[1]gV%[1]gH0z", side)
	for i := 1; i < r.Size(); i++ {
		o.Cells += fmt.Sprintf("M0 %[1]gh%[2]gM%[1]g 0v%[2]g", float64(i)*cellSide, side)
	}
	for _, g := range groups {
		first, last := r.Cell(g.Cells[0]), r.Cell(g.Cells[len(g.Cells)-1])
		switch g.Kind {
		case rules.Box, rules.Region:
			o.Regions += border(r, g, 0)
		case rules.Window:
			o.Extras += border(r, g, 0)
			o.Windows += squaresPath(r.Cells(g.Cells), 0)
		case rules.Diagonal:
			o.Extras += line(inCell(first, cellSide/2, cellSide/2), inCell(last, cellSide/2, cellSide/2))
		case rules.Cage:
			o.Cages += border(r, g, cageInset)
			o.Sums = append(o.Sums, glyph{At: inCell(first, sumHeight-1, sumHeight/2+0.5), Text: sumText(g)})
		}
	}
	return o
}

// sumText is a question mark for a cage whose sum has yet to be typed.
func sumText(cage rules.Group) string {
	if cage.Sum == 0 {
		return "?"
	}
	return strconv.Itoa(cage.Sum)
}

func line(a, b point) string { return fmt.Sprintf("M%vL%v", a, b) }

// border traces the edge of a group, some way within its cells.
func border(r *rules.Rules, g rules.Group, inset float64) string {
	var path strings.Builder
	for _, i := range g.Cells {
		c := r.Cell(i)
		holds := func(right, down int) bool { // a step off the grid gives no cell's index
			return slices.Contains(g.Cells, r.Index(rules.Cell{Row: c.Row + uint8(down), Col: c.Col + uint8(right)}))
		}
		for _, out := range [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			if holds(out[0], out[1]) {
				continue
			}
			var ends []point
			for _, along := range [][2]int{{out[1], out[0]}, {-out[1], -out[0]}} {
				const half = cellSide / 2
				reach := half // the edge runs on into the next cell, unless it turns a corner
				if !holds(along[0], along[1]) {
					reach -= inset
				} else if holds(along[0]+out[0], along[1]+out[1]) {
					reach += inset
				}
				offset := func(axis int) float64 { return half + float64(out[axis])*(half-inset) + float64(along[axis])*reach }
				ends = append(ends, inCell(c, offset(0), offset(1)))
			}
			path.WriteString(line(ends[0], ends[1]))
		}
	}
	return path.String()
}
