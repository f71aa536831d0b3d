package sudokuscan

import (
	"context"
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/picture"
)

// A Code names a kind of failure, for programs to act on.
type Code string

// The codes of an [Error].
const (
	NoGrid            Code = "no_grid"            // the picture shows no 9×9 Sudoku
	UnsupportedFormat Code = "unsupported_format" // the input is in no format that can be read
	CorruptInput      Code = "corrupt_input"      // the file is damaged or cut off
	BadPuzzle         Code = "bad_puzzle"         // typed digits or corners make no sense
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
}

func (e *Error) Error() string { return e.Message }

var pictureCodes = map[picture.Kind]Code{
	picture.Unsupported: UnsupportedFormat,
	picture.Corrupt:     CorruptInput,
	picture.TooLarge:    TooLarge,
	picture.Unreadable:  Unreadable,
}

// public turns the errors of the stages into an *Error where one fits.
func public(err error) error {
	var bad *picture.Error
	switch {
	case errors.As(err, &bad):
		return &Error{pictureCodes[bad.Kind], bad.Message}
	case errors.Is(err, context.DeadlineExceeded):
		return &Error{Timeout, "reading the picture took too long; crop it to the puzzle or send a smaller copy"}
	}
	return err
}
