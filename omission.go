package sudokuscan

import "github.com/sudokuscan/sudokuscan/internal/scan"

// An Omission is a Sudoku that was seen in a picture and left out. To have it read, pass its
// corners to [WithCorners].
type Omission struct {
	Page    int     `json:"page,omitzero"` // as in a [Game]
	Reason  Reason  `json:"reason"`
	Corners Corners `json:"corners"`
}

// A Reason says why a Sudoku was left out.
type Reason string

// The reasons of an [Omission].
const (
	PrintedAnswer = Reason(scan.IsAnswer)      // it is small and printed full
	CutOff        = Reason(scan.IsCutOff)      // it is partly outside the picture
	Smaller       = Reason(scan.IsSmall)       // it is much smaller than a puzzle beside it
	Unclear       = Reason(scan.IsUnclear)     // its digits could not be read
	PastLimit     = Reason(scan.IsPastMost)    // its page has more than 48 puzzles
	Overlapping   = Reason(scan.IsOverlapping) // it shares a box with another, as in a Samurai
)

// IsLoss reports whether the grid is likely to be one that the user wanted.
func (o Omission) IsLoss() bool { return o.Reason == Unclear || o.Reason == PastLimit }
