// Package source cuts a text into lines, and lends runs of them to the parsers of CSV, JSON and XML.
package source

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of what is held at once, in bytes of UTF-8.
const (
	MaxLine     = 64 << 10
	MaxGame     = 1 << 20  // one puzzle in JSON or XML
	MaxDocument = 16 << 20 // a JSON object or a line of XML, which may hold a book of puzzles
)

// Lines yields those of a text as UTF-8, in bounded memory. A line ends
// with LF, CRLF or CR. Of one that is too long, only the start is yielded,
// which is still longer than MaxLine.
type Lines struct {
	scanner  *bufio.Scanner
	Number   int    // of the last line, from 1
	again    []byte // what next returns first, unless it is nil
	searched int    // how much of the coming line is known to have no line end
	afterCR  bool   // the last line ended with CR, so an LF now belongs to it
	overlong bool   // the rest of the last line is still to be skipped
}

// New reads UTF-8, or UTF-16 with a byte order mark.
func New(r io.Reader) *Lines {
	s := &Lines{scanner: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
	s.scanner.Buffer(nil, 2*MaxDocument)
	s.scanner.Split(s.split)
	return s
}

// Err says why the text has ended early, if it has.
func (s *Lines) Err() error { return s.scanner.Err() }

// Next returns a line, which is good until the next call.
func (s *Lines) Next() (text []byte, ok bool) {
	if text, s.again = s.again, nil; text == nil {
		if !s.scanner.Scan() {
			return nil, false
		}
		text = s.scanner.Bytes()
	}
	s.Number++
	return text, true
}

// Unread gives back the last line, or its end.
func (s *Lines) Unread(text []byte) {
	s.again = text
	s.Number--
}

func (s *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := s.leftOver(data)
	rest, searched := data[start:], s.searched
	s.searched = 0
	switch end := lineEnd(rest[searched:]); {
	case end >= 0:
		end += searched
		s.afterCR = rest[end] == '\r'
		return start + end + 1, rest[:end], nil
	case isOverlong(rest), atEOF && len(rest) > 0:
		s.overlong = !atEOF
		return len(data), rest, nil
	default:
		s.searched = len(rest)
		return start, nil, nil
	}
}

func isOverlong(text []byte) bool {
	return len(text) > MaxDocument || len(text) > MaxLine && !OpensDocument(text[:MaxLine])
}

// OpensDocument reports whether a line may be the start of JSON or XML.
func OpensDocument(text []byte) bool {
	text = bytes.TrimLeft(text, AroundObjects)
	return len(text) > 0 && (text[0] == '{' || text[0] == '<')
}

// leftOver returns how many bytes at the start of data belong to the last line.
func (s *Lines) leftOver(data []byte) int {
	n := 0
	if s.overlong {
		end := lineEnd(data)
		if end < 0 {
			return len(data)
		}
		n, s.overlong, s.afterCR = end+1, false, data[end] == '\r'
	}
	if s.afterCR && n < len(data) {
		s.afterCR = false
		if data[n] == '\n' {
			n++
		}
	}
	return n
}

// lineEnd returns the index of the first CR or LF, or -1. Two searches for one
// byte are several times as fast as one search for either.
func lineEnd(data []byte) int {
	lf := bytes.IndexByte(data, '\n')
	if lf >= 0 {
		data = data[:lf]
	}
	if cr := bytes.IndexByte(data, '\r'); cr >= 0 {
		return cr
	}
	return lf
}

// AroundObjects is what an array puts before an object on its line.
const AroundObjects = " \t[,"
