package main

import (
	"image"
	"math"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/internal/textline"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// addTexts cuts out a grid's sums, and the symbols of a large grid.
func (d *dataset) addTexts(img *image.RGBA, truth grid) {
	const symbolShare = 0.6 // they are easier than sums, and as many
	mesh, picture := d.misplaced(truth.mesh, 0.04), vision.NewPicture(img)
	for c, l := range truth.labels {
		if l.sum.Text != "" {
			d.addText(picture, mesh, c, truth.boxIn(mesh, c, l.sum.Box), l.sum.Text, printed)
		}
		if mesh.Size() > rules.Classic().Size() && d.chance.Float64() < symbolShare {
			d.addSymbol(picture, mesh, c, truth.boxIn(mesh, c, l.box), &truth)
		}
	}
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

// addText cuts a box that is a little off, as the look's is. Its record ends in the tens, the last character and the hand.
func (d *dataset) addText(picture *vision.Picture, mesh geometry.Mesh, c int, box evidence.Box, text string, hand uint8) {
	about := func(spread float64) float64 { return spread * d.chance.NormFloat64() }
	off := (0.008 + 0.04*box.Height) * (0.6 + 1.2*d.chance.Float64())
	cut := picture.TextCut(mesh, c, evidence.Box{
		X: box.X + about(1.4*off), Y: box.Y + about(off), Width: box.Width * math.Exp(about(0.08)), Height: max(box.Height, 0.08) * math.Exp(0.04+about(0.12)),
	}, 0)
	label := []uint8{0, uint8(len(evidence.Characters)), hand}
	if text != "" {
		label[1] = uint8(strings.Index(evidence.Characters, text[len(text)-1:]))
	}
	if len(text) > 1 {
		label[0] = text[0] - '0'
	}
	d.write("texts.bin", cut[:], label)
	if hand == printed {
		d.write("lines.bin", textline.OfTexts([]*evidence.TextCut{&cut}).Pix, label)
	}
}
