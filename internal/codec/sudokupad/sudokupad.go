// Package sudokupad reads and writes the puzzles that setters share: f-puzzles' JSON, and the links of f-puzzles and
// SudokuPad that hold a puzzle. It uses no network. Its errors complete "line 4 ...".
//
// Whatever may be a rule is either read or refused by its name. Only the colours of cells are let through, as so many are
// decoration: a further rule cannot change a solution that is the only one without it, and if there is none such the advice names them.
package sudokupad

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lzstring "github.com/daku10/go-lz-string"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Puzzle is what a link or a file holds. Its slices have an item for each cell.
type Puzzle struct {
	Rules           *rules.Rules
	Givens, Entries rules.Digits
	Marks           []rules.Set
	IsShaded        bool
}

// ErrDamaged is for a link that does not unpack.
var ErrDamaged = errors.New("has a link that is damaged; check that all of it was copied")

var (
	padHost = regexp.MustCompile(`(?i)(?:^|\.)(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|sudokupad\.svencodes\.com)$`)
	// packedPuzzle matches the name of a form, and then what lz-string makes of a text that starts with a brace.
	packedPuzzle = regexp.MustCompile(`(load=|fpuz(?:zles)?|scl|ctc)(N[^&?#]{16,})`)
)

// ReadLink reports whether a link is to f-puzzles or SudokuPad, and returns its puzzle.
func ReadLink(target *url.URL) (p Puzzle, ok bool, err error) {
	if !padHost.MatchString(target.Hostname()) {
		return p, false, nil
	}
	// A plus is a figure here, and no space.
	whole, _ := url.PathUnescape(target.EscapedPath() + "?" + target.RawQuery + "#" + target.EscapedFragment())
	parts := packedPuzzle.FindStringSubmatch(whole)
	if parts == nil {
		return p, true, fmt.Errorf("has a short link, which holds no puzzle but only names one that %.60s keeps; "+
			"give the puzzle's long link, its JSON or a screenshot", english.Printable(target.Hostname()))
	}
	text, err := unpack(strings.ReplaceAll(parts[2], " ", "+"))
	switch {
	case err != nil:
	case parts[1] == "scl" || parts[1] == "ctc":
		p, err = readNative(text)
	default:
		p, err = ReadFPuzzles([]byte(text))
	}
	return p, true, err
}

// Link returns the address that opens a puzzle in SudokuPad, if that can be given its rules.
func Link(r *rules.Rules, givens rules.Digits) (address string, ok bool) {
	form, puzzle := "fpuzzles", writeFPuzzles
	if r.Overlaps() {
		form, puzzle = "scl", writeNative
	}
	members := puzzle(r, givens)
	if members == nil {
		return "", false
	}
	text, _ := json.Marshal(members)                     // it has no value that JSON cannot hold
	packed, _ := lzstring.CompressToBase64(string(text)) // which fails only on text that is no UTF-8
	return "https://sudokupad.app/" + form + url.QueryEscape(packed), true
}

// A reading gathers a puzzle's rules, and the names of what it has that they cannot hold.
type reading struct {
	rules.Description
	lacking []string
	shaded  bool
}

func (r *reading) lack(name string) {
	if name = fmt.Sprintf("%.40q", name); !slices.Contains(r.lacking, name) {
		r.lacking = append(r.lacking, name)
	}
}

func (r *reading) add(kind rules.Kind, cells ...rules.Cell) {
	r.Constraints = append(r.Constraints, rules.ConstraintDescription{Kind: kind, Cells: cells})
}

// A cell is one in either form.
type cell struct {
	digit   int
	isGiven bool
	marks   []value
}

// puzzle completes the reading with its cells, row by row. A solution that comes with it, if any, has to bear the rules out.
func (r *reading) puzzle(cells [][]cell, solution string) (p Puzzle, err error) {
	const mostNamed = 8
	if r.lacking != nil {
		slices.Sort(r.lacking)
		return p, fmt.Errorf("has a puzzle with %s, which sudokuscan has no rule for", english.List(r.lacking[:min(len(r.lacking), mostNamed)]))
	}
	if p.Rules, err = r.Rules(); err != nil {
		return Puzzle{}, fmt.Errorf("has rules that make no sense: %w", err)
	}
	n := p.Rules.Len()
	p.Givens, p.Entries, p.Marks, p.IsShaded = make(rules.Digits, n), make(rules.Digits, n), make([]rules.Set, n), r.shaded
	for i := range n {
		at := p.Rules.Cell(i)
		if int(at.Row) >= len(cells) || int(at.Col) >= len(cells[at.Row]) {
			return Puzzle{}, fmt.Errorf("has a puzzle that lacks the cell %v", at)
		}
		switch c := cells[at.Row][at.Col]; {
		case c.digit < 0 || c.digit > r.Size:
			return Puzzle{}, fmt.Errorf("has a puzzle in which %v holds no digit from 1 to %d", at, r.Size)
		case c.isGiven:
			p.Givens[i] = uint8(c.digit)
		default:
			p.Entries[i], p.Marks[i] = uint8(c.digit), setOf(c.marks, r.Size)
		}
	}
	if digits, _ := rules.ParseDigits(solution); p.Rules.Fit(digits) == nil && len(p.Rules.Clashes(digits)) > 0 {
		return Puzzle{}, errors.New("has a puzzle whose own solution breaks its rules as they are drawn, so its text must change them")
	}
	return p, nil
}

func setOf(marks []value, size int) (set rules.Set) {
	for _, mark := range marks {
		if n := mark.number(); 1 <= n && n <= size {
			set |= rules.SetOf(uint8(n))
		}
	}
	return set
}

// A value is a JSON string or number, as text. It is empty for null and false.
type value string

func (v *value) UnmarshalJSON(text []byte) error {
	if err := json.Unmarshal(text, (*string)(v)); err != nil && string(text) != "false" {
		*v = value(text)
	}
	return nil
}

// number returns 0 for no value, and -1 for one that is no number above 0.
func (v value) number() int {
	n, err := strconv.Atoi(string(v))
	if v != "" && (err != nil || n < 1) {
		return -1
	}
	return n
}

// isUnset reports whether a member says nothing.
func isUnset(member json.RawMessage) bool {
	return slices.Contains([]string{"", "null", "false", `""`, "[]", "{}"}, strings.Join(strings.Fields(string(member)), ""))
}

func unreadable(name string) error {
	return fmt.Errorf("has a puzzle whose %.40q cannot be read", name)
}
