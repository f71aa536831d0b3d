package web

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/solver/logic"
)

// A diagram is the picture of one deduction, under any rules, laid out for templates/diagram.html.
// Its lengths are those of the SVG, in which a cell is cellSide wide.
type diagram struct {
	ViewBox string
	Outline outline
	// These are SVG paths.
	Shaded, Framed, Clash, Strong, Weak, Bands string

	Axes, Digits, Candidates, Letters []glyph
	Key                               []style
}

// A glyph is some text, centred on a point. A candidate's class is its role, if it has one.
type glyph struct {
	At          point
	Scale       float64
	Text, Class string
}

type point struct{ X, Y float64 }

func (p point) String() string { return fmt.Sprintf("%.4g %.4g", p.X, p.Y) }

func (p point) distance(q point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

const (
	cellSide   = 36.0
	slotSide   = 12.0 // the room that the template and the style sheet take a candidate to have
	axisMargin = 14.0 // for the names of the rows and columns
)

// inCell returns a point by its distance from a cell's top left corner.
func inCell(c rules.Cell, x, y float64) point {
	return point{float64(c.Col)*cellSide + x, float64(c.Row)*cellSide + y}
}

func newDiagram(g *sudokuscan.Game, d *logic.Deduction) *diagram {
	size, slots := g.Rules.Size(), slotsOf(g.Rules)
	side := float64(size)*cellSide + axisMargin + 1
	pic := &diagram{
		ViewBox: fmt.Sprint(-axisMargin, -axisMargin, side, side), Outline: outlineOf(g.Rules, g.Rules.Groups()),
		Shaded: squaresPath(d.Diagram.Shaded, 0), Framed: squaresPath(d.Because, 1), Clash: squaresPath(d.Diagram.Clash, 1),
	}
	for i := range size {
		middle := (float64(i) + 0.5) * cellSide
		pic.Axes = append(pic.Axes,
			glyph{At: point{middle, -axisMargin / 2}, Text: fmt.Sprint("c", i+1)},
			glyph{At: point{-axisMargin/2 - 0.5, middle}, Text: fmt.Sprint("r", i+1)})
	}
	for i, digit := range g.Read() {
		c := g.Rules.Cell(i)
		if digit != 0 {
			pic.addDigit(c, g.Rules.Symbol(digit), string(g.Kind(i)))
		} else {
			pic.addCandidates(g.Rules, slots, c, &d.Diagram)
		}
	}
	pic.addLinks(slots, d.Diagram.Links)
	pic.Key = keyOf(pic, d)
	return pic
}

func (pic *diagram) addDigit(c rules.Cell, symbol, class string) {
	pic.Digits = append(pic.Digits, glyph{At: inCell(c, cellSide/2, cellSide/2), Text: symbol, Class: class})
}

// addCandidates fills a blank cell. The letter of a line of the working goes
// into the nearest empty slot, where it hides no candidate.
func (pic *diagram) addCandidates(r *rules.Rules, slots slots, c rules.Cell, d *logic.Diagram) {
	candidates := d.Candidates[r.Index(c)]
	taken, roles := candidates, map[int]logic.Role{}
	for _, h := range d.Highlights {
		if h.Cell != c {
			continue
		}
		if h.Role == logic.Placed {
			pic.addDigit(c, r.Symbol(uint8(h.Digit)), string(h.Role))
			return
		}
		roles[h.Digit] = h.Role
		if free, ok := slots.nearestFree(h.Mark, taken); ok && h.Line > 0 {
			taken |= rules.SetOf(uint8(free.Digit))
			pic.Letters = append(pic.Letters, glyph{At: slots.centre(free), Scale: slots.scale(), Text: letterOf(h.Line)})
		}
	}
	for digit := range candidates.All() {
		at := slots.centre(logic.Mark{Cell: c, Digit: int(digit)})
		pic.Candidates = append(pic.Candidates, glyph{at, slots.scale(), r.Symbol(digit), string(roles[int(digit)])})
	}
}

// letterOf names a line of the working as the style sheet's list does: a to z, and then aa.
// A number would be taken for a candidate.
func letterOf(line int) (name string) {
	const letters = 'z' - 'a' + 1
	for ; line > 0; line = (line - 1) / letters {
		name = string(rune('a'+(line-1)%letters)) + name
	}
	return name
}

// addLinks joins the nearest candidates of each link's two ends. A band holds an end of several together.
func (pic *diagram) addLinks(slots slots, links []logic.Link) {
	for _, link := range links {
		from, to := slots.centres(link.From), slots.centres(link.To)
		if len(from) == 0 || len(to) == 0 {
			continue
		}
		if path := arc(nearestPair(from, to)); link.Strong {
			pic.Strong += path
		} else {
			pic.Weak += path
		}
		for _, end := range [][]point{from, to} {
			for i := 1; i < len(end); i++ {
				pic.Bands += arc(end[i-1], end[i])
			}
		}
	}
}

func nearestPair(from, to []point) (a, b point) {
	a, b = from[0], to[0]
	for _, p := range from {
		for _, q := range to {
			if p.distance(q) < a.distance(b) {
				a, b = p, q
			}
		}
	}
	return a, b
}

// arc bows a link, since a straight one would strike out every like candidate in its row or column.
// A link between neighbours bows the most for its length, or their shapes would hide it.
func arc(a, b point) string {
	length := a.distance(b)
	bow := (slotSide + length/16) / max(length, 1)
	control := point{(a.X+b.X)/2 + (b.Y-a.Y)*bow, (a.Y+b.Y)/2 - (b.X-a.X)*bow}
	return fmt.Sprintf("M%vQ%v %v", a, control, b)
}

// squaresPath outlines some cells, a little within their borders.
func squaresPath(cells []rules.Cell, inset float64) string {
	var path strings.Builder
	for _, c := range cells {
		fmt.Fprintf(&path, "M%vh%[2]gv%[2]gh-%[2]gz", inCell(c, inset, inset), cellSide-2*inset)
	}
	return path.String()
}

// keyOf names each shape that a diagram uses. What the two colours mean depends on the kind of reasoning.
func keyOf(pic *diagram, d *logic.Deduction) (key []style) {
	has := func(role logic.Role) bool {
		return slices.ContainsFunc(d.Diagram.Highlights, func(h logic.Highlight) bool { return h.Role == role })
	}
	first, second := "Singled out", "Second group"
	if len(d.Working) > 0 {
		first, second = "Then true", "Taken as false"
	} else if len(d.Diagram.Links) > 0 && has(logic.SecondColour) {
		first = "First group"
	}
	add := func(applies bool, class, name string) {
		if applies {
			key = append(key, style{class, name})
		}
	}
	addRole := func(role logic.Role, name string) { add(has(role), string(role), name) }
	addRole(logic.Supposed, "Supposed, and ruled out")
	addRole(logic.Pattern, "The pattern")
	addRole(logic.SecondColour, second)
	addRole(logic.FirstColour, first)
	addRole(logic.Removed, "Ruled out")
	add(pic.Strong != "", "strong", "At least one end is true")
	add(pic.Weak != "", "weak", "At most one end is true")
	add(pic.Bands != "", "band", "Taken together")
	add(pic.Clash != "", "clash", "The clash")
	add(pic.Framed != "", "framed", "Cells that matter")
	add(pic.Shaded != "", "shaded", "Where to look")
	return key
}
