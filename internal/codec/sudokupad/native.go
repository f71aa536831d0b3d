package sudokupad

import (
	"cmp"
	"encoding/json"
	"image"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file has SudokuPad's own form. It knows cells, regions and cages. All else in it is a drawing, whose meaning only the puzzle's text gives.

// A nativeCage may also be a hidden row or column, or with no cells a word on the puzzle.
type nativeCage struct {
	Cells  [][2]uint8 `json:"cells"` // the row and column of each, from 0
	Value  value      `json:"value,omitempty"`
	Unique *bool      `json:"unique,omitempty"`
	Hidden bool       `json:"hidden,omitempty"`
}

func cellsFrom(pairs [][2]uint8) (cells []rules.Cell) {
	for _, pair := range pairs {
		cells = append(cells, rules.Cell{Row: pair[0], Col: pair[1]})
	}
	return cells
}

// gapCover is the class of the drawings with which our own links blank the gaps between grids.
const gapCover = "gap"

func readNative(text string) (Puzzle, error) {
	var members map[string]json.RawMessage
	var puzzle struct {
		Cells     [][]struct{ Value value }
		Regions   [][][2]uint8
		Cages     []nativeCage
		Underlays []struct{ Class string }
		Metadata  map[string]value
	}
	if !json.Valid([]byte(text)) {
		text = unzipped(text)
	}
	if json.Unmarshal([]byte(text), &members) != nil || json.Unmarshal([]byte(text), &puzzle) != nil {
		return Puzzle{}, ErrDamaged
	}
	var r reading
	for key, member := range members {
		isOurs := key == "underlays" && !slices.ContainsFunc(puzzle.Underlays, func(u struct{ Class string }) bool { return u.Class != gapCover })
		if !isUnset(member) && !isOurs && !slices.Contains([]string{"id", "cellsize", "cells", "regions", "cages", "metadata", "settings", "videos", "title"}, strings.ToLower(key)) {
			r.lack("drawn " + key)
		}
	}
	r.readRegions(puzzle.Regions, len(puzzle.Cells))
	words := map[string]value{}
	maps.Copy(words, puzzle.Metadata)
	for _, cage := range puzzle.Cages {
		if key, word, ok := strings.Cut(string(cage.Value), ": "); ok {
			words[key] = value(word)
		} else {
			r.readCage(cage)
		}
	}
	for _, kind := range []rules.Kind{rules.Knight, rules.King, rules.NonConsecutive} {
		if words[keys[kind]] == "true" {
			r.add(kind)
		}
	}
	if words["norowcol"] == "true" && r.Grids == nil {
		r.lack("norowcol")
	}
	cells := make([][]cell, len(puzzle.Cells))
	for row := range cells {
		for _, c := range puzzle.Cells[row] {
			cells[row] = append(cells[row], cell{digit: c.Value.number(), isGiven: true})
		}
	}
	return r.puzzle(cells, string(words["solution"]))
}

// readRegions takes regions that are smaller than the rows for the boxes of overlapping grids.
func (r *reading) readRegions(regions [][][2]uint8, rows int) {
	r.Size = rows
	if len(regions) == 0 {
		r.lack("grid without regions")
		return
	}
	all := cellsFrom(slices.Concat(regions...))
	if r.Size = len(regions[0]); r.Size == rows && len(all) == rows*rows && rows <= rules.MaxSize {
		letters := make([]byte, rows*rows)
		for n, region := range regions {
			for _, at := range region {
				letters[min(int(at[0])*rows+int(at[1]), len(letters)-1)] = byte('a' + n)
			}
		}
		r.setRegions(letters)
		return
	}
	slices.SortFunc(all, rules.Cell.Compare)
	r.Grids, _ = rules.GridsCovering(all, r.Size)
	laid, err := r.Rules()
	if err != nil || r.Grids == nil || slices.ContainsFunc(regions, func(region [][2]uint8) bool { return !isHouse(laid, cellsFrom(region)) }) {
		r.lack("regions that make no grids")
	}
}

func isHouse(r *rules.Rules, cells []rules.Cell) bool {
	slices.SortFunc(cells, rules.Cell.Compare)
	return slices.ContainsFunc(r.Constraints(), func(c rules.Constraint) bool { return slices.Equal(r.Cells(c.Cells), cells) })
}

func (r *reading) readCage(cage nativeCage) {
	cells, sum := cellsFrom(cage.Cells), cage.Value.number()
	differ := cage.Unique != nil && *cage.Unique
	switch {
	case cells == nil:
	case cage.Hidden && differ && sum == 0:
		if !r.isLineOfAGrid(cells) {
			r.add(rules.Extra, cells...)
		}
	case sum > 0 && cage.Unique == nil, sum >= 0 && differ:
		r.Cages = append(r.Cages, rules.CageDescription{Sum: sum, Cells: cells})
	default:
		r.lack(strings.TrimSpace("drawn cage " + string(cage.Value)))
	}
}

func (r *reading) isLineOfAGrid(cells []rules.Cell) bool {
	first, last := slices.MinFunc(cells, rules.Cell.Compare), slices.MaxFunc(cells, rules.Cell.Compare)
	span := last.Point().Sub(first.Point())
	return len(cells) == r.Size && span.X*span.Y == 0 && span.X+span.Y == r.Size-1 && (r.Grids == nil || slices.ContainsFunc(r.Grids, func(grid rules.Cell) bool {
		square := image.Rect(0, 0, r.Size, r.Size).Add(grid.Point())
		return first.Point().In(square) && last.Point().In(square)
	})) && !slices.ContainsFunc(cells, func(c rules.Cell) bool { return c.Row != first.Row && c.Col != first.Col })
}

// shortKeys are those that matter here of the ones that a zipped puzzle has in place of the usual.
var shortKeys = map[string]string{
	"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "cs": "cellSize", "t": "title", "vd": "videos",
	"l": "lines", "a": "arrows", "o": "overlays", "u": "underlays",
}

// zippedToken matches a string in single quotes, a bare word with any colon after it, or one character.
var zippedToken = regexp.MustCompile(`'(?:[^'\\]|\\.)*'|[#\w.+-]+:?|(?s:.)`)

// unzipped returns the JSON of a puzzle that is written short: with short keys and no quotes around them,
// t and f for true and false, bare colours, and nothing for an empty object in a list.
func unzipped(zipped string) string {
	var text strings.Builder
	last := ""
	for _, token := range zippedToken.FindAllString(zipped, -1) {
		if (last == "[" || last == ",") && (token == "," || token == "]") {
			text.WriteString("{}")
		}
		switch key, isKey := strings.CutSuffix(token, ":"); {
		case token[0] == '\'' && len(token) > 1:
			token = `"` + strings.NewReplacer(`\\'`, `\"`, `\\`, `\\`, `\'`, `'`).Replace(token[1:len(token)-1]) + `"`
		case isKey && key != "":
			token = `"` + cmp.Or(shortKeys[key], key) + `":`
		case token == "t", token == "f":
			token = strconv.FormatBool(token == "t")
		case len(token) > 1 && !json.Valid([]byte(token)):
			token = `"` + token + `"`
		}
		text.WriteString(token)
		last = token
	}
	return text.String()
}

// writeNative writes overlapping grids with cages or none. It returns nil for further rules, which would be mere drawings.
func writeNative(r *rules.Rules, givens rules.Digits) object {
	var regions [][][2]uint8
	var cages []nativeCage
	for _, c := range r.Constraints() {
		var pairs [][2]uint8
		for _, at := range r.Cells(c.Cells) {
			pairs = append(pairs, [2]uint8{at.Row, at.Col})
		}
		switch c.Kind {
		case rules.Box, rules.Region:
			regions = append(regions, pairs)
		case rules.Row, rules.Column, rules.Cage:
			cages = append(cages, nativeCage{pairs, value(strings.TrimPrefix(strconv.Itoa(c.Sum), "0")), new(true), c.Kind != rules.Cage})
		default:
			return nil
		}
	}
	var gaps []object
	cells := make([][]object, r.Height())
	for row := range cells {
		for col := range r.Width() {
			cells[row] = append(cells[row], object{})
			if i := r.Index(rules.Cell{Row: uint8(row), Col: uint8(col)}); i < 0 {
				gaps = append(gaps, object{"class": gapCover, "center": [2]float64{float64(row) + 0.5, float64(col) + 0.5}, "width": 1, "height": 1, "backgroundColor": "#CFCFCF"})
			} else if givens[i] != 0 {
				cells[row][col]["value"] = givens[i]
			}
		}
	}
	metadata := object{"title": english.Capital(r.Title()), "rules": ruleset(r), "norowcol": true}
	return object{"cellSize": 50, "cells": cells, "regions": regions, "cages": cages, "underlays": gaps, "metadata": metadata}
}
