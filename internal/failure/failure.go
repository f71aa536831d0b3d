// Package failure says what went wrong, or what is missing, in terms that a user or a program can act on.
package failure

import (
	"context"
	"errors"
	"fmt"
)

// A Code names a kind of failure, for programs to act on.
type Code string

// The codes of an [Error].
const (
	NoGrid            Code = "no_grid"            // the picture shows no Sudoku that can be read
	UnsupportedFormat Code = "unsupported_format" // the input is in no format that can be read
	CorruptInput      Code = "corrupt_input"      // the file is damaged or cut off
	BadPuzzle         Code = "bad_puzzle"         // typed digits, rules or corners make no sense
	TooLarge          Code = "too_large"          // the input is past a limit
	Unreadable        Code = "unreadable"         // the input cannot be opened
	Timeout           Code = "timeout"            // the time limit passed
	Busy              Code = "busy"               // a server has no room for the request
)

// An Error is a failure that the user can do something about. Its message
// names the cause and the remedy.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	// Headline gives the cause in a few words. Only NoGrid has one.
	Headline string `json:"-"`
}

func (e *Error) Error() string { return e.Message }

// New returns an [*Error] with a formatted message.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Is reports whether an error is an [*Error] with some code.
func Is(err error, code Code) bool {
	known, ok := errors.AsType[*Error](err)
	return ok && known.Code == code
}

// TimeoutAs turns the error of a deadline into a [Timeout] with a message. Any other stays as it is.
func TimeoutAs(err error, message string) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return &Error{Code: Timeout, Message: message}
	}
	return err
}
