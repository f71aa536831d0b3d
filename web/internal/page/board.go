package page

import (
	"cmp"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/scene"
	"github.com/sudokuscan/sudokuscan/internal/scene/svg"
	"github.com/sudokuscan/sudokuscan/internal/wording"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A board is what the page shows of a puzzle's rules. It takes no solving, so it comes at once even for a slow Killer.
type board struct {
	Variant      string // as the script has it
	Size         int
	Outline      svg.Picture
	Kind         string // its name
	Classic      bool
	Repairs      string
	Fault        string // why the rules make no sense
	SymbolLength int
	Keyboard     string // the inputmode that has all the symbols
}

// lay puts an empty grid on the page, with the borders that are in doubt.
func (v *view) lay(r *rules.Rules, doubts []rules.Part) {
	highest := r.Symbol(uint8(r.Size()))
	v.Board = board{
		Variant: cmp.Or(v.variant, link.FormatRules(r)), Size: r.Width(), Outline: outlineOf(r, doubts),
		Kind: english.Capital(r.Title()), Classic: r.IsClassic(), SymbolLength: len(highest), Keyboard: "numeric",
	}
	if highest[0] > '9' {
		v.Board.Keyboard = "text"
	}
	if r.Fault() != nil {
		v.Board.Kind, v.Board.Fault = wording.UnfinishedRules, english.Sentence(r.Fault().Error())
	}
	v.Squares = make([]square, r.Len())
	for i, labels := range r.Labels() {
		v.Squares[i] = square{Cell: r.Cell(i), Groups: labels}
	}
}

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
