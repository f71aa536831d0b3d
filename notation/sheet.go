// Package notation reads and writes Sudoku as text.
//
// A [Decoder] tells the layout from the content, and takes text as people paste
// it and as other programs save it. It never guesses: where a cell or a row is
// missing it returns a [SyntaxError], because the cells that follow would land
// in the wrong places and make a different puzzle. An [Encoder] writes puzzles
// or their solutions.
package notation

import (
	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/game"
)

// A Sheet is a game that a text holds. It is the same type as the root package's Game, and can be solved without OpenCV.
type Sheet = game.Game

// A SyntaxError describes text that should have been a puzzle.
type SyntaxError = lexer.SyntaxError

// A Format is a layout of puzzles in text.
type Format = format.Format

// The formats.
const (
	Line       = format.Line       // a puzzle a line, a character a cell
	Grid       = format.Grid       // rows, with rules between the boxes
	SDK        = format.SDK        // rows, a character a cell
	CSV        = format.CSV        // a header, then a puzzle a field
	POJ        = format.POJ        // the judge's problem POJ 2676
	HDU        = format.HDU        // the judge's problem HDU 1426
	Candidates = format.Candidates // a grid of pencil marks
)

// Formats lists every format.
func Formats() []Format { return format.All() }

// ParseFormat returns the format with the given name.
func ParseFormat(name string) (Format, error) { return format.Parse(name) }
