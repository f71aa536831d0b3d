package rules

import (
	"fmt"
	"image"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// This file has the kinds that limit single cells.

// markFade keeps a digit legible on a grey mark.
const markFade = 0.62

func parityKinds() []kindEntry {
	const oddDigits Set = 0x5555
	const radius, inset = 0.38, 0.15
	return []kindEntry{{
		kind: Odd, form: Each, noun: "odd cell", title: "odd-even", option: "odd", statement: "A grey disc holds an odd digit.",
		lower: limitedTo(oddDigits), shapes: inEachCell(scene.Circle(scene.Middle, radius)),
		explain: func(r *Rules, _ Constraint, cells []int) string {
			return fmt.Sprintf("The disc in %v holds an odd digit.", r.Cell(cells[0]))
		},
	}, {
		kind: Even, form: Each, noun: "even cell", title: "odd-even", option: "even", statement: "A grey square holds an even digit.",
		check: checkNoneIsOdd, lower: limitedTo(^oddDigits), shapes: inEachCell(scene.Square(inset)),
		explain: func(r *Rules, _ Constraint, cells []int) string {
			return fmt.Sprintf("The square in %v holds an even digit.", r.Cell(cells[0]))
		},
	}}
}

func limitedTo(digits Set) func(*Rules, Constraint, *Primitives) {
	return func(_ *Rules, c Constraint, p *Primitives) {
		for n, i := range c.Cells {
			p.Masks = append(p.Masks, Mask{Constraint{Kind: c.Kind, Cells: c.Cells[n : n+1]}, i, digits})
		}
	}
}

func inEachCell(mark scene.Path) func(Constraint, []image.Point) scene.Scene {
	return func(_ Constraint, cells []image.Point) (s scene.Scene) {
		for _, c := range cells {
			s = append(s, scene.Scene{scene.Fill(scene.Pencil, mark).Faded(markFade)}.In(scene.Corner(c))...)
		}
		return s
	}
}

func checkNoneIsOdd(r *Rules, evens []Constraint) error {
	for _, odd := range r.OfKind(Odd) {
		for _, even := range evens {
			if n := slices.IndexFunc(even.Cells, func(i int) bool { return slices.Contains(odd.Cells, i) }); n >= 0 {
				return fmt.Errorf("%v is both odd and even", r.Cell(even.Cells[n]))
			}
		}
	}
	return nil
}
