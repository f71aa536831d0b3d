package sudokuscan

import (
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/geometry"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
)

// The model lives in internal/game, which needs no OpenCV. "go doc -all ./internal/game" describes its fields and methods.
type (
	// A Game is one Sudoku of any kind, with the player's work on it. To solve a typed
	// puzzle, fill in its Rules and Givens and call Solve.
	Game = game.Game
	// A Status says how far a game's solution can be relied on.
	Status = game.Status
	// A Kind says what a cell holds.
	Kind = game.Kind
	// Advice says why a game is not solved, and what to do.
	Advice = advice.Advice
	// An Edit is one change to a game by a person.
	Edit = game.Edit
	// A Suggestion is a hint: the next thing for a player to do.
	Suggestion = game.Suggestion
	// A HintKind says what a Suggestion asks of the player.
	HintKind = game.HintKind
	// A Place is where a game lies in its picture. It is plain data, so it can be kept to draw the game later.
	Place = game.Place
	// Corners are four points as x, y in the pixels of the upright, full-size picture.
	Corners = geometry.Corners
	// Show says how much a drawing gives away.
	Show = game.Show
)

// The statuses of a [Game].
const (
	Solved     = game.Solved     // one solution, and a reading to rely on
	Unsure     = game.Unsure     // the likeliest reading and its solution, to be confirmed
	Ambiguous  = game.Ambiguous  // several solutions, of which one is given
	Unsolvable = game.Unsolvable // no solution
)

// The kinds of cell.
const (
	Blank = game.Blank // nothing
	Marks = game.Marks // pencil marks only
	Given = game.Given // a printed clue
	Entry = game.Entry // a digit that the player put in
)

// The actions of an [Edit].
const (
	Write      = game.Write      // a digit, or 0 for a blank
	Erase      = game.Erase      // a cell's digit, or else its notes
	Note       = game.Note       // adds a digit to a cell's notes, or takes it away
	Switch     = game.Switch     // makes a clue an entry, or an entry a clue
	SetSum     = game.SetSum     // of the cage that holds the cell
	Confirm    = game.Confirm    // ends every doubt that a cell is marked for
	ConfirmAll = game.ConfirmAll // ends every doubt
)

// The kinds of hint.
const (
	HintPlace    = game.HintPlace    // write Digit into the cell
	HintNudge    = game.HintNudge    // look for a pattern in Cells
	HintMistake  = game.HintMistake  // erase the wrong entries in Cells
	HintComplete = game.HintComplete // nothing: the puzzle is finished
	HintNone     = game.HintNone     // no step can be relied on: the game is not Solved, or an entry is in doubt
)

// What a drawing can show.
const (
	ShowSolution = game.ShowSolution // the missing digits, and each mistake with the right digit beside it
	ShowMistakes = game.ShowMistakes // the mistakes, and no digit
	ShowHint     = game.ShowHint     // the first step of the hint, with a caption
	ShowNothing  = game.ShowNothing  // the game as it stands
	ShowNudge    = game.ShowNudge    // where the hint says to look
)

// ShowStep shows the nth step of the hint, from 1. Only the last gives the digit.
func ShowStep(n int) Show { return game.ShowStep(n) }
