package game

import (
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/sudokupad"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file is for the codecs, which build a game from what a text says.

// SetEntry puts the player's digit in a cell, unless it is 0 or the cell has a given.
func SetEntry(g *Game, cell int, digit uint8) {
	if digit == 0 || g.Givens[cell] != 0 {
		return
	}
	if g.Entries == nil {
		g.Entries = make(rules.Digits, len(g.Givens))
	}
	g.Entries[cell] = digit
}

// SetMarks puts pencil marks in a cell, unless it has a digit.
func SetMarks(g *Game, cell int, marks rules.Set) {
	if marks == 0 || g.Givens[cell] != 0 || g.Entries != nil && g.Entries[cell] != 0 {
		return
	}
	if g.Marks == nil {
		g.Marks = make([]rules.Set, len(g.Givens))
	}
	g.Marks[cell] = marks
}

// ParseStatus reads the name of a status, however a person has since written it.
func ParseStatus(text string) (status Status, ok bool) {
	status = Status(strings.ToLower(strings.Trim(text, " .")))
	return status, slices.Contains([]Status{Solved, Unsure, Ambiguous, Unsolvable}, status)
}

// SetStatus takes the status that a text gives a game, so that it is no surer when it is solved
// again. A game that is unsure of nothing in particular is unsure of every clue.
func SetStatus(g *Game, status Status) {
	g.Unconfirmed = g.Unconfirmed || status == Unsure || g.HasDoubts() && (status == Ambiguous || status == Unsolvable)
	if status != Unsure || g.HasDoubts() {
		return
	}
	clueless := g.Givens.Count() == 0
	for c, digit := range g.Givens {
		if digit != 0 || clueless {
			g.Uncertain = append(g.Uncertain, g.Rules.Cell(c))
		}
	}
}

// FromPad returns a puzzle of f-puzzles or SudokuPad as a game.
func FromPad(p sudokupad.Puzzle, err error) (Game, error) {
	g := Game{Rules: p.Rules, Givens: p.Givens}
	for c := range p.Givens {
		SetEntry(&g, c, p.Entries[c])
		SetMarks(&g, c, p.Marks[c])
	}
	if p.IsShaded {
		g.Oddity = advice.StrayShading
	}
	return g, err
}
