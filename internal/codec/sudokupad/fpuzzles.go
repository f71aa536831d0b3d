package sudokupad

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// This file reads f-puzzles' JSON.

// A part is one item of any of its lists of constraints and drawings.
type part struct {
	Cell           *place    `json:"cell,omitempty"`
	Cells          []place   `json:"cells,omitempty"`
	Lines          [][]place `json:"lines,omitempty"`
	Value          value     `json:"value,omitempty"`
	FromConstraint string    `json:"fromConstraint,omitempty"`
}

// A place is a cell as in "R1C1".
type place rules.Cell

func (p place) MarshalText() ([]byte, error) {
	return []byte(strings.ToUpper(rules.Cell(p).String())), nil
}

// UnmarshalText takes a place beside the grid, such as R0C4, for one far outside it.
func (p *place) UnmarshalText(text []byte) error {
	c, err := rules.ParseCell(strings.ToLower(string(text)))
	if *p = place(c); err != nil {
		*p = place{Row: rules.MaxSpan, Col: rules.MaxSpan}
	}
	return nil
}

func cellsAt(places []place) (cells []rules.Cell) {
	for _, p := range places {
		cells = append(cells, rules.Cell(p))
	}
	return cells
}

// keys has the key of each kind that is a list of parts or a switch.
var keys = map[rules.Kind]string{
	rules.Extra: "extraregion", rules.Odd: "odd", rules.Even: "even", rules.Thermo: "thermometer", rules.Renban: "renban",
	rules.Whisper: "whispers", rules.Palindrome: "palindrome", rules.Arrow: "arrow", rules.Consecutive: "difference", rules.Double: "ratio",
	rules.Knight: "antiknight", rules.King: "antiking", rules.NonConsecutive: "nonconsecutive",
}

// chevronSource marks the texts that stand for a chevron, which f-puzzles has no key for.
const chevronSource = "Greater Than"

// noRules are the keys that hold no rule, or are read apart.
var noRules = []string{"size", "grid", "title", "author", "ruleset", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage"}

var gridOfObjects = regexp.MustCompile(`^\[\s*\[\s*\{`)

// IsFPuzzlesGrid reports whether the "grid" of a JSON object is as f-puzzles has it.
func IsFPuzzlesGrid(grid json.RawMessage) bool { return gridOfObjects.Match(grid) }

// ReadFPuzzles reads its JSON.
func ReadFPuzzles(text []byte) (Puzzle, error) {
	var members map[string]json.RawMessage
	if json.Unmarshal(text, &members) != nil {
		return Puzzle{}, ErrDamaged
	}
	var r reading
	cells, err := r.readGrid(members["grid"])
	if err != nil {
		return Puzzle{}, err
	}
	maps.DeleteFunc(members, func(_ string, member json.RawMessage) bool { return isUnset(member) })
	r.Diagonals = members["diagonal+"] != nil && members["diagonal-"] != nil
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if !slices.Contains(noRules, key) && key != "line" {
			if err := r.readMember(key, members[key]); err != nil {
				return Puzzle{}, err
			}
		}
	}
	r.checkLines(members["line"])
	var solution []value
	_ = json.Unmarshal(members["solution"], &solution) // few have one, and it is only a check
	digits := make(rules.Digits, len(solution))
	for i, digit := range solution {
		digits[i] = uint8(max(digit.number(), 0))
	}
	return r.puzzle(cells, digits.String())
}

func (r *reading) readGrid(text json.RawMessage) (cells [][]cell, err error) {
	var grid [][]map[string]json.RawMessage
	if json.Unmarshal(text, &grid) != nil || slices.ContainsFunc(grid, func(row []map[string]json.RawMessage) bool { return len(row) != len(grid) }) {
		return nil, unreadable("grid")
	}
	r.Size, cells = len(grid), make([][]cell, len(grid))
	usual := usualRegions(r.Size)
	regions := slices.Clone(usual)
	for row := range grid {
		for col, members := range grid[row] {
			cells[row] = append(cells[row], r.readCell(members))
			if text, ok := members["region"]; ok {
				n, err := strconv.ParseUint(string(text), 10, 5)
				if regions[row*r.Size+col] = byte('a' + n); err != nil {
					r.lack("cell without a region")
				}
			}
		}
	}
	if _, err := rules.OfSize(r.Size); err != nil || !slices.Equal(regions, usual) {
		r.setRegions(regions)
	}
	return cells, nil
}

// usualRegions returns the letter of each cell's box. A size that has none takes its rows.
func usualRegions(size int) (letters []byte) {
	boxes, _ := rules.OfSize(size)
	for i := range size * size {
		if letters = append(letters, byte('a'+i/size)); boxes != nil {
			letters[i] = byte('a' + boxes.Region(i))
		}
	}
	return letters
}

// setRegions takes them for boxes, if they are those of another shape.
func (r *reading) setRegions(letters []byte) {
	r.Regions = string(letters)
	jigsaw, err := rules.Jigsaw(letters)
	for rows := 2; err == nil && rows < r.Size; rows++ {
		boxes, _ := rules.Boxes(rows, r.Size/rows)
		if r.Size%rows == 0 && slices.EqualFunc(boxes.OfKind(rules.Box), jigsaw.OfKind(rules.Region), func(a, b rules.Constraint) bool { return slices.Equal(a.Cells, b.Cells) }) {
			r.Regions, r.Box = "", []int{rows, r.Size / rows}
		}
	}
}

func (r *reading) readCell(members map[string]json.RawMessage) (c cell) {
	for _, key := range slices.Sorted(maps.Keys(members)) {
		var v value
		var marks []value
		switch member := members[key]; {
		case isUnset(member), key == "region", key == "highlight", key == "candidates":
		case key == "value" && v.UnmarshalJSON(member) == nil:
			if v != "0" {
				c.digit = v.number()
			}
		case key == "given":
			c.isGiven = true
		case key == "c", key == "cArray":
			r.shaded = true
		case (key == "centerPencilMarks" || key == "cornerPencilMarks") && json.Unmarshal(member, &marks) == nil:
			c.marks = append(c.marks, marks...)
		default:
			r.lack(key)
		}
	}
	return c
}

func (r *reading) readMember(key string, member json.RawMessage) error {
	var kind rules.Kind
	for k, name := range keys {
		if name == key {
			kind = k
		}
	}
	var parts []part
	switch {
	case key == "diagonal+", key == "diagonal-":
		r.readDiagonal(key == "diagonal+")
	case key == "negative":
		return r.readNegative(member)
	case kind != "" && kind.Form() == rules.Everywhere:
		r.add(kind)
	case kind == "" && !slices.Contains([]string{"killercage", "xv", "text", "cage"}, key):
		r.lack(key)
	case json.Unmarshal(member, &parts) != nil:
		return unreadable(key)
	}
	for _, p := range parts {
		if kind != "" {
			r.readListed(kind, p)
		} else {
			r.readOther(key, p)
		}
	}
	return nil
}

// readDiagonal takes one that is alone for an extra region.
func (r *reading) readDiagonal(rises bool) {
	cells := make([]rules.Cell, r.Size)
	for n := range cells {
		if cells[n] = (rules.Cell{Row: uint8(n), Col: uint8(n)}); rises {
			cells[n].Col = uint8(r.Size - 1 - n)
		}
	}
	if !r.Diagonals {
		r.add(rules.Extra, cells...)
	}
}

func (r *reading) readNegative(member json.RawMessage) error {
	var names []string
	if json.Unmarshal(member, &names) != nil {
		return unreadable("negative")
	}
	for _, name := range names {
		marks := map[string][]rules.Kind{"difference": {rules.Consecutive}, "ratio": {rules.Double}, "xv": {rules.V, rules.X}}[name]
		if r.AllShown = append(r.AllShown, marks...); marks == nil {
			r.lack("negative " + name)
		}
	}
	return nil
}

func (r *reading) readListed(kind rules.Kind, p part) {
	usualValue := map[rules.Kind]int{rules.Consecutive: 1, rules.Double: 2, rules.Whisper: (r.Size + 1) / 2}[kind]
	switch {
	case p.Value != "" && p.Value.number() != usualValue:
		r.lack(keys[kind] + " " + string(p.Value))
	case kind == rules.Arrow && len(p.Cells) != 1:
		r.lack("pill arrow")
	case kind.Form() == rules.Line:
		for _, line := range p.Lines {
			r.readLine(kind, line, p)
		}
	case p.Cell != nil:
		r.add(kind, rules.Cell(*p.Cell))
	default:
		r.add(kind, cellsAt(p.Cells)...)
	}
}

func (r *reading) readLine(kind rules.Kind, line []place, p part) {
	switch last := len(line) - 1; {
	case last < 1: // a click that drew nothing
	case kind == rules.Arrow && line[0] != p.Cells[0]:
		r.lack("arrow that branches")
	case kind == rules.Renban && line[0] == line[last]:
		r.add(kind, cellsAt(line[:last])...)
	default:
		r.add(kind, cellsAt(line)...)
	}
}

// note matches the text of a cage that only carries a word on the puzzle, such as "msgcorrect: Well done".
var note = regexp.MustCompile(`^(?:title|author|rules|solution|msg\w+): `)

func (r *reading) readOther(key string, p part) {
	switch letter := rules.Kind(strings.ToLower(string(p.Value))); {
	case key == "killercage" && p.Value.number() >= 0:
		r.Cages = append(r.Cages, rules.CageDescription{Sum: p.Value.number(), Cells: cellsAt(p.Cells)})
	case key == "xv" && (letter == rules.V || letter == rules.X):
		r.add(letter, cellsAt(p.Cells)...)
	case key == "text" && p.FromConstraint == chevronSource:
		r.add(rules.Greater, cellsAt(p.Cells)...)
	case key == "cage" && note.MatchString(string(p.Value)):
	case key == "cage", key == "text":
		r.lack(key)
	default:
		r.lack(key + " " + string(p.Value))
	}
}

// checkLines lets a drawn line pass only if it shows a constraint that has been read.
func (r *reading) checkLines(member json.RawMessage) {
	var parts []part
	if member != nil && json.Unmarshal(member, &parts) != nil {
		r.lack("line")
	}
	known := map[string]bool{}
	for _, c := range r.Constraints {
		if c.Kind.Form() == rules.Line {
			known[fmt.Sprint(c.Cells)], known[fmt.Sprint(append(slices.Clip(c.Cells), c.Cells[0]))] = true, true
		}
	}
	for _, p := range parts {
		if slices.ContainsFunc(p.Lines, func(line []place) bool { return len(line) > 1 && !known[fmt.Sprint(cellsAt(line))] }) {
			r.lack("line")
		}
	}
}
