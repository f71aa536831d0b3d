package main

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// otherClass is that of a large symbol which is no digit from 1 to 9: a letter, a 0, or two figures.
const otherClass = 11

// addPlan keeps a grid's plan, with the labels of each cell. See training/look.py for their order.
func (d *dataset) addPlan(img *image.RGBA, g grid) {
	mesh := d.misplaced(g.Mesh, 0.04)
	record := vision.NewPicture(img).Plan(mesh, evidence.PlanCell).Pix
	for c := range g.Glyphs {
		class, main := g.contents(c)
		record = append(record, slices.Concat(g.flags(c), bytesOf(g.boxIn(mesh, c, g.Sums[c].Box)), bytesOf(g.boxIn(mesh, c, main.Box)))...)
		record = append(record, g.lookClass(class, main))
	}
	d.write(fmt.Sprintf("plans%d.bin", mesh.Size()), record)
}

// lookClass tells the other large symbols from the classes of a classic's cells.
func (g *grid) lookClass(class uint8, main synth.Glyph) uint8 {
	if main.Kind != evidence.LargeDigit && main.Kind != evidence.Letter {
		return class
	}
	if figure, err := strconv.Atoi(g.Rules.Symbol(main.Digit)); main.Kind == evidence.LargeDigit && err == nil && figure >= 1 && figure <= 9 {
		return uint8(figure)
	}
	return otherClass
}

// flagCount is that of a cell's true or false labels.
const flagCount = 17

// flags returns those of a cell: its signs, and whether its digit is handwritten.
func (g *grid) flags(c int) (signs []uint8) {
	at := g.Rules.Cell(c)
	groupOf := func(cell int, kinds ...rules.Kind) int {
		return slices.IndexFunc(g.Rules.Groups(), func(group rules.Group) bool {
			return slices.Contains(kinds, group.Kind) && slices.Contains(group.Cells, cell)
		})
	}
	caged := groupOf(c, rules.Cage) >= 0
	for _, kinds := range [][]rules.Kind{{rules.Box, rules.Region}, {rules.Cage}, {rules.Window}} {
		for _, next := range []rules.Cell{{Row: at.Row, Col: at.Col - 1}, {Row: at.Row, Col: at.Col + 1}, {Row: at.Row - 1, Col: at.Col}, {Row: at.Row + 1, Col: at.Col}} {
			switch other := g.Rules.Index(next); {
			case other < 0, kinds[0] == rules.Cage && !caged && groupOf(other, rules.Cage) < 0:
				signs = append(signs, unknown)
			case kinds[0] == rules.Box && g.unboxed:
				signs = append(signs, no)
			default:
				signs = append(signs, answer(groupOf(c, kinds...) != groupOf(other, kinds...)))
			}
		}
	}
	hand := uint8(unknown)
	if _, main := g.contents(c); main.Kind == evidence.LargeDigit {
		hand = g.hand(main)
	}
	return append(signs, answer(groupOf(c, rules.Diagonal) >= 0), answer(g.Foreign[c]), answer(caged), answer(g.Sums[c].Text != ""), hand)
}
