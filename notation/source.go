package notation

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLine is the longest line, in bytes of UTF-8.
const maxLine = 64 << 10

// A source yields the lines of a text as UTF-8, in bounded memory. A line ends
// with LF, CRLF or CR. Of one that is too long, only the start is yielded,
// which is still longer than maxLine.
type source struct {
	*bufio.Scanner
	afterCR  bool // the last line ended with CR, so an LF now belongs to it
	overlong bool // the rest of the last line is still to be skipped
}

func newSource(r io.Reader) *source {
	s := &source{Scanner: bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
	s.Buffer(make([]byte, 4096), 2*maxLine)
	s.Split(s.split)
	return s
}

func (s *source) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := s.leftOver(data)
	rest := data[start:]
	switch end := lineEnd(rest); {
	case end >= 0:
		s.afterCR = rest[end] == '\r'
		return start + end + 1, rest[:end], nil
	case len(rest) > maxLine, atEOF && len(rest) > 0:
		s.overlong = !atEOF
		return len(data), rest, nil
	default:
		return start, nil, nil
	}
}

// leftOver returns how many bytes at the start of data belong to the last line.
func (s *source) leftOver(data []byte) int {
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
