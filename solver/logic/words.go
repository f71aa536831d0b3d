package logic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// anyOf is some cells that [ruleTables.say] joins with "or".
type anyOf cellSet

// say is [fmt.Sprintf] with digits, cells, sets of either and groups put in the player's words.
func (l *ruleTables) say(format string, args ...any) string {
	words := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case uint8:
			words[i] = l.rules.Symbol(arg)
		case rules.Set:
			words[i] = english.List(convert(slices.Collect(arg.All()), l.rules.Symbol))
		case cell:
			words[i] = l.name(arg)
		case cellSet:
			words[i] = english.List(l.list(arg))
		case anyOf:
			words[i] = english.Choice(l.list(cellSet(arg)))
		case []*group:
			words[i] = l.groupNames(arg)
		case *group:
			words[i] = l.rules.Name(arg.Group)
		default:
			words[i] = arg
		}
	}
	return fmt.Sprintf(format, words...)
}

// listing words the candidates in some scopes, as in "2 and 5 in r1c1; 7 in r1c2
// and r1c3". Digits of the same cells are named together.
func (b *board) listing(scopes []scope) string {
	var order []cellSet
	digitsOf := map[cellSet]rules.Set{}
	for digit := range b.allDigits.All() {
		if cells := b.places[digit].and(cellsFor(digit, scopes)); !cells.empty() {
			order = appendNew(order, cells)
			digitsOf[cells] |= digitOf(digit)
		}
	}
	parts := convert(order, func(cells cellSet) string { return b.say("%v in %v", digitsOf[cells], cells) })
	return strings.Join(parts, "; ")
}

// nudge says what to look for and where, and names no digit.
func (l *ruleTables) nudge(f *finding, s story) (text string, where cellSet) {
	if f.technique == lastResort {
		return l.say("No technique places a digit here. The best cell for trial and error is %v.", s.because), s.because
	}
	pattern := cmp.Or(sought[f.name], english.A(f.name))
	switch {
	case f.rule != nil:
		return l.say("Look at %v, and at what it rules out.", f.rule), f.rule.cells
	case s.groups == nil && f.places():
		s.groups = []*group{l.areaOf(f.fills.cell)}
	case s.groups == nil && !s.start.empty():
		return l.say("Look for %v that starts in %v.", pattern, s.start), s.start
	case s.groups == nil:
		return l.say("Look for %v that includes %v.", pattern, s.because.first()), cellOf(s.because.first())
	}
	return l.say("In %v, look for %v.", s.groups, pattern), cellsOfAll(s.groups)
}

// sought holds the words for a pattern whose technique's name says little, or takes no "a".
var sought = map[string]string{
	"full house":        "the one empty cell",
	"hidden single":     "a digit that has one place left",
	"naked single":      "a cell that has one candidate left",
	"pointing":          "a digit whose places all lie in one line",
	"claiming":          "a digit whose places all lie in one box",
	"cage sum":          "what is left of the sum",
	"cage combinations": "the combinations that make the sum",
	"rule of 45":        "what the rule of 45 leaves",
	"simple colouring":  "a colouring of one digit",
	"Remote Pairs":      "a chain of Remote Pairs",
}

// convert applies a function to each item. No items give nil.
func convert[From, To any](items []From, to func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, to(item))
	}
	return converted
}
