package jsoncodec

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file reads the JSON in which sudokuscan itself gives a puzzle.

// Rules returns the rules that JSON describes, or with no JSON the classic ones.
func (j *Parser) Rules(description []byte) (*rules.Rules, error) {
	switch {
	case len(description) == 0:
		return rules.Classic(), nil
	case bytes.Equal(description, j.description):
		return j.rules, nil
	}
	d := rules.Description{Size: rules.ClassicSize}
	if err := json.Unmarshal(description, &d); err != nil {
		return nil, fmt.Errorf("has rules that cannot be read: %w", plainly(err))
	}
	r, err := d.Rules()
	if err != nil {
		return nil, fmt.Errorf("has rules that make no sense: %w", err)
	}
	j.description, j.rules = bytes.Clone(description), r
	return r, nil
}

// plainly words an error of type without the names of Go's types.
func plainly(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "the value"), wrong.Value)
	}
	return err
}

// gameOf reads a puzzle as our own results give it.
func (j *Parser) gameOf(o object) (g game.Game, err error) {
	if g.Rules, err = j.Rules(o.get("rules")); err != nil {
		return g, err
	}
	switch givens := o.get(append([]string{"givens", "read"}, gridNames...)...); {
	case !g.Rules.NeedsClues() && (givens == nil || string(givens) == `""`):
		g.Givens = make(rules.Digits, g.Rules.Len())
	case givens == nil:
		return g, errors.New(`has rules but no "givens"`)
	default:
		if g.Givens, err = j.digitsIn(givens, g.Rules); err != nil {
			return g, err
		}
	}
	if err := cmp.Or(j.readEntries(&g, o.get("read")), readMarks(&g, o.get("marks")), readDoubts(&g, o)); err != nil {
		return g, err
	}
	if err := g.Check(); err != nil {
		return g, fmt.Errorf("has a puzzle in which %w", err)
	}
	return g, nil
}

func readDoubts(g *game.Game, o object) error {
	err := cmp.Or(readList(o.get("uncertain"), &g.Uncertain), readList(o.get("uncertain_marks"), &g.UncertainMarks),
		readList(o.get("uncertain_rules"), &g.UncertainParts), readList(o.get("corrected_rules"), &g.CorrectedParts))
	if err != nil {
		return fmt.Errorf("has doubts that cannot be read: %w", plainly(err))
	}
	g.Oddity = advice.OddityIn(string(o.get("advice")))
	status, _ := game.ParseStatus(strings.Trim(string(o.get("status")), `"`)) // another program's means nothing
	game.SetStatus(g, status)
	return nil
}

// readList leaves items nil if the list is absent or empty.
func readList[T any](list json.RawMessage, items *[]T) error {
	if list == nil || string(list) == "[]" {
		return nil
	}
	return json.Unmarshal(list, items)
}

// digitsIn reads a value that has to be one grid.
func (j *Parser) digitsIn(value json.RawMessage, r *rules.Rules) (rules.Digits, error) {
	var digits rules.Digits
	if json.Unmarshal(value, &digits) == nil && value[0] == '"' {
		if err := r.Fit(digits); err == nil {
			return digits, nil
		} else if len(digits) != r.Len() {
			return nil, fmt.Errorf("has a puzzle that does not fit its rules: %w", err)
		}
	}
	if layout.IsFreeForm(r) {
		return layout.ReadFreeForm(r, textOf(value))
	}
	results := j.gridsIn(value, r)
	if len(results) != 1 {
		return nil, fmt.Errorf("has %.30s where the %d cells of one grid belong", value, r.Len())
	}
	return results[0].Game.Givens, results[0].Err
}

// readEntries takes the digits that only "read" has.
func (j *Parser) readEntries(g *game.Game, value json.RawMessage) error {
	if value == nil {
		return nil
	}
	read, err := j.digitsIn(value, g.Rules)
	for i, digit := range read {
		if given := g.Givens[i]; digit != 0 && given != 0 && digit != given {
			return fmt.Errorf(`has %d in %v of "givens" but %d in "read"; make them agree`, given, g.Rules.Cell(i), digit)
		}
		game.SetEntry(g, i, digit)
	}
	return err
}

func readMarks(g *game.Game, value json.RawMessage) error {
	if value == nil {
		return nil
	}
	var marks map[rules.Cell]rules.Digits
	if err := json.Unmarshal(value, &marks); err != nil {
		return fmt.Errorf("has marks that cannot be read: %w", plainly(err))
	}
	for _, c := range slices.SortedFunc(maps.Keys(marks), rules.Cell.Compare) {
		if g.Rules.Index(c) < 0 || slices.ContainsFunc(marks[c], func(digit uint8) bool { return digit == 0 || int(digit) > g.Rules.Size() }) {
			return fmt.Errorf("has the marks %.20q in %v, which do not fit a %d×%[3]d grid", marks[c], c, g.Rules.Size())
		}
		game.SetMarks(g, g.Rules.Index(c), rules.SetOf(marks[c]...))
	}
	return nil
}
