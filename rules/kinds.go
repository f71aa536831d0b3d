package rules

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/scene"
)

// The kinds of [Constraint].
const (
	Row      Kind = "row"
	Column   Kind = "column"
	Box      Kind = "box"
	Region   Kind = "region" // of a jigsaw, in place of a box
	Diagonal Kind = "diagonal"
	Window   Kind = "window" // of a Windoku
	Cage     Kind = "cage"   // of a Killer

	Extra      Kind = "extra"
	Odd        Kind = "odd"
	Even       Kind = "even"
	Thermo     Kind = "thermo"
	Renban     Kind = "renban"
	Whisper    Kind = "whisper"
	Palindrome Kind = "palindrome"
	Arrow      Kind = "arrow"

	Consecutive Kind = "consecutive"
	Double      Kind = "double"
	V           Kind = "v"
	X           Kind = "x"
	Greater     Kind = "greater"

	Knight Kind = "knight"
	King   Kind = "king"
	// These say that every instance of a mark is shown. A [Description] has them in AllShown.
	NonConsecutive Kind = "nonconsecutive"
	NonDouble      Kind = "nondouble"
	NonV           Kind = "nonv"
	NonX           Kind = "nonx"
)

// kinds is the table of constraint kinds, in the order in which sentences list them and drawings stack them.
var kinds []kindEntry

// The entries' functions look kinds up, so the table cannot be the variable's initial value.
func init() {
	kinds = slices.Concat(houseKinds(), parityKinds(), lineKinds(), edgeKinds(), unseenKinds())
	classic = withBoxes(3, 3)
}

func houseKinds() []kindEntry {
	return []kindEntry{{
		kind: Row, form: Area, isBasic: true, isStraight: true, lower: allDiffer, shapes: outlined(scene.Line, thinLine),
		name: func(r *Rules, c Constraint) string { return fmt.Sprint("row ", r.Cell(c.Cells[0]).Row+1) },
	}, {
		kind: Column, form: Area, isBasic: true, isStraight: true, lower: allDiffer, shapes: outlined(scene.Line, thinLine),
		name: func(r *Rules, c Constraint) string { return fmt.Sprint("column ", r.Cell(c.Cells[0]).Col+1) },
	}, {
		kind: Box, form: Area, isBasic: true, lower: allDiffer, shapes: outlined(scene.Clue, heavyLine), name: nameByPlace,
	}, {
		kind: Region, form: Area, title: "jigsaw", option: "jigsaw", isBasic: true,
		check: checkRegions, lower: allDiffer, shapes: outlined(scene.Clue, heavyLine),
		label: func(r *Rules, c Constraint) string { return fmt.Sprintf("Region from %v.", r.Cell(c.Cells[0])) },
	}, {
		kind: Diagonal, form: Area, title: "diagonal", option: "diagonal", isStraight: true, lower: allDiffer, shapes: cornerToCorner,
		fixed: func(r *Rules) ([]Constraint, error) { return r.Diagonals(), nil },
		name:  nameByEnds,
		label: func(*Rules, Constraint) string { return "On a diagonal." },
	}, {
		kind: Window, form: Area, title: "Windoku", option: "windoku", fixed: (*Rules).Windows, lower: allDiffer, shapes: shaded,
		name:  nameByPlace,
		label: func(*Rules, Constraint) string { return "In a window." },
	}, {
		kind: Cage, form: Area, title: "Killer", option: "killer", check: checkCages, lower: allDiffer, shapes: cageShapes,
		label: cageLabel, breach: "A cage cannot reach its sum.",
	}, {
		kind: Extra, form: Area, noun: "extra region", title: "extra-region", option: "extra",
		statement: "No digit repeats in a shaded region.",
		check:     checkDigitsSuffice, lower: allDiffer, shapes: extraShapes,
	}}
}

func allDiffer(_ *Rules, c Constraint, p *Primitives) { p.Groups = append(p.Groups, c) }
