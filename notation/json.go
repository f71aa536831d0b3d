package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"

	"github.com/sudokuscan/sudokuscan/rules"
)

// jsonState is what one JSON object leaves behind for the next.
type jsonState struct {
	seen   bool // the text has had an object
	nested bool // the text is a value in one
	broken bool // the last one was broken, and its remaining lines are being skipped
	indent int  // of the last one

	description []byte // the last rules, which the next puzzle is likely to share
	rules       *rules.Rules
}

var (
	// objectStart matches a brace and a key, or as much of them as a cut left.
	objectStart = regexp.MustCompile(`^\{\s*(?:"[^"]*(?:"\s*:|"?$)|\})`)
	// memberStart matches the line after a lone brace.
	memberStart = regexp.MustCompile(`^[\s{]*"[^"]*"\s*:`)
)

// aroundObjects is what an array puts before an object on its line.
const aroundObjects = " \t[,"

func isLoneBrace(text []byte) bool { return string(bytes.TrimSpace(text)) == "{" }

func indentOf(text []byte) int { return len(text) - len(bytes.TrimLeft(text, " \t")) }

// takeJSON reads the object that a line opens, and reports whether it opens one.
// The brackets and commas of an array around objects are passed over, so a long one is streamed.
func (d *Decoder) takeJSON(raw []byte) bool {
	text, indent := bytes.TrimLeft(raw, aroundObjects), indentOf(raw)
	if d.json.nested || !d.opensObject(text) {
		return false
	}
	d.endPuzzle()
	d.json.seen, d.json.indent = true, indent
	at, isPretty := Sheet{Format: Line, Line: d.lineNumber()}, isLoneBrace(text)
	lines := &passage{source: d.source, text: text, budget: maxDocument, endsAt: func(next []byte) bool {
		return indentOf(next) <= indent && objectStart.Match(bytes.TrimSpace(next))
	}}
	var object json.RawMessage
	parser := json.NewDecoder(lines)
	err := parser.Decode(&object)
	if lines.before > 0 && (err == nil || isPretty) {
		at.Format = Grid
	}
	if d.list.note(0); err != nil {
		d.refuseJSON(at, lines, err)
		return true
	}
	lines.stopAt(parser.InputOffset())
	results := d.json.puzzlesIn(object, 0)
	if len(results) == 0 {
		results = []result{{err: errors.New(`has JSON with no puzzle in it; put one in "givens"`)}}
	}
	for _, r := range results {
		if r.sheet.Format, r.sheet.Line = at.Format, at.Line; r.err != nil {
			r.err = &SyntaxError{at.Line, r.err.Error()}
		}
		d.emit(r.sheet, r.err)
	}
	return true
}

// opensObject tells a JSON object from the braces of an array in C, Java or Go.
func (d *Decoder) opensObject(text []byte) bool {
	if text[0] != '{' {
		return false
	}
	if !isLoneBrace(text) {
		return objectStart.Match(text) || d.json.seen && d.list.open
	}
	next, ok := d.source.next()
	if ok {
		d.source.unread(next)
	}
	return ok && memberStart.Match(next)
}

func (d *Decoder) refuseJSON(at Sheet, lines *passage, err error) {
	switch _, isSyntax := errors.AsType[*json.SyntaxError](err); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = faultAt(at.Line, "starts JSON that is cut off")
	case isSyntax && lines.before > 0:
		err = faultAt(at.Line, "starts JSON that breaks in line %d: %v", d.lineNumber(), err)
		d.source.unread(lines.text) // it may be the next puzzle
	default:
		err = faultAt(at.Line, "has JSON that cannot be read: %v", err)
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
		d.source.unread(text[1:])
		d.json.broken = false
		return true
	}
	d.json.broken = false
	return false
}
