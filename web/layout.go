package web

import (
	"github.com/sudokuscan/sudokuscan/internal/report"
)

// A layout is what the page shows of a puzzle's rules. It takes no solving, so it comes at once even for a slow Killer.
type layout struct {
	Variant       string
	Size          int
	Side          float64 // of the outline
	Outline       outline
	DoubtfulLines string // an SVG path
	Kind          string // its name
	Classic       bool
	Repairs       string
	Fault         string // why the rules make no sense
	SymbolLength  int
	Keyboard      string // the inputmode that has all the symbols
}

// lay puts a variant's empty grid on the page.
func (v *view) lay(kind *variant) {
	r := kind.grid
	v.Layout = layout{
		Variant: kind.text, Size: r.Size(), Side: float64(r.Size()) * cellSide, Outline: outlineOf(r, kind.groups()),
		Kind: sentenceCase(report.KindOf(r)), Classic: kind.text == "", Keyboard: "numeric",
	}
	highest := r.Symbol(uint8(r.Size()))
	if v.Layout.SymbolLength = len(highest); highest[0] > '9' {
		v.Layout.Keyboard = "text"
	}
	if kind.fault != nil {
		v.Layout.Kind, v.Layout.Fault = "Unfinished rules", sentence(kind.fault.Error())
	}
	v.Squares = make([]square, r.Len())
	for i, groups := range kind.groupsInWords() {
		v.Squares[i] = square{Cell: r.Cell(i), Groups: groups}
	}
}
