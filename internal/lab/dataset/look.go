package main

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// The values of a label that is true or false. See training/look.py for their order.
const no, yes, unknown = 0, 1, 2

func answer(is bool) uint8 {
	if is {
		return yes
	}
	return no
}

// otherClass is that of a large symbol which is no digit from 1 to 9: a letter, a 0, or two figures.
const otherClass = 11

// addPlan keeps a grid's plan, with the labels of each cell.
func (d *dataset) addPlan(img *image.RGBA, truth grid) {
	mesh := d.misplaced(truth.mesh, 0.04)
	record := vision.NewPicture(img).Plan(mesh).Pix
	for c, l := range truth.labels {
		var large evidence.Box
		if l.isDigit() || l.lettered || l.lone {
			large = truth.boxIn(mesh, c, l.box)
		}
		record = append(record, slices.Concat(truth.signs(c), bytesOf(truth.boxIn(mesh, c, l.sum.Box)), bytesOf(large), []byte{truth.content(c)})...)
	}
	d.write(fmt.Sprintf("plans%d.bin", mesh.Size()), record)
}

// content returns the class of what a cell holds.
func (g *grid) content(c int) uint8 {
	l := g.labels[c]
	if l.lettered {
		return otherClass
	}
	if !l.isDigit() {
		return l.class
	}
	if figure, err := strconv.Atoi(g.rules.Symbol(l.class)); err == nil && figure >= 1 && figure <= 9 {
		return uint8(figure)
	}
	return otherClass
}

// boxIn returns a box that is measured from the grid's corner as a cell of another mesh has it.
func (g *grid) boxIn(mesh geometry.Mesh, c int, box evidence.Box) evidence.Box {
	if box.Height == 0 {
		return evidence.Box{}
	}
	return boxIn(mesh, c, g.mesh.At(box.X, box.Y), box)
}

// signs returns the true or false labels of a cell.
func (g *grid) signs(c int) (signs []uint8) {
	l, at := g.labels[c], g.rules.Cell(c)
	groupOf := func(cell int, kinds ...rules.Kind) int {
		return slices.IndexFunc(g.rules.Groups(), func(group rules.Group) bool {
			return slices.Contains(kinds, group.Kind) && slices.Contains(group.Cells, cell)
		})
	}
	caged := groupOf(c, rules.Cage) >= 0
	for _, kinds := range [][]rules.Kind{{rules.Box, rules.Region}, {rules.Cage}, {rules.Window}} {
		for _, next := range []rules.Cell{{Row: at.Row, Col: at.Col - 1}, {Row: at.Row, Col: at.Col + 1}, {Row: at.Row - 1, Col: at.Col}, {Row: at.Row + 1, Col: at.Col}} {
			switch other := g.rules.Index(next); {
			case other < 0, kinds[0] == rules.Cage && !caged && groupOf(other, rules.Cage) < 0:
				signs = append(signs, unknown)
			case kinds[0] == rules.Box && g.unboxed:
				signs = append(signs, no)
			default:
				signs = append(signs, answer(groupOf(c, kinds...) != groupOf(other, kinds...)))
			}
		}
	}
	hand := l.hand
	if !l.isDigit() {
		hand = unknown
	}
	return append(signs, answer(groupOf(c, rules.Diagonal) >= 0), answer(l.foreign), answer(caged), answer(l.sum.Text != ""), hand)
}
