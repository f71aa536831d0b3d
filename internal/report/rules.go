package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// RuleNames are the rules that a user says the puzzles have. With none, each keeps its own.
type RuleNames []string

const auto, classic, diagonal, windoku, jigsaw, killer = "auto", "classic", "diagonal", "windoku", "jigsaw", "killer"

// KnownRules lists what [ParseRules] takes.
var KnownRules = []string{auto, classic, diagonal, windoku, jigsaw, killer}

// ParseRules reads names that are joined by commas.
func ParseRules(text string) (RuleNames, error) {
	names := strings.Split(strings.ToLower(strings.ReplaceAll(text, " ", "")), ",")
	for _, name := range names {
		if !slices.Contains(KnownRules, name) || name == auto && len(names) > 1 {
			return nil, fmt.Errorf("the rules are %s, or any of %s, joined by commas", auto, english.List(KnownRules[1:]))
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == auto }), nil
}

// Apply returns a puzzle's own rules with the named ones added. Regions and
// cages cannot be told by a name, so the puzzle must have them already.
func (names RuleNames) Apply(own *rules.Rules) (*rules.Rules, error) {
	if len(names) == 0 {
		return own, nil
	}
	named := func(name string) bool { return slices.Contains(names, name) }
	d := own.Describe()
	unnamed := d.Diagonals && !named(diagonal) || d.Windows && !named(windoku) || d.Regions != "" && !named(jigsaw) || d.Cages != nil && !named(killer)
	switch {
	case named(jigsaw) && d.Regions == "":
		return nil, badPuzzle(`a jigsaw needs its regions; give the puzzle as JSON, with "regions" in its "rules"`)
	case named(killer) && d.Cages == nil:
		return nil, badPuzzle(`a Killer needs its cages; give the puzzle as JSON, with "cages" in its "rules"`)
	case named(classic) && d.Size != rules.Classic().Size():
		return nil, badPuzzle("the puzzle is %d×%[1]d, but the classic rules were asked for, which are 9×9", d.Size)
	case named(classic) && unnamed:
		return nil, badPuzzle("the puzzle states further rules, but the classic ones were asked for")
	}
	d.Diagonals, d.Windows = d.Diagonals || named(diagonal), d.Windows || named(windoku)
	r, err := d.Rules()
	if err != nil {
		return nil, badPuzzle("%v", err)
	}
	return r, nil
}

// ScanOption has a picture read under the named rules.
func (names RuleNames) ScanOption() (sudokuscan.ScanOption, error) {
	if slices.Contains(names, classic) {
		r, err := names.Apply(rules.Classic())
		return sudokuscan.WithRules(r), err
	}
	var kinds []rules.Kind
	for _, name := range names {
		kinds = append(kinds, groupsByName[name])
	}
	return sudokuscan.WithGroups(kinds...), nil
}

var groupsByName = map[string]rules.Kind{diagonal: rules.Diagonal, windoku: rules.Window, jigsaw: rules.Region, killer: rules.Cage}

// KindOf names the kind of Sudoku that has some rules, as in "6×6 Killer Sudoku".
func KindOf(r *rules.Rules) string {
	var words []string
	if r.Size() != rules.Classic().Size() {
		words = append(words, fmt.Sprintf("%d×%[1]d", r.Size()))
	}
	for _, kind := range []struct {
		rules.Kind
		word string
	}{{rules.Diagonal, "diagonal"}, {rules.Region, "jigsaw"}, {rules.Cage, "Killer"}, {rules.Window, "Windoku"}} {
		if r.OfKind(kind.Kind) != nil {
			words = append(words, kind.word)
		}
	}
	switch {
	case r.OfKind(rules.Window) != nil:
	case words == nil:
		words = []string{"classic Sudoku"}
	default:
		words = append(words, "Sudoku")
	}
	return strings.Join(words, " ")
}

func badPuzzle(format string, args ...any) error {
	return &sudokuscan.Error{Code: sudokuscan.BadPuzzle, Message: fmt.Sprintf(format, args...)}
}
