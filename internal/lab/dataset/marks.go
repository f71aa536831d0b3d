package main

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/internal/scan/evidence"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/vision"
)

// outsideClass is that of a place around the grid, whose symbol does not matter.
const outsideClass = otherClass + 1

// addMarks keeps the plan of a grid and of one more cell around it, with the labels of each cell. See training/marks.py for their order.
func (d *dataset) addMarks(img *image.RGBA, g grid) {
	mesh, size := d.misplaced(g.Mesh, 0.035).Grown(1), g.Mesh.Size()
	record := vision.NewPicture(img).Plan(mesh, evidence.FinePlanCell).Pix
	for place := range mesh.Size() * mesh.Size() {
		at := image.Pt(place%mesh.Size()-1, place/mesh.Size()-1)
		var drawn synth.Drawn
		symbol, flags := uint8(outsideClass), bytes.Repeat([]byte{unknown}, flagCount)
		if c := at.Y*size + at.X; at.In(image.Rect(0, 0, size, size)) {
			if symbol, flags = g.lookClass(g.contents(c)), g.flags(c); g.Drawn != nil {
				drawn = g.Drawn[c]
			}
		}
		record = append(record, uint8(drawn.Badge), uint8(drawn.Sides[0]), uint8(drawn.Sides[1]))
		for _, link := range drawn.Links {
			record = append(record, uint8(link))
		}
		record = append(append(append(record, symbol), flags...), answer(slices.Contains(g.Outside, at)))
	}
	d.write(fmt.Sprintf("marks%d.bin", mesh.Size()), record)
}

// anyMarks returns kinds that go together, or any two or three.
func anyMarks(chance *rand.Rand) [3]rules.Kind {
	usual := [][3]rules.Kind{
		{rules.Thermo}, {rules.Thermo}, {rules.Arrow}, {rules.Arrow}, {rules.Arrow}, {rules.Renban}, {rules.Whisper}, {rules.Palindrome}, {rules.Consecutive},
		{rules.Double}, {rules.Double}, {rules.Consecutive, rules.Double}, {rules.Double, rules.Consecutive},
		{rules.V, rules.X}, {rules.X, rules.V}, {rules.Greater}, {rules.Greater}, {rules.Odd, rules.Even},
		{rules.Even, rules.Odd}, {rules.Odd}, {rules.Even}, {rules.Extra},
	}
	kinds := usual[chance.IntN(len(usual))]
	if other := usual[chance.IntN(len(usual))][0]; chance.IntN(2) == 0 && !slices.Contains(kinds[:], other) {
		kinds[2] = other
	}
	return kinds
}

// closeMarksRecipe is for a fair photo from close by, in which even faint marks can be made out.
func closeMarksRecipe(chance *rand.Rand) synth.Recipe {
	v := synth.Variant{Size: rules.ClassicSize, Loose: true, Marks: anyMarks(chance), AllShown: chance.IntN(3) == 0, Diagonals: chance.IntN(8) == 0, Jigsaw: chance.IntN(5) == 0}
	if v.Killer = chance.IntN(4) == 0; v.Killer {
		v.Sparse = chance.IntN(4) > 0
	}
	return synth.Recipe{
		Variant: v, CellSize: 44 + 30*chance.Float64(), Margin: 0.3 + 0.6*chance.Float64(), Wear: 0.05 + 0.4*chance.Float64(),
		Entries: max(chance.Float64()-0.3, 0), Marks: max(chance.Float64()-0.7, 0), Variety: 0.3 * chance.Float64(),
	}
}

// setterRecipe is for what a setter's program exports, which often mixes marks with a few cages or with other shapes.
func setterRecipe(chance *rand.Rand) synth.Recipe {
	r := closeMarksRecipe(chance)
	r.Medium, r.Wear, r.Entries, r.Marks = synth.LightScreen, 0, 0, 0
	switch chance.IntN(5) {
	case 0, 1:
		r.Variant.Killer, r.Variant.Sparse, r.Variant.Diagonals = true, true, false
		r.Variant.Marks = [3]rules.Kind{[]rules.Kind{rules.Thermo, rules.Thermo, rules.Arrow, rules.Renban, rules.Double}[chance.IntN(5)]}
	case 2:
		r.Variant.Foreign, r.Variant.Marks = true, [3]rules.Kind{rules.Even}
	}
	return r
}

// marksRecipe is mostly for a grid with marks, on any other rules, with room around it.
func marksRecipe(chance *rand.Rand) synth.Recipe {
	switch kind := chance.Float64(); {
	case kind < 0.12:
		return setterRecipe(chance)
	case kind < 0.72:
		return closeMarksRecipe(chance)
	}
	r := variantRecipe(chance)
	if r.Variant.Size > rules.ClassicSize || chance.IntN(5) > 1 {
		r.Variant = synth.Variant{Loose: true, Size: []int{9, 9, 6}[chance.IntN(3)], Diagonals: chance.IntN(5) == 0}
	}
	r.CellSize, r.Margin, r.Wear = 20*math.Pow(3.5, math.Sqrt(chance.Float64())), r.Margin+0.7*float64(chance.IntN(2)), 0.65*r.Wear
	r.Variant.Foreign, r.Variant.OutsideClues, r.Variant.Marks = chance.IntN(8) == 0, chance.IntN(9) == 0, [3]rules.Kind{}
	if r.Variant.OutsideClues {
		r.Margin = 0.9 + r.Margin/3
	}
	switch kind := chance.Float64(); {
	case kind < 0.08:
		r = cellsRecipe(chance)
	case kind < 0.93 && (!r.Variant.Foreign || kind < 0.5):
		r.Variant.Marks, r.Variant.AllShown, r.Copied = anyMarks(chance), chance.IntN(4) == 0, false
	}
	return r
}

// anySymbols returns letters, or another script's digits.
func anySymbols(chance *rand.Rand, size int) rules.Symbols {
	letters := []byte("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if size == rules.ClassicSize && chance.IntN(2) == 0 {
		return []rules.Symbols{synth.Chinese, synth.Arabic, synth.Persian}[(chance.IntN(9)+3)/4]
	}
	if chance.IntN(4) > 0 {
		chance.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	}
	return rules.Symbols(letters[:size])
}

// textsRecipe is for sums and the symbols of large grids, and less often for other alphabets and a classic's digits.
func textsRecipe(chance *rand.Rand) synth.Recipe {
	r := variantRecipe(chance)
	if !r.Variant.Killer && r.Variant.Size <= rules.ClassicSize || chance.IntN(10) == 0 {
		r.Variant = synth.Variant{Loose: true, Size: rules.ClassicSize}
		if r.CellSize = min(r.CellSize, 50); chance.IntN(6) > 0 {
			r.Variant.Symbols, r.Entries = anySymbols(chance, r.Variant.Size), 0.8
		}
	}
	return r
}
