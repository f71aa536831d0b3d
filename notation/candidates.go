package notation

import (
	"bytes"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/layout"
	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
)

// takeCandidatesHeader reports whether a line is the header, and notes what it says. One that has
// been quoted or pasted counts too: passed over as a comment, it would take the rules with it.
func (d *Decoder) takeCandidatesHeader(raw []byte) bool {
	if !bytes.Contains(raw, []byte("candidates,")) {
		return false
	}
	_, rest, ok := strings.Cut(lexer.Plain(raw), layout.CandidatesHeader)
	if !ok {
		return false
	}
	d.endPuzzle()
	d.list.open = false
	version, description, _ := strings.Cut(rest, " ")
	r, err := d.json.parser.Rules([]byte(description))
	switch {
	case version != layout.CandidatesVersion:
		err = lexer.FaultAt(d.lineNumber(), "starts candidates of version %.20q, which needs a newer sudokuscan", version)
	case err != nil:
		err = lexer.FaultAt(d.lineNumber(), "%v", err)
	}
	d.declared = declaration{rules: r, marks: true, err: err}
	return true
}
