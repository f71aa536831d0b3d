package advice

import (
	"fmt"

	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// The hints that give no digit.
const (
	Complete          = "The puzzle is complete, and every digit is right."
	ConfirmTheReading = "There is no hint until the reading is confirmed."
	ConfirmTheCells   = "There is no hint until the cells in doubt are confirmed."
	SeveralSolutions  = "There is no hint, because the clues have several solutions."
	NoSolution        = "There is no hint, because the clues have no solution."
)

// The words on a picture. The legend blames the picture, and never the player.
const (
	WhereToLook = "Where to look"
	NoMistakes  = "No mistakes so far"
	DoubtLegend = "not clear from the picture"
)

// LookAt adds the cells to look at, if there are any, to a hint that gives no digit.
func LookAt(hint string, cells []rules.Cell) string {
	if len(cells) == 0 {
		return hint
	}
	return hint + " Look at " + english.List(cells) + "."
}

// Write asks for a digit.
func Write(symbol string, cell rules.Cell) string {
	return fmt.Sprintf("Write %s in %v.", symbol, cell)
}

// Erase asks for wrong entries to go.
func Erase(mistakes []rules.Cell) string {
	if len(mistakes) == 1 {
		return fmt.Sprintf("The entry in %v is wrong. Erase it before you go on.", mistakes[0])
	}
	return fmt.Sprintf("The entries in %s are wrong. Erase them before you go on.", english.List(mistakes))
}

// Step counts the steps of a hint, from 1.
func Step(number, steps int) string { return fmt.Sprintf("Step %d of %d", number, steps) }
