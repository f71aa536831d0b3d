// Package report shapes the JSON that the command and the server reply with.
package report

import (
	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/solver"
)

// A Line is the result for one picture, one PDF or one puzzle of a text.
type Line struct {
	File    string            `json:"file"`
	Line    int               `json:"line,omitzero"` // where a puzzle starts in a text
	Puzzles []Puzzle          `json:"puzzles"`       // never nil
	Error   *sudokuscan.Error `json:"error,omitempty"`
}

// A Puzzle is a puzzle with whatever else was asked for.
type Puzzle struct {
	sudokuscan.Puzzle
	Hint        *sudokuscan.Hint  `json:"hint,omitempty"`
	Walkthrough []sudokuscan.Hint `json:"walkthrough,omitempty"`
	Links       []notation.Link   `json:"links,omitempty"`
}

// Full reports a puzzle with its solution.
func Full(p sudokuscan.Puzzle) Puzzle { return Puzzle{Puzzle: p} }

// Checked reports a puzzle without giving its solution away.
func Checked(p sudokuscan.Puzzle) Puzzle {
	p.Solution = solver.Grid{}
	return Puzzle{Puzzle: p}
}

// Hinted reports a hint in place of the solution. The walkthrough may be nil.
func Hinted(p sudokuscan.Puzzle, hint sudokuscan.Hint, walkthrough []sudokuscan.Hint) Puzzle {
	hinted := Checked(p)
	hinted.Hint, hinted.Walkthrough = &hint, walkthrough
	return hinted
}
