package main

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/vision"
)

// mostSmallDigits is how many a record has room for. Each takes a class, which is 0 where there is none, and an x and a y.
const mostSmallDigits = 14

// sumClass is that of any digit of a cage's sum. A pencil mark's class is its digit.
const sumClass = 10

// addNotes keeps the cells without a large digit, apart from most that are bare and those whose marks have no labels.
func (d *dataset) addNotes(img *image.RGBA, truth vision.Mesh, labels []label) {
	const bareShare = 0.15
	mesh := d.misplaced(truth, 0.03)
	cells := vision.NewPicture(img).Cells(mesh)
	for c, l := range labels {
		if l.isDigit() || len(l.small) == 0 && (l.class == marksClass || cells[c].Bare && d.chance.Float64() > bareShare) {
			continue
		}
		var digits [3 * mostSmallDigits]byte
		for i, small := range l.small {
			class, box := small.Digit, boxIn(mesh, c, truth.At(small.Box.X, small.Box.Y), small.Box)
			if small.InSum {
				class = sumClass
			}
			copy(digits[3*i:], []byte{class, byteOf(box.X), byteOf(box.Y)})
		}
		cutout := cells[c].NotesCutout()
		d.notes = append(append(d.notes, cutout[:]...), digits[:]...)
	}
}

// notedRecipe is for a picture full of notes, most of them legible.
func notedRecipe(chance *rand.Rand) synth.Recipe {
	r := synth.Recipe{
		CellSize: 36 + 40*chance.Float64(),
		Margin:   0.15,
		Entries:  0.15 * chance.Float64(),
		Marks:    0.82,
		Variety:  1,
		Wear:     0.03 + 0.45*math.Pow(chance.Float64(), 1.5),
		Notes:    synth.MixedNotes,
	}
	if chance.Float64() < 0.62 {
		r.Medium = []synth.Medium{synth.LightScreen, synth.LightScreen, synth.DarkScreen}[chance.IntN(3)]
		if chance.Float64() < 0.75 {
			r.Wear, r.CellSize = 0, 24*math.Pow(3.6, chance.Float64())
		}
	}
	// Marks that cannot be read keep their labels, which teaches the reader to doubt.
	if chance.Float64() < 0.02 {
		r.Damage = synth.Blur
	}
	return r
}
