package sudokuscan

import (
	"context"
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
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
}

func (e *Error) Error() string { return e.Message }

var pictureCodes = map[picture.Kind]Code{
	picture.Unsupported: UnsupportedFormat,
	picture.Corrupt:     CorruptInput,
	picture.TooLarge:    TooLarge,
	picture.Unreadable:  Unreadable,
}

// pictureError turns an error of the pipeline into an *Error where one fits.
func pictureError(err error) error {
	var bad *picture.Error
	var corners scan.CornerError
	switch {
	case errors.As(err, &corners):
		return &Error{BadPuzzle, corners.Error()}
	case errors.As(err, &bad):
		return &Error{pictureCodes[bad.Kind], bad.Message}
	case errors.Is(err, context.DeadlineExceeded):
		return &Error{Timeout, "reading the picture took too long; crop it to the puzzle or send a smaller copy"}
	}
	return err
}

// searchError does the same for an error of the solver.
func searchError(err error) error {
	return timeoutAs(err, "solving the puzzle took too long; check its rules and clues, or allow more time")
}

// hintError does the same for an error of the techniques.
func hintError(err error) error {
	return timeoutAs(err, "working out the hint took too long; allow more time, or ask for the solution")
}

func timeoutAs(err error, message string) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return &Error{Timeout, message}
	}
	return err
}
