package notation

import (
	"errors"
	"io"
)

var errTooLong = errors.New("it is too long")

// A passage lends lines of a source to a parser of CSV, JSON or XML. It takes a
// line only when the parser asks for more, so no puzzle waits for later input.
type passage struct {
	source *source
	text   []byte                 // the current line
	given  int                    // how much of it the parser has had, its line end included
	before int                    // how much the parser had of earlier lines
	budget int                    // how many more bytes it may have
	endsAt func(text []byte) bool // tells a line that cannot be part of it; may be nil
}

func (p *passage) Read(buffer []byte) (int, error) {
	if p.budget <= 0 {
		return 0, errTooLong
	}
	if p.given > len(p.text) {
		text, ok := p.source.next()
		if ok && p.endsAt != nil && p.endsAt(text) {
			p.source.unread(text)
			ok = false
		}
		if !ok {
			return 0, io.EOF
		}
		p.text, p.before, p.given = text, p.before+p.given, 0
	}
	n := copy(buffer, p.text[p.given:])
	if n < len(buffer) {
		buffer[n] = '\n'
		n++
	}
	p.given, p.budget = p.given+n, p.budget-n
	return n, nil
}

// stopAt gives the source back what follows an offset in the current line.
func (p *passage) stopAt(offset int64) {
	if used := int(offset) - p.before; 0 <= used && used < len(p.text) {
		p.source.unread(p.text[used:])
	}
}
