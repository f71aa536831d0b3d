package sudokuscan

import (
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/failure"
	"github.com/sudokuscan/sudokuscan/internal/picture"
	"github.com/sudokuscan/sudokuscan/internal/scan"
)

type (
	// An Error is a failure that the user can do something about. It has a Code, and a Message that names the cause and the remedy.
	Error = failure.Error
	// A Code names a kind of failure, for programs to act on.
	Code = failure.Code
	// An Omission is a Sudoku that was seen in a picture and left out, for some Reason. To have it read, pass its Corners to [WithCorners].
	Omission = failure.Omission
	// A Reason says why a Sudoku was left out.
	Reason = failure.Reason
)

// The codes of an [Error].
const (
	NoGrid            = failure.NoGrid            // the picture shows no Sudoku that can be read
	UnsupportedFormat = failure.UnsupportedFormat // the input is in no format that can be read
	CorruptInput      = failure.CorruptInput      // the file is damaged or cut off
	BadPuzzle         = failure.BadPuzzle         // typed digits, rules or corners make no sense
	TooLarge          = failure.TooLarge          // the input is past a limit
	Unreadable        = failure.Unreadable        // the input cannot be opened
	Timeout           = failure.Timeout           // the time limit passed
	Busy              = failure.Busy              // a server has no room for the request
)

// The reasons of an [Omission].
const (
	PrintedAnswer = failure.PrintedAnswer // it is small and printed full
	CutOff        = failure.CutOff        // it is partly outside the picture
	Smaller       = failure.Smaller       // it is much smaller than a puzzle beside it
	Unclear       = failure.Unclear       // its digits could not be read
	PastLimit     = failure.PastLimit     // its page has more than 48 puzzles
	Overlapping   = failure.Overlapping   // it shares a box with another, and they cannot be read as one puzzle
)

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
		return failure.New(BadPuzzle, "%v", corners)
	case errors.As(err, &bad):
		return failure.New(pictureCodes[bad.Kind], "%s", bad.Message)
	}
	return failure.TimeoutAs(err, "reading the picture took too long; crop it to the puzzle or send a smaller copy")
}
