package main

import (
	"image"

	"github.com/sudokuscan/sudokuscan/vision"
)

// mostSmallDigits is how many a record has room for. Each takes a class, which is 0 where there is none, and an x and a y.
const mostSmallDigits = 14

// sumClass is that of any digit of a cage's sum. A pencil mark's class is its digit.
const sumClass = 10

// addNotes keeps the cells without a large digit, apart from most that are bare and those whose marks have no labels.
func (d *dataset) addNotes(img *image.RGBA, g grid) {
	const bareShare = 0.15
	truth, labels := g.mesh, g.labels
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
		d.write("notes.bin", cutout[:], digits[:])
	}
}
