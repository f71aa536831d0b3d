package main

import (
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// addTexts cuts out a grid's sums, or else the large symbols of a made one.
func (d *dataset) addTexts(img *image.RGBA, g grid) {
	const symbolShare = 0.6 // they are easier than sums, and as many
	mesh, picture := d.misplaced(g.Mesh, 0.04), vision.NewPicture(img)
	for c, sum := range g.Sums {
		if sum.Text != "" {
			d.addText(picture, mesh, c, g.boxIn(mesh, c, sum.Box), sum.Text, no)
		}
		if g.Marks != nil && !g.Rules.Has(rules.Cage) && (g.Rules.Symbols().AreOwn() || d.chance.Float64() < symbolShare) {
			d.addSymbol(picture, mesh, c, &g)
		}
	}
}

// addSymbol keeps the large symbol of a cell, and some cells that have none.
func (d *dataset) addSymbol(picture *vision.Picture, mesh geometry.Mesh, c int, g *grid) {
	const blankShare, notedShare = 0.06, 0.5
	large, isDigit := g.Find(c, evidence.LargeDigit)
	switch chance := d.chance.Float64(); {
	case isDigit && g.Rules.IsClassic() && d.chance.IntN(3) == 0 && !slices.Contains([]uint8{1, 6, 8, 9}, large.Digit):
		d.addPosed(picture, mesh, c, g.boxIn(mesh, c, large.Box))
	case isDigit:
		d.addText(picture, mesh, c, g.boxIn(mesh, c, large.Box), g.Rules.Symbol(large.Digit), g.hand(large))
	case chance < blankShare, g.Marks[c] && chance < notedShare:
		height := 0.3 + 0.35*d.chance.Float64()
		d.addText(picture, mesh, c, evidence.Box{X: 0.08 * d.chance.NormFloat64(), Y: 0.08 * d.chance.NormFloat64(), Width: height, Height: height}, "", no)
	}
}

// addPosed keeps a digit that is turned or mirrored as no text, lest a whole grid of those pass for letters.
func (d *dataset) addPosed(picture *vision.Picture, mesh geometry.Mesh, c int, box evidence.Box) {
	turns := d.chance.IntN(4)
	cut := picture.TextCut(mesh, c, box, turns)
	if turns == 0 || d.chance.IntN(3) == 0 {
		for row := range slices.Chunk(cut[:], evidence.TextWidth) {
			slices.Reverse(row)
		}
	}
	d.write("texts.bin", cut[:], []byte{0, evidence.CharacterCount, no})
}

// addText cuts a box that is a little off, as the look's is. Its record ends in the tens, the last character and the hand.
func (d *dataset) addText(picture *vision.Picture, mesh geometry.Mesh, c int, box evidence.Box, text string, hand uint8) {
	about := func(spread float64) float64 { return spread * d.chance.NormFloat64() }
	off := (0.008 + 0.04*box.Height) * (0.6 + 1.2*d.chance.Float64())
	cut := picture.TextCut(mesh, c, evidence.Box{
		X: box.X + about(1.4*off), Y: box.Y + about(off), Width: box.Width * math.Exp(about(0.08)), Height: max(box.Height, 0.08) * math.Exp(0.04+about(0.12)),
	}, 0)
	label, chars := []uint8{0, evidence.CharacterCount, hand}, []rune(text)
	if text != "" {
		label[1] = uint8(evidence.CharacterOf(chars[len(chars)-1]))
	}
	if len(chars) > 1 {
		label[0] = text[0] - '0'
	}
	d.write("texts.bin", cut[:], label)
	if hand == no {
		d.write("lines.bin", textline.OfTexts([]*evidence.TextCut{&cut}).Pix, label)
	}
}
