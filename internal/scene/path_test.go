package scene

import (
	"image"
	"testing"
)

func TestAnOutlineGoesRoundItsCells(t *testing.T) {
	const inset = 0.25
	ends := map[Point]int{}
	for _, stretch := range Outline([]image.Point{{0, 0}, {1, 0}, {0, 1}}, inset) {
		ends[stretch[0]]++
		ends[stretch[len(stretch)-1]]++
	}
	corners := Path{Pt(0.25, 0.25), Pt(1.75, 0.25), Pt(1.75, 0.75), Pt(0.75, 0.75), Pt(0.75, 1.75), Pt(0.25, 1.75)}
	for _, corner := range corners {
		if ends[corner] != 2 || len(ends) != len(corners) {
			t.Errorf("%d stretches meet at %v, of %v", ends[corner], corner, ends)
		}
	}
}
