package lexer

import (
	"fmt"
)

// A SyntaxError describes text that should have been a puzzle.
type SyntaxError struct {
	Line   int    // from 1
	Reason string // completes "line 4 ...", as in "has 8 cells, not 9"
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d %s", e.Line, e.Reason) }

// FaultAt returns a [SyntaxError].
func FaultAt(line int, reason string, args ...any) error {
	return &SyntaxError{line, fmt.Sprintf(reason, args...)}
}
