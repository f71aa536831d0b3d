package game

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/rules"
)

// Corrections are edits as a person types them, before the puzzle and its symbols are known.
type Corrections []correction

type correction struct {
	Edit
	symbol string // of the digit to write
}

const blankSymbol, confirmWord, sumPrefix = ".", "ok", "sum:"

// ErrSeveral refuses corrections to an input of several puzzles, since a cell's name does not say which is meant.
var ErrSeveral = &failure.Error{Code: failure.BadPuzzle, Message: "cells can be set in one puzzle only, and this input has several; " +
	"pick one by its corners, or give its text or JSON alone"}

// Add takes "r4c3=7", "r4c3=.", "r4c3=ok" or "sum:r4c3=12", or several such joined by commas. The last word on a thing counts.
func (cs *Corrections) Add(text string) error {
	for item := range strings.SplitSeq(text, ",") {
		next, err := parseCorrection(strings.TrimSpace(item))
		if err != nil {
			return err
		}
		*cs = append(slices.DeleteFunc(*cs, func(c correction) bool { return c.Action == next.Action && c.Cell == next.Cell }), next)
	}
	return nil
}

func parseCorrection(text string) (c correction, err error) {
	name, value, _ := strings.Cut(text, "=")
	name, isSum := strings.CutPrefix(strings.ToLower(name), sumPrefix)
	switch {
	case value == "":
		return c, fmt.Errorf("%.20q is not a cell and its digit; write r4c3=7, or r4c3=. for a blank", text)
	case isSum:
		sum, err := strconv.ParseUint(value, 10, 8)
		if err != nil {
			return c, fmt.Errorf("%.20q is not a cage's sum; write sum:r4c3=12", value)
		}
		c.Action, c.Sum = SetSum, int(sum)
	case strings.EqualFold(value, confirmWord):
		c.Action = Confirm
	default:
		c.Action, c.symbol = Write, value
	}
	c.Cell, err = rules.ParseCell(name)
	return c, err
}

// Apply returns a game with the corrections made, and solved. Digits in blank cells come last, so that the
// order does not matter: they are entries if the clues have one solution by then, and otherwise clues.
func (cs Corrections) Apply(ctx context.Context, g Game) (Game, error) {
	var first, last []Edit
	for _, c := range cs {
		var ok bool
		if c.Digit, ok = g.Rules.ParseSymbol(c.symbol); !ok && c.Action == Write && c.symbol != blankSymbol {
			return Game{}, failure.New(failure.BadPuzzle, "cannot set %v to %.20q: this puzzle's digits run from %s to %s, and %q is a blank",
				c.Cell, c.symbol, g.Rules.Symbol(1), g.Rules.Symbol(uint8(g.Rules.Size())), blankSymbol)
		}
		if i := g.Rules.Index(c.Cell); c.Digit != 0 && i >= 0 && g.Read()[i] == 0 {
			last = append(last, c.Edit)
		} else {
			first = append(first, c.Edit)
		}
	}
	g, err := g.solvedAfter(ctx, first)
	if err != nil || last == nil {
		return g, err
	}
	return g.solvedAfter(ctx, last)
}

func (g Game) solvedAfter(ctx context.Context, edits []Edit) (_ Game, err error) {
	playing := g.HasOneSolution()
	for _, e := range edits {
		e.Playing = playing
		if g, err = g.Edit(e); err != nil {
			return Game{}, err
		}
	}
	return g.Solve(ctx)
}
