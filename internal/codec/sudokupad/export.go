package sudokupad

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file writes f-puzzles' JSON.

// An object is one of JSON.
type object = map[string]any

// lineColours are for the kinds that SudokuPad draws only if it is also given them as plain lines.
var lineColours = map[rules.Kind]string{rules.Renban: "#C060C0", rules.Whisper: "#60C060"}

// ruleset words the rules for a player.
func ruleset(r *rules.Rules) string {
	plain, _ := r.WithSymbols("") // SudokuPad has digits
	return strings.Join(append([]string{"The rules of " + english.A(r.Title()) + " apply."}, plain.Statements()...), " ")
}

// writeFPuzzles returns nil for rules that it cannot hold.
func writeFPuzzles(r *rules.Rules, givens rules.Digits) object {
	if r.Has(rules.NonV) != r.Has(rules.NonX) {
		return nil
	}
	puzzle, usual := object{"size": r.Size(), "title": english.Capital(r.Title()), "ruleset": ruleset(r)}, usualRegions(r.Size())
	cells := make([]object, r.Len())
	for i, digit := range givens {
		if cells[i] = (object{}); digit != 0 {
			cells[i] = object{"value": digit, "given": true}
		}
		if r.Region(i) != int(usual[i]-'a') {
			cells[i]["region"] = r.Region(i)
		}
	}
	puzzle["grid"] = slices.Collect(slices.Chunk(cells, r.Size()))
	for _, c := range r.Extras() {
		writeConstraint(puzzle, c, r.Cells(c.Cells))
	}
	return puzzle
}

func writeConstraint(puzzle object, c rules.Constraint, cells []rules.Cell) {
	var places []place
	for _, at := range cells {
		places = append(places, place(at))
	}
	add := func(key string, item any) {
		list, _ := puzzle[key].([]any)
		puzzle[key] = append(list, item)
	}
	switch key, lines := keys[c.Kind], [][]place{places}; {
	case c.Kind == rules.Diagonal:
		puzzle["diagonal+"], puzzle["diagonal-"] = true, true
	case c.Kind == rules.Window:
		add(keys[rules.Extra], part{Cells: places})
	case c.Kind == rules.Cage:
		add("killercage", part{Cells: places, Value: value(strings.TrimPrefix(strconv.Itoa(c.Sum), "0"))})
	case c.Kind == rules.V, c.Kind == rules.X:
		add("xv", part{Cells: places, Value: value(c.Kind.Noun())})
	case c.Kind == rules.Greater:
		sign := map[image.Point]string{{X: 1}: ">", {X: -1}: "<", {Y: 1}: "∨", {Y: -1}: "∧"}[cells[1].Point().Sub(cells[0].Point())]
		add("text", object{"cells": places, "value": sign, "fontC": "#000000", "size": 0.6, "fromConstraint": chevronSource})
	case c.Kind == rules.NonDouble:
		add("negative", keys[rules.Double])
	case c.Kind == rules.NonV:
		add("negative", "xv")
	case c.Kind == rules.NonX: // it goes with that
	case c.Kind == rules.Arrow:
		add(key, part{Lines: lines, Cells: places[:1]})
	case c.Kind.Form() == rules.Everywhere:
		puzzle[key] = true
	case c.Kind.Form() == rules.Line:
		if add(key, part{Lines: lines}); lineColours[c.Kind] != "" {
			add("line", object{"lines": lines, "outlineC": lineColours[c.Kind], "width": 0.3})
		}
	case c.Kind.Form() == rules.Each:
		for i := range places {
			add(key, part{Cell: &places[i]})
		}
	default:
		add(key, part{Cells: places})
	}
}
