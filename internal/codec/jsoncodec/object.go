package jsoncodec

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/internal/codec/sudokupad"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file finds the puzzles in a JSON object, whichever program wrote it.

const (
	// maxDepth is how far into nested objects and arrays a puzzle is looked for.
	maxDepth = 6
	// MaxValues are looked at in one object, which bounds the time and the memory that it takes.
	MaxValues = 100_000
)

var (
	errTooManyValues = fmt.Errorf("has a JSON object with over %d values; give each puzzle a line of its own", MaxValues)
	errLongPuzzle    = fmt.Errorf("has a JSON puzzle that is longer than %d MiB", source.MaxGame>>20)
)

// A member is a key of a JSON object, in small letters, with its value.
type member struct {
	key   string
	value json.RawMessage
}

// An object is its members, in their order.
type object []member

func objectOf(valid json.RawMessage) (o object) {
	parser := json.NewDecoder(bytes.NewReader(valid))
	for _, err := parser.Token(); err == nil && parser.More() && len(o) <= MaxValues; {
		var m member
		key, _ := parser.Token()
		if err = parser.Decode(&m.value); string(m.value) != "null" {
			m.key = strings.ToLower(fmt.Sprint(key))
			o = append(o, m)
		}
	}
	return o
}

// get returns the value of the first of some keys that the object has, or nil.
func (o object) get(keys ...string) json.RawMessage {
	for _, key := range keys {
		if i := slices.IndexFunc(o, func(m member) bool { return m.key == key }); i >= 0 {
			return o[i].value
		}
	}
	return nil
}

// length counts the bytes of all members but a result's picture.
func (o object) length() (n int) {
	for _, m := range o {
		if m.key != "picture" {
			n += len(m.key) + len(m.value)
		}
	}
	return n
}

// A Parser finds the puzzles in JSON values.
type Parser struct {
	// Text reads a string or an array as puzzle text. The rules are nil unless they are known.
	Text func(text string, r *rules.Rules) []Result

	values      int    // that have been looked at in this call
	description []byte // the last rules, which the next puzzle is likely to share
	rules       *rules.Rules
}

// A Result is a puzzle, or an error that completes "line 4 ...".
type Result struct {
	Game game.Game
	Err  error
}

// PuzzleNames are what data sets and APIs call a puzzle, as a key or as a column.
var PuzzleNames = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "givens", "clues"}

// gridNames are the keys under which other programs put a puzzle.
var gridNames = slices.Concat(PuzzleNames, []string{"board", "grid", "sudoku", "mission", "unsolved", "initial", "value"})

// Puzzles returns those in a valid value.
func (j *Parser) Puzzles(value json.RawMessage) []Result {
	j.values = 0
	if results := j.puzzlesIn(value, 0); j.values <= MaxValues {
		return results
	}
	return []Result{{Err: errTooManyValues}}
}

func (j *Parser) puzzlesIn(value json.RawMessage, depth int) (results []Result) {
	switch j.values++; {
	case depth > maxDepth || j.values > MaxValues:
	case value[0] == '{':
		return j.puzzlesInObject(value, depth)
	case value[0] == '[' && bytes.ContainsRune(value, '{'):
		parser := json.NewDecoder(bytes.NewReader(value))
		for _, err := parser.Token(); err == nil && parser.More() && j.values <= MaxValues; {
			var element json.RawMessage
			if err = parser.Decode(&element); err == nil {
				results = append(results, j.puzzlesIn(element, depth+1)...)
			}
		}
	case len(value) >= rules.MinSize*rules.MinSize:
		return j.gridsIn(value, nil)
	}
	return results
}

func (j *Parser) puzzlesInObject(value json.RawMessage, depth int) (results []Result) {
	o := objectOf(value)
	if len(o) > MaxValues {
		return []Result{{Err: errTooManyValues}}
	}
	if description := o.get("rules"); o.get("givens", "read") != nil || len(description) > 0 && description[0] == '{' {
		if o.length() > source.MaxGame {
			return []Result{{Err: errLongPuzzle}}
		}
		s, err := j.gameOf(o)
		return []Result{{s, err}}
	}
	if sudokupad.IsFPuzzlesGrid(o.get("grid")) {
		if o.length() > source.MaxGame {
			return []Result{{Err: errLongPuzzle}}
		}
		g, err := game.FromPad(sudokupad.ReadFPuzzles(value))
		return []Result{{g, err}}
	}
	for _, name := range gridNames {
		if value := o.get(name); value != nil && len(results) == 0 {
			results = j.puzzlesIn(value, depth+1)
		}
	}
	var failure struct{ Message string }
	if value := o.get("error"); value != nil && (json.Unmarshal(value, &failure) == nil || json.Unmarshal(value, &failure.Message) == nil) && failure.Message != "" {
		return append(results, Result{Err: fmt.Errorf("is a result that holds an error in place of a puzzle: %.300q", failure.Message)})
	}
	if len(results) > 0 || o.get("puzzles") != nil {
		return results
	}
	return j.puzzlesUnderAnyKey(o, depth)
}

// puzzlesUnderAnyKey takes what does not look like a puzzle for none.
func (j *Parser) puzzlesUnderAnyKey(o object, depth int) (results []Result) {
	for _, m := range o {
		if !SolutionKey.MatchString(m.key) {
			found := j.puzzlesIn(m.value, depth+1)
			if m.value[0] != '"' && bytes.ContainsRune(m.value, '{') || slices.ContainsFunc(found, func(r Result) bool { return r.Err == nil }) {
				results = append(results, found...)
			}
		}
	}
	return results
}

// SolutionKey matches a name, in small letters, under which no puzzle stands.
var SolutionKey = regexp.MustCompile(`solution|answer|^solved`)

func (j *Parser) gridsIn(value json.RawMessage, r *rules.Rules) []Result {
	results := j.Text(textOf(value), r)
	j.values += len(results)
	return results
}

func textOf(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // an array is text as it stands
	return text
}
