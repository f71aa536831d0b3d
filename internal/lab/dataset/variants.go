package main

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// The values of a label that is true or false. See training/detector.py for their order.
const no, yes, unknown = 0, 1, 2

func answer(is bool) uint8 {
	if is {
		return yes
	}
	return no
}

// addVariant keeps a grid's plan with the signs of each cell, and cuts out its sums and its large symbols.
func (d *dataset) addVariant(img *image.RGBA, truth grid) {
	const symbolShare = 0.6 // they are easier than sums, and as many
	mesh, picture := d.misplaced(truth.mesh, 0.04), vision.NewPicture(img)
	name := fmt.Sprintf("plans%d.bin", mesh.Size())
	d.files[name] = append(d.files[name], picture.Plan(mesh, image.Point{}, mesh.Size()).Pix...)
	for c, l := range truth.labels {
		large, sum := truth.boxIn(mesh, c, l.box), truth.boxIn(mesh, c, l.sum.Box)
		d.files[name] = append(d.files[name], truth.signs(c)...)
		for _, length := range []float64{sum.X, sum.Y, sum.Width, sum.Height, large.X, large.Y, large.Width, large.Height} {
			d.files[name] = append(d.files[name], byteOf(length))
		}
		if l.sum.Text != "" {
			d.addText(picture, mesh, c, sum, l.sum.Text, printed)
		}
		if mesh.Size() > rules.Classic().Size() && d.chance.Float64() < symbolShare {
			d.addSymbol(picture, mesh, c, large, &truth)
		}
	}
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
			case other < 0, kinds[0] == rules.Cage && g.rules.OfKind(rules.Cage) == nil:
				signs = append(signs, unknown)
			case kinds[0] == rules.Box && g.unboxed:
				signs = append(signs, no)
			default:
				signs = append(signs, answer(groupOf(c, kinds...) != groupOf(other, kinds...) || kinds[0] == rules.Cage && !caged))
			}
		}
	}
	hand, marks := l.hand, answer(l.isNoted())
	if l.isDigit() {
		marks = unknown
	} else {
		hand = unknown
	}
	return append(signs, answer(groupOf(c, rules.Diagonal) >= 0), answer(l.foreign), answer(caged), answer(l.sum.Text != ""), answer(l.isDigit()), hand, marks)
}

// addSymbol keeps the large symbol of a cell, and some cells that have none.
func (d *dataset) addSymbol(picture *vision.Picture, mesh geometry.Mesh, c int, box evidence.Box, truth *grid) {
	const blankShare, notedShare = 0.06, 0.5
	switch l, chance := truth.labels[c], d.chance.Float64(); {
	case l.isDigit() && box.Height > 0:
		d.addText(picture, mesh, c, box, truth.rules.Symbol(l.class), l.hand)
	case chance < blankShare, l.isNoted() && chance < notedShare:
		height := 0.3 + 0.35*d.chance.Float64()
		d.addText(picture, mesh, c, evidence.Box{X: 0.08 * d.chance.NormFloat64(), Y: 0.08 * d.chance.NormFloat64(), Width: height, Height: height}, "", printed)
	}
}

// addText cuts a box that is a little off, as the rule detector's is. Its record ends in the tens, the last character and the hand.
func (d *dataset) addText(picture *vision.Picture, mesh geometry.Mesh, c int, box evidence.Box, text string, hand uint8) {
	about := func(spread float64) float64 { return spread * d.chance.NormFloat64() }
	off := (0.008 + 0.04*box.Height) * (0.6 + 1.2*d.chance.Float64())
	cut := picture.TextCut(mesh, c, evidence.Box{
		X: box.X + about(1.4*off), Y: box.Y + about(off), Width: box.Width * math.Exp(about(0.08)), Height: max(box.Height, 0.08) * math.Exp(0.04+about(0.12)),
	})
	label := []uint8{0, uint8(len(evidence.Characters)), hand}
	if text != "" {
		label[1] = uint8(strings.Index(evidence.Characters, text[len(text)-1:]))
	}
	if len(text) > 1 {
		label[0] = text[0] - '0'
	}
	d.files["texts.bin"] = append(append(d.files["texts.bin"], cut[:]...), label...)
	if hand == printed {
		d.files["lines.bin"] = append(append(d.files["lines.bin"], textline.OfTexts([]*evidence.TextCut{&cut}).Pix...), label...)
	}
}

// variantRecipe is for any kind of Sudoku, and most often a Killer.
func variantRecipe(chance *rand.Rand) synth.Recipe {
	r := anyRecipe(chance)
	r.Variant = anyVariant(chance)
	r.Copied, r.Variety, r.Margin, r.Notes = r.Copied && chance.IntN(6) == 0, 0.15+0.85*chance.Float64(), r.Margin/2, synth.VariedNotes
	r.Entries, r.Marks, r.Wear = r.Entries*chance.Float64(), r.Marks*float64(chance.IntN(2)), 0.75*r.Wear
	switch {
	case r.Variant.Killer:
		r.CellSize = 20 * math.Pow(4.6, math.Sqrt(chance.Float64()))
		if chance.IntN(4) == 0 { // an app with its notes filled in
			r.Medium, r.Marks, r.Wear = synth.LightScreen+synth.Medium(chance.IntN(4)/3), 0.5+0.5*chance.Float64(), r.Wear*float64(chance.IntN(4)/3)
		}
	case r.Variant.Size > rules.Classic().Size():
		r.CellSize = 12 * math.Pow(3.8, math.Sqrt(chance.Float64()))
	}
	if chance.IntN(5) == 0 { // artwork, or a page of a PDF
		r.Wear = 0
	}
	if r.Wear == 0 && r.CellSize < 36 && chance.IntN(2) == 0 { // a copy that was scaled down
		r.Wear = 0.01
	}
	return r
}

func anyVariant(chance *rand.Rand) synth.Variant {
	oneOf := func(sizes ...int) int { return sizes[chance.IntN(len(sizes))] }
	has := func(share float64) bool { return chance.Float64() < share }
	v := synth.Variant{Loose: true, Size: oneOf(9, 9, 9, 9, 9, 9, 9, 8, 6, 6, 4)}
	if has(0.15) {
		v.Size = oneOf(10, 12, 12, 16, 16, 16)
		v.Symbols, v.Jigsaw = []rules.Symbols{"", "", rules.Hex, rules.Numbers}[chance.IntN(4)], has(0.06)
		return v
	}
	v.Killer = has(0.56)
	others := map[bool]float64{true: 0.25, false: 1}[v.Killer]
	v.Jigsaw, v.Diagonals, v.Windows = has(0.35*others), has(0.22*others), has(0.2*others) && v.Size == 9
	v.Foreign, v.Unboxed = has(0.1*others), has(0.08) && !v.Jigsaw
	if v.Jigsaw && !v.Windows && has(0.15) {
		v.Size = oneOf(5, 7)
	}
	return v
}
