package rules

import (
	"fmt"
	"image"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// This file has the kinds that are a mark on the edge between two cells.

func areConsecutive(a, b uint8) bool { return gap(a, b) == 1 }
func areDouble(a, b uint8) bool      { return a == 2*b || b == 2*a }
func makeFive(a, b uint8) bool       { return a+b == 5 }
func makeTen(a, b uint8) bool        { return a+b == 10 }

func edgeKinds() []kindEntry {
	const s = 0.1 // half the height of a letter
	return []kindEntry{{
		kind: Consecutive, form: Edge, noun: "white dot", title: "Kropki", statement: "A white dot lies between digits that differ by 1.",
		lower: related(areConsecutive), shapes: dot(scene.White), explain: because("%v and %v differ by 1"),
	}, {
		kind: Double, form: Edge, noun: "black dot", title: "Kropki", statement: "A black dot lies between a digit and its double.",
		lower: related(areDouble), shapes: dot(scene.Black), explain: because("one of %v and %v is twice the other"),
	}, {
		kind: V, form: Edge, noun: "V", title: "XV", statement: "A V lies between digits that add up to 5.",
		lower: related(makeFive), explain: because("%v and %v add up to 5"),
		shapes: letter(scene.Path{{X: -s, Y: -s}, {Y: s}, {X: s, Y: -s}}),
	}, {
		kind: X, form: Edge, noun: "X", title: "XV", statement: "An X lies between digits that add up to 10.",
		check: checkTenCanBeMade, lower: related(makeTen), explain: because("%v and %v add up to 10"),
		shapes: letter(scene.Path{{X: -s, Y: -s}, {X: s, Y: s}}, scene.Path{{X: s, Y: -s}, {X: -s, Y: s}}),
	}, {
		kind: Greater, form: Edge, noun: "chevron", title: "greater-than", statement: "A chevron points to the smaller of two digits.",
		lower: related(func(a, b uint8) bool { return a > b }), shapes: chevron, explain: because("%v is greater than %v"),
	}}
}

func related(allows func(a, b uint8) bool) func(*Rules, Constraint, *Primitives) {
	return func(_ *Rules, c Constraint, p *Primitives) {
		p.Pairs = append(p.Pairs, Pair{c, c.Cells[0], c.Cells[1], allows})
	}
}

func because(format string) func(*Rules, Constraint, []int) string {
	return func(r *Rules, c Constraint, _ []int) string {
		return fmt.Sprintf("By the %s between them, "+format+".", c.Kind.Noun(), r.Cell(c.Cells[0]), r.Cell(c.Cells[1]))
	}
}

func checkTenCanBeMade(r *Rules, all []Constraint) error {
	if highestTwo := 2*r.size - 1; highestTwo < 10 {
		return fmt.Errorf("%s cannot be, since no two digits up to %d make 10", r.Name(all[0]), r.size)
	}
	return nil
}

const edgeLine = 0.035

func edgeMiddle(cells []image.Point) scene.Point {
	middles := scene.Middles(cells)
	return scene.Beside(middles[0], middles[1], 0.5, 0)
}

// A dot has its colour on any paper, and a rim that shows on any.
func dot(ink scene.Ink) func(Constraint, []image.Point) scene.Scene {
	const radius, rim = 0.125, 0.025
	return func(_ Constraint, cells []image.Point) scene.Scene {
		at := edgeMiddle(cells)
		return scene.Scene{scene.Fill(scene.Clue, scene.Circle(at, radius)), scene.Fill(ink, scene.Circle(at, radius-rim))}
	}
}

// letter draws some strokes around the origin on an edge, whose line they interrupt.
func letter(strokes ...scene.Path) func(Constraint, []image.Point) scene.Scene {
	const clearing = 0.16
	mark := scene.Scene{scene.Fill(scene.Reverse, scene.Circle(scene.Point{}, clearing)), scene.Stroke(scene.Clue, edgeLine, strokes...)}
	return func(_ Constraint, cells []image.Point) scene.Scene { return mark.In(edgeMiddle(cells)) }
}

func chevron(c Constraint, cells []image.Point) scene.Scene {
	const depth, spread = 0.07, 0.11
	way := scene.Corner(cells[1].Sub(cells[0]))
	arm := func(along, side float64) scene.Point { return scene.Beside(scene.Point{}, way, along, side) }
	return letter(scene.Path{arm(-depth, spread), arm(depth, 0), arm(-depth, -spread)})(c, cells)
}
