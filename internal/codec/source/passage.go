package source

import (
	"errors"
	"io"
)

var errTooLong = errors.New("it is too long")

// A Passage lends lines of a source to a parser of CSV, JSON or XML. It takes a
// line only when the parser asks for more, so no puzzle waits for later input.
type Passage struct {
	Source *Lines
	Text   []byte                   // the current line
	given  int                      // how much of it the parser has had, its line end included
	Before int                      // how much the parser had of earlier lines
	Budget int                      // how many more bytes it may have
	EndsAt func(text []byte) bool   // tells a line that cannot be part of it; may be nil
	Mend   func(text []byte) []byte // changes each further line, but not its length; may be nil
}

func (p *Passage) Read(buffer []byte) (int, error) {
	if p.Budget <= 0 {
		return 0, errTooLong
	}
	if p.given > len(p.Text) {
		text, ok := p.Source.Next()
		if ok && p.EndsAt != nil && p.EndsAt(text) {
			p.Source.Unread(text)
			ok = false
		}
		if !ok {
			return 0, io.EOF
		}
		if p.Mend != nil {
			text = p.Mend(text)
		}
		p.Text, p.Before, p.given = text, p.Before+p.given, 0
	}
	n := copy(buffer, p.Text[p.given:])
	if n < len(buffer) {
		buffer[n] = '\n'
		n++
	}
	p.given, p.Budget = p.given+n, p.Budget-n
	return n, nil
}

// StopAt gives the source back what follows an offset in the current line.
func (p *Passage) StopAt(offset int64) {
	if used := int(offset) - p.Before; 0 <= used && used < len(p.Text) {
		p.Source.Unread(p.Text[used:])
	}
}
