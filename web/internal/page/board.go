package page

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/svg"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A board is what the page shows of a puzzle's rules. It takes no solving, so it comes at once even for a slow Killer.
type board struct {
	Variant       string       // as the script has it
	Size          int          // its number of digits
	Width, Height int          // in cells
	Grids         []gridChoice // if several overlap
	Statements    string
	Outline       svg.Picture
	Kind          string // its name
	Classic       bool
	Repairs       string
	Fault         string // why the rules make no sense
	SymbolLength  int
	Keyboard      string // the inputmode that has all the symbols
}

// lay puts an empty grid on the page, with the borders that are in doubt.
func (v *view) lay(r *rules.Rules, doubts []rules.Part) {
	highest := r.Symbol(uint8(r.Size()))
	v.Board = board{
		Variant: cmp.Or(v.variant, link.FormatRules(r)), Size: r.Size(), Width: r.Width(), Height: r.Height(), Grids: gridChoices(r),
		Statements: strings.Join(r.Statements(), " "), Outline: outlineOf(r, doubts),
		Kind: english.Capital(r.Title()), Classic: r.IsClassic(), SymbolLength: len(utf16.Encode([]rune(highest))), Keyboard: "numeric",
	}
	if highest[0] > '9' || r.Symbols().AreOwn() {
		v.Board.Keyboard = "text"
	}
	if r.Fault() != nil {
		v.Board.Kind, v.Board.Fault = wording.UnfinishedRules, english.Sentence(r.Fault().Error())
	}
	v.Squares = make([]square, r.Len())
	for i, labels := range r.Labels() {
		v.Squares[i] = square{Cell: r.Cell(i), Groups: labels, Gaps: placesBefore(r, i) - placesBefore(r, i-1) - 1}
	}
}

// placesBefore counts the places before a cell, with those that have none. Before the first cell is -1.
func placesBefore(r *rules.Rules, cell int) int {
	if cell < 0 {
		return -1
	}
	return int(r.Cell(cell).Row)*r.Width() + int(r.Cell(cell).Col)
}

// Tens and Units give the width to the style sheet, which cannot read a number from an attribute.
func (b board) Tens() int  { return b.Width / 10 }
func (b board) Units() int { return b.Width % 10 }

// A gridChoice is a button that shows one of several grids.
type gridChoice struct {
	rules.Cell // at its top left
	Name       string
}

func gridChoices(r *rules.Rules) (choices []gridChoice) {
	for _, grid := range r.Grids() {
		if r.Overlaps() {
			choices = append(choices, gridChoice{grid, english.Capital(strings.TrimPrefix(r.GridName(grid), "the "))})
		}
	}
	return choices
}

// Kinds and Layouts are what the editor offers.
func (view) Kinds() []rules.Kind { return rules.ListedKinds() }

func (view) Layouts() (layouts []layoutChoice) {
	for _, l := range rules.Layouts() {
		layouts = append(layouts, layoutChoice{l.Name, link.FormatGrids(l.Grids)})
	}
	return layouts
}

// A layoutChoice has its grids as a link does.
type layoutChoice struct{ Name, Grids string }

func outlineOf(r *rules.Rules, doubts []rules.Part) svg.Picture {
	const doubtWidth, doubtDash = 0.14, 0.25
	shapes := slices.DeleteFunc(r.Shapes(r.Constraints()), func(s scene.Shape) bool { return s.Ink == scene.Line }) // the cells have those
	for _, p := range doubts {
		if len(p.Cells) == 2 {
			first, second := slices.MinFunc(p.Cells, rules.Cell.Compare), slices.MaxFunc(p.Cells, rules.Cell.Compare)
			border := scene.Path{scene.Corner(second.Point()), scene.Corner(first.Point()).Plus(scene.Pt(1, 1))}
			shapes = append(shapes, scene.Stroke(scene.Guess, doubtWidth, border).Dashed(doubtDash))
		}
	}
	return svg.PictureOf(scene.Figure{Scene: shapes, Width: float64(r.Width()), Height: float64(r.Height())})
}
