package notation

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sudokuscan/sudokuscan/rules"
)

// This file reads the JSON in which sudokuscan itself gives a puzzle.

// rulesOf returns the rules that JSON describes, or with no JSON the classic ones.
func (j *jsonState) rulesOf(description []byte) (*rules.Rules, error) {
	switch {
	case len(description) == 0:
		return rules.Classic(), nil
	case bytes.Equal(description, j.description):
		return j.rules, nil
	}
	d := rules.Description{Size: classicSize}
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

// sheetOfObject reads a puzzle as our own results give it.
func (j *jsonState) sheetOfObject(o object) (s Sheet, err error) {
	if s.Rules, err = j.rulesOf(o.get("rules")); err != nil {
		return s, err
	}
	switch givens := o.get(append([]string{"givens", "read"}, gridNames...)...); {
	case s.Rules.OfKind(rules.Cage) != nil && (givens == nil || string(givens) == `""`):
		s.Givens = make(rules.Digits, s.Rules.Len())
	case givens == nil:
		return s, errors.New(`has rules but no "givens"`)
	default:
		if s.Givens, err = digitsIn(givens, s.Rules); err != nil {
			return s, err
		}
	}
	if err := cmp.Or(s.readEntries(o.get("read")), s.readMarks(o.get("marks"))); err != nil {
		return s, err
	}
	s.Unsure = string(o.get("status")) == `"unsure"`
	if err := cmp.Or(readCells(o.get("uncertain"), &s.Uncertain), readCells(o.get("uncertain_marks"), &s.UncertainMarks)); err != nil {
		return s, fmt.Errorf("has uncertain cells that cannot be read: %w", plainly(err))
	}
	if err := s.check(); err != nil {
		return s, fmt.Errorf("has a puzzle in which %w", err)
	}
	return s, nil
}

// readCells leaves cells nil if the list is absent or empty.
func readCells(list json.RawMessage, cells *[]rules.Cell) error {
	if list == nil || string(list) == "[]" {
		return nil
	}
	return json.Unmarshal(list, cells)
}

// digitsIn reads a value that has to be one grid.
func digitsIn(value json.RawMessage, r *rules.Rules) (rules.Digits, error) {
	var digits rules.Digits
	if json.Unmarshal(value, &digits) == nil && value[0] == '"' {
		if err := r.Fit(digits); err == nil {
			return digits, nil
		} else if len(digits) != r.Len() {
			return nil, fmt.Errorf("has a puzzle that does not fit its rules: %w", err)
		}
	}
	results := gridsIn(value, r)
	if len(results) != 1 {
		return nil, fmt.Errorf("has %.30s where the %d cells of one grid belong", value, r.Len())
	}
	return results[0].sheet.Givens, results[0].err
}

func (s *Sheet) readEntries(read json.RawMessage) error {
	if read == nil {
		return nil
	}
	digits, err := digitsIn(read, s.Rules)
	for i, digit := range digits {
		if given := s.Givens[i]; digit != 0 && given != 0 && digit != given {
			return fmt.Errorf(`has %d in %v of "givens" but %d in "read"; make them agree`, given, s.Rules.Cell(i), digit)
		}
		s.setEntry(i, digit)
	}
	return err
}

func (s *Sheet) readMarks(value json.RawMessage) error {
	if value == nil {
		return nil
	}
	var marks map[rules.Cell]rules.Digits
	if err := json.Unmarshal(value, &marks); err != nil {
		return fmt.Errorf("has marks that cannot be read: %w", plainly(err))
	}
	for _, c := range slices.SortedFunc(maps.Keys(marks), rules.Cell.Compare) {
		if s.Rules.Index(c) < 0 || slices.ContainsFunc(marks[c], func(digit uint8) bool { return digit == 0 || int(digit) > s.Rules.Size() }) {
			return fmt.Errorf("has the marks %.20q in %v, which do not fit a %d×%[3]d grid", marks[c], c, s.Rules.Size())
		}
		s.setMarks(s.Rules.Index(c), rules.SetOf(marks[c]...))
	}
	return nil
}
