package failure

import "github.com/sudokuscan/sudokuscan/internal/geometry"

// An Omission is a Sudoku that was seen in a picture and left out. It can be read by its corners.
type Omission struct {
	Page    int              `json:"page,omitzero"` // from 1 in a PDF, otherwise 0
	Reason  Reason           `json:"reason"`
	Corners geometry.Corners `json:"corners"`
}

// A Reason says why a Sudoku was left out.
type Reason string

// The reasons of an [Omission].
const (
	PrintedAnswer Reason = "answer"      // it is small and printed full
	CutOff        Reason = "cut_off"     // it is partly outside the picture
	Smaller       Reason = "small"       // it is much smaller than a puzzle beside it
	Unclear       Reason = "unclear"     // its digits could not be read
	PastLimit     Reason = "limit"       // its page has more than 48 puzzles
	Overlapping   Reason = "overlapping" // it shares a box with another, and they cannot be read as one puzzle
)

// IsLoss reports whether the grid is likely to be one that the user wanted.
func (o Omission) IsLoss() bool { return o.Reason == Unclear || o.Reason == PastLimit }
