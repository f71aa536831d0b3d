package main

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

func anyRecipe(chance *rand.Rand) synth.Recipe {
	r := synth.Recipe{
		CellSize: 16 * math.Pow(3.6, math.Sqrt(chance.Float64())),
		Margin:   0.02 + 0.4*chance.Float64(),
		Entries:  math.Sqrt(chance.Float64()),
		Variety:  1,
		Copied:   chance.Float64() < 0.2,
		Marks:    0.8 * chance.Float64(),
		Mistake:  true,
		Wear:     0.05 + 0.9*math.Pow(chance.Float64(), 1.4),
	}
	if chance.Float64() < 0.33 {
		r.Medium = []synth.Medium{synth.LightScreen, synth.LightScreen, synth.DarkScreen}[chance.IntN(3)]
		r.Entries *= 0.5
		if chance.Float64() < 0.5 {
			r.Wear = 0
		}
	}
	if chance.Float64() < 0.12 {
		r.Entries = 0
	}
	// Cells that cannot be read keep their labels, which teaches the network to doubt.
	if chance.Float64() < 0.05 {
		r.Damage = []synth.Damage{synth.Blur, synth.Glare, synth.Thumb, synth.Crop}[chance.IntN(4)]
	}
	return r
}

// cellsRecipe is for a grid of at most nine digits, whose cells may hold anything.
func cellsRecipe(chance *rand.Rand) synth.Recipe {
	r := anyRecipe(chance)
	if r.Marks /= 2; chance.IntN(2) == 0 { // which would mostly be illegible
		r.Damage = synth.Undamaged
	}
	switch kind := chance.Float64(); {
	case kind < 0.38: // paper that has been played on
		r.Medium, r.CellSize, r.Wear = synth.Paper, 34+32*chance.Float64(), 0.02+0.45*math.Pow(chance.Float64(), 2)
		r.Entries, r.Marks, r.MixedNotes, r.Copied = 0.15+0.55*chance.Float64(), 0.85, chance.IntN(2) == 0, false
	case kind < 0.52: // an app that is full of notes
		r.Medium, r.CellSize, r.Wear = synth.LightScreen+synth.Medium(chance.IntN(3)/2), 24*math.Pow(3, chance.Float64()), 0
		if r.Entries, r.Marks, r.MixedNotes = 0.15*chance.Float64(), 0.85, true; chance.IntN(4) == 0 {
			r.CellSize, r.Wear = 36+30*chance.Float64(), 0.03+0.4*chance.Float64()*chance.Float64()
		}
	case kind < 0.66:
		for r = variantRecipe(chance); r.Variant.Size > rules.ClassicSize; {
			r = variantRecipe(chance)
		}
		r.Variety, r.CellSize, r.Entries = 1, min(r.CellSize, 64), math.Sqrt(chance.Float64())
	}
	if chance.Float64() < 0.04 {
		r.Letters = 0.05 + 0.4*chance.Float64()
	}
	return r
}

// variantRecipe is for any kind of Sudoku, and most often a Killer.
func variantRecipe(chance *rand.Rand) synth.Recipe {
	r := anyRecipe(chance)
	r.Variant = anyVariant(chance)
	r.Copied, r.Variety, r.Margin = r.Copied && chance.IntN(6) == 0, 0.15+0.85*chance.Float64(), r.Margin/2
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
	v.Foreign, v.Unboxed = has(0.2*others), has(0.12) && !v.Jigsaw
	if v.OutsideClues = v.Unboxed && has(0.3); v.Foreign && has(0.8) {
		v.Foreign, v.Marks = false, anyMarks(chance)
	}
	v.Sparse, v.Sumless, v.CagesOnLines = v.Killer && has(0.25), v.Killer && has(0.12), v.Killer && has(0.07)
	if v.Jigsaw && !v.Windows && has(0.15) {
		v.Size = oneOf(5, 7)
	}
	return v
}

// lookRecipe is for a classic about as often as for any other kind.
func lookRecipe(chance *rand.Rand) synth.Recipe {
	r := variantRecipe(chance)
	switch kind := chance.Float64(); {
	case kind < 0.3 && r.Variant.Size <= rules.ClassicSize: // the other rules must show through marks
		r.Variant.Marks, r.Variant.AllShown, r.Copied = anyMarks(chance), chance.IntN(4) == 0, false
		return r
	case kind > 0.94:
		r.Variant = synth.Variant{Loose: true, Size: rules.ClassicSize, Symbols: anySymbols(chance, rules.ClassicSize)}
		return r
	}
	if chance.Float64() < 0.42 {
		r = anyRecipe(chance)
		if r.Margin /= 2; chance.IntN(4) == 0 { // as a variant, which gets no cages that mean nothing
			r.Variant = synth.Variant{Loose: true}
		}
	} else if chance.IntN(4) == 0 { // the rules must show in a game that is well under way too
		r.Entries = min(0.5+chance.Float64(), 1)
	}
	if chance.Float64() < 0.07 {
		r.Letters = 0.05 + 0.4*chance.Float64()
	}
	return r
}

// pageRecipe is for a flat, clean page with room around one grid or several. Its views bring the wear.
func pageRecipe(chance *rand.Rand) synth.Recipe {
	r := lookRecipe(chance)
	if r.Variant == (synth.Variant{}) || r.Variant.Marks[0] == "" && chance.IntN(3) == 0 {
		r.Variant = synth.Variant{Loose: true}
	}
	r.CellSize, r.Margin, r.Wear, r.Damage, r.Variety = 26+10*chance.Float64(), 1+2.5*chance.Float64(), 0, synth.Undamaged, 1
	if chance.IntN(10) == 0 {
		r.Damage = []synth.Damage{synth.Glare, synth.Thumb}[chance.IntN(2)]
	}
	switch side, kind := float64(cmp.Or(r.Variant.Size, rules.Classic().Size())), chance.Float64(); {
	case kind < 0.05: // a Samurai
		r.Variant, r.CellSize = synth.Variant{Loose: true}, 22
		r.Places = []geometry.Point{{X: 6, Y: 6}, {}, {X: 12}, {Y: 12}, {X: 12, Y: 12}}
	case kind < 0.2 && side <= 9: // a crowded page
		across, down := side+0.15+1.6*math.Pow(chance.Float64(), 2), side+0.15+2*math.Pow(chance.Float64(), 2)
		r.CellSize, r.Entries = 18, r.Entries*float64(chance.IntN(2))
		for i := range 4 + 2*chance.IntN(3) + chance.IntN(2) {
			r.Places = append(r.Places, geometry.Pt(across*float64(i%3), down*float64(i/3)))
		}
	case kind < 0.3 && r.Variant.Marks[0] == "": // drawn by hand, often on squared paper
		r.Variant, r.Medium, r.Copied = synth.Variant{}, synth.Paper, true
	case kind < 0.5 && side <= 9: // full of notes
		r.CellSize, r.Margin, r.Medium = 56, 0.8, synth.Medium(chance.IntN(5)%3)
		r.Entries, r.Marks = r.Entries/4, 1
	}
	return r
}
