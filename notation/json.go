package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/jsoncodec"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/internal/codec/source"
	"github.com/sudokuscan/sudokuscan/rules"
)

// jsonState is what one JSON object leaves behind for the next.
type jsonState struct {
	seen   bool // the text has had an object
	nested bool // the text is a value in one
	broken bool // the last one was broken, and its remaining lines are being skipped
	indent int  // of the last one

	parser jsoncodec.Parser
}

var (
	// objectStart matches a brace and a key, or as much of them as a cut left.
	objectStart = regexp.MustCompile(`^\{\s*(?:"[^"]*(?:"\s*:|"?$)|\})`)
	// memberStart matches the line after a lone brace.
	memberStart = regexp.MustCompile(`^[\s{]*"[^"]*"\s*:`)
)

// stringOrNaN matches what Python writes for a float that JSON lacks, or a string, which may hold the same letters.
var stringOrNaN = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN|Infinity`)

// withoutNaN puts a zero of the same length in its place.
func withoutNaN(line []byte) []byte {
	if len(line) > source.MaxGame || !bytes.Contains(line, []byte("NaN")) && !bytes.Contains(line, []byte("Infinity")) {
		return line
	}
	return stringOrNaN.ReplaceAllFunc(line, func(found []byte) []byte {
		if found[0] == '"' {
			return found
		}
		return fmt.Appendf(nil, "%-*d", len(found), 0)
	})
}

func isLoneBrace(text []byte) bool { return string(bytes.TrimSpace(text)) == "{" }

func indentOf(text []byte) int { return len(text) - len(bytes.TrimLeft(text, " \t")) }

// takeJSON reads the object that a line opens, and reports whether it opens one.
// The brackets and commas of an array around objects are passed over, so a long one is streamed.
func (d *Decoder) takeJSON(raw []byte) bool {
	text, indent := bytes.TrimLeft(raw, source.AroundObjects), indentOf(raw)
	if d.json.nested || !d.opensObject(text) {
		return false
	}
	d.endPuzzle()
	d.json.seen, d.json.indent = true, indent
	at, isPretty := Sheet{Format: Line, Line: d.lineNumber()}, isLoneBrace(text)
	lines := &source.Passage{Source: d.source, Text: withoutNaN(text), Mend: withoutNaN, Budget: source.MaxDocument, EndsAt: func(next []byte) bool {
		return indentOf(next) <= indent && objectStart.Match(bytes.TrimSpace(next))
	}}
	var object json.RawMessage
	parser := json.NewDecoder(lines)
	err := parser.Decode(&object)
	if lines.Before > 0 && (err == nil || isPretty) {
		at.Format = Grid
	}
	if d.list.note(0); err != nil {
		d.refuseJSON(at, lines, err)
		return true
	}
	lines.StopAt(parser.InputOffset())
	results := d.json.parser.Puzzles(object)
	if len(results) == 0 {
		results = []jsoncodec.Result{{Err: errors.New(`has JSON with no puzzle in it; put one in "givens"`)}}
	}
	for _, r := range results {
		if r.Game.Format, r.Game.Line = at.Format, at.Line; r.Err != nil {
			r.Err = &SyntaxError{Line: at.Line, Reason: r.Err.Error()}
		}
		d.emit(r.Game, r.Err)
	}
	return true
}

// textInJSON reads a value of an object as puzzle text.
func textInJSON(text string, r *rules.Rules) (results []jsoncodec.Result) {
	d := NewDecoder(strings.NewReader(text))
	d.json.nested, d.declared.rules = true, r
	for {
		s, err := d.Decode()
		if syntax, ok := errors.AsType[*SyntaxError](err); ok {
			err = fmt.Errorf("has a puzzle that %s", syntax.Reason)
		} else if err != nil || len(results) > jsoncodec.MaxValues {
			return results
		}
		if s.Format != "" {
			results = append(results, jsoncodec.Result{Game: s, Err: err})
		}
	}
}

// opensObject tells a JSON object from the braces of an array in C, Java or Go.
func (d *Decoder) opensObject(text []byte) bool {
	if text[0] != '{' {
		return false
	}
	if !isLoneBrace(text) {
		return objectStart.Match(text) || d.json.seen && d.list.open
	}
	next, ok := d.source.Next()
	if ok {
		d.source.Unread(next)
	}
	return ok && memberStart.Match(next)
}

func (d *Decoder) refuseJSON(at Sheet, lines *source.Passage, err error) {
	switch _, isSyntax := errors.AsType[*json.SyntaxError](err); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = lexer.FaultAt(at.Line, "starts JSON that is cut off")
	case isSyntax && lines.Before > 0:
		err = lexer.FaultAt(at.Line, "starts JSON that breaks in line %d: %v", d.lineNumber(), err)
		d.source.Unread(lines.Text) // it may be the next puzzle
	default:
		err = lexer.FaultAt(at.Line, "has JSON that cannot be read: %v", err)
	}
	d.emit(at, err)
	d.json.broken = true
}

// skipBrokenJSON reports whether a line is more of a broken object.
func (d *Decoder) skipBrokenJSON(raw []byte) bool {
	if !d.json.broken {
		return false
	}
	switch text := bytes.TrimSpace(raw); {
	case len(text) == 0, indentOf(raw) > d.json.indent, text[0] == '"', text[0] == ']':
		return true
	case text[0] == '}':
		d.source.Unread(text[1:])
		d.json.broken = false
		return true
	}
	d.json.broken = false
	return false
}
