package rules

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
)

// This file has the kinds that run along a line of cells. In black and white they differ by their widths and dashes.

func lineKinds() []kindEntry {
	return []kindEntry{{
		kind: Thermo, form: Line, title: "thermo", option: "thermo", statement: "Digits rise along a thermo, from its bulb.",
		check: checkDigitsSuffice, lower: lowerThermo, shapes: thermoShapes, explain: explainThermo,
	}, {
		kind: Renban, form: Line, title: "renban", option: "renban",
		statement: "A thick purple line holds a run of digits, in any order.",
		check:     checkDigitsSuffice, lower: lowerRenban, shapes: tube(scene.Purple, 0.3),
	}, {
		kind: Whisper, form: Line, title: "whisper", option: "whisper", mayLoop: true,
		statement: "Neighbours on a green line differ by at least half the number of digits: by 5 in a 9×9.",
		lower:     lowerWhisper, shapes: tube(scene.Green, 0.14),
		explain: func(r *Rules, _ Constraint, cells []int) string {
			return fmt.Sprintf("As neighbours on a whisper, %s differ by at least %d.", english.List(r.Cells(cells)), r.whisperGap())
		},
	}, {
		kind: Palindrome, form: Line, title: "palindrome", option: "palindrome", statement: "A dashed grey line reads the same both ways.",
		lower: lowerPalindrome, shapes: palindromeShapes,
		explain: func(r *Rules, c Constraint, cells []int) string {
			return fmt.Sprintf("%s reads the same both ways, so %s hold the same digit.", english.Capital(r.Name(c)), english.List(r.Cells(cells)))
		},
	}, {
		kind: Arrow, form: Line, title: "arrow", option: "arrow", statement: "The digits along an arrow add up to the one in its ring.",
		check: checkArrows, shapes: arrowShapes,
		lower: func(_ *Rules, c Constraint, p *Primitives) {
			p.Equations = append(p.Equations, Equation{From: c, Plus: c.Cells[1:], Minus: c.Cells[:1]})
		},
		explain: func(r *Rules, c Constraint, _ []int) string {
			return fmt.Sprintf("The ring in %v holds the sum of its arrow, %s.", r.Cell(c.Cells[0]), english.List(r.Cells(c.Cells[1:])))
		},
	}}
}

// lowerThermo relates all of its cells and not only neighbours, so that digits clash though blanks lie between them.
func lowerThermo(r *Rules, c Constraint, p *Primitives) {
	if allDiffer(r, c, p); len(c.Cells) > r.size { // only a draft has so many
		return
	}
	room := Set(1)<<(r.size-len(c.Cells)+1) - 1
	for n, low := range c.Cells {
		p.Masks = append(p.Masks, Mask{c, low, room << n})
		for skipped, high := range c.Cells[n+1:] {
			p.Pairs = append(p.Pairs, Pair{c, low, high, func(a, b uint8) bool { return int(a)+skipped < int(b) }})
		}
	}
}

func explainThermo(r *Rules, c Constraint, cells []int) string {
	below := slices.Index(c.Cells, cells[0])
	above, at, on := len(c.Cells)-1-below, r.Cell(cells[0]), "On "+r.Name(c)
	least, most := r.Symbol(uint8(1+below)), r.Symbol(uint8(r.size-above))
	switch {
	case len(cells) > 1:
		return fmt.Sprintf("%s, %v is at least %d higher than %v.", on, r.Cell(cells[1]), slices.Index(c.Cells, cells[1])-below, at)
	case below == 0:
		return fmt.Sprintf("%s, the bulb is at most %s, since it has %s to rise through.", on, most, english.Count(above, "more cell"))
	case above == 0:
		return fmt.Sprintf("%s, the tip is at least %s, since it has %s below it.", on, least, english.Count(below, "cell"))
	}
	return fmt.Sprintf("%s, %v is from %s to %s, since it has %s below it and %d above.", on, at, least, most, english.Count(below, "cell"), above)
}

func lowerRenban(r *Rules, c Constraint, p *Primitives) {
	runs := Choice{From: c}
	for lowest := 0; lowest+len(c.Cells) <= r.size; lowest++ {
		runs.Sets = append(runs.Sets, (1<<len(c.Cells)-1)<<lowest)
	}
	allDiffer(r, c, p)
	p.Choices = append(p.Choices, runs)
}

func (r *Rules) whisperGap() int { return (r.size + 1) / 2 }

func lowerWhisper(r *Rules, c Constraint, p *Primitives) {
	least := r.whisperGap()
	for n, next := range c.Cells[1:] {
		p.Pairs = append(p.Pairs, Pair{c, c.Cells[n], next, func(a, b uint8) bool { return gap(a, b) >= least }})
	}
}

func lowerPalindrome(_ *Rules, c Constraint, p *Primitives) {
	for n, i := range c.Cells[:len(c.Cells)/2] {
		p.Pairs = append(p.Pairs, Pair{c, i, c.Cells[len(c.Cells)-1-n], func(a, b uint8) bool { return a == b }})
	}
}

func checkArrows(r *Rules, arrows []Constraint) error {
	for _, c := range arrows {
		if n := len(c.Cells) - 1; n > r.size {
			return fmt.Errorf("%s has %d cells after its ring, which add up to more than %d", r.Name(c), n, r.size)
		}
	}
	return nil
}

func tube(ink scene.Ink, width float64) func(Constraint, []image.Point) scene.Scene {
	return func(_ Constraint, cells []image.Point) scene.Scene {
		return scene.Scene{scene.Fill(ink, scene.Tube(scene.Middles(cells), width)...).Faded(markFade)}
	}
}

func thermoShapes(_ Constraint, cells []image.Point) scene.Scene {
	const width, bulb = 0.28, 0.38
	line := scene.Middles(cells)
	return scene.Scene{scene.Fill(scene.Pencil, append(scene.Tube(line, width), scene.Circle(line[0], bulb))...).Faded(markFade)}
}

func palindromeShapes(_ Constraint, cells []image.Point) scene.Scene {
	const width, dash = 0.16, 1.0 / 4
	return scene.Scene{scene.Stroke(scene.Pencil, width, scene.Middles(cells)).Dashed(dash).Faded(markFade)}
}

// arrowShapes has its head beyond the middle of the last cell, clear of the digit.
func arrowShapes(_ Constraint, cells []image.Point) scene.Scene {
	const width, ring, beyond, barb, fade = 0.045, 0.4, 0.33, 0.15, 0.3
	line := scene.Middles(cells)
	centre, last, before := line[0], line[len(line)-1], line[len(line)-2]
	stride := func(from, to scene.Point) float64 { return max(1, math.Hypot(to.X-from.X, to.Y-from.Y)) }
	step := stride(before, last)
	line[0] = scene.Beside(centre, line[1], ring/stride(centre, line[1]), 0)
	tip := scene.Beside(before, last, 1+beyond/step, 0)
	barbEnd := func(side float64) scene.Point {
		return scene.Beside(before, last, 1+(beyond-barb)/step, side*barb/step)
	}
	head := scene.Path{barbEnd(1), tip, barbEnd(-1)}
	return scene.Scene{scene.Stroke(scene.Pencil, width, scene.Circle(centre, ring), append(line, tip), head).Faded(fade)}
}
