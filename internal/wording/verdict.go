// Package wording is the home of what users are told about a game. It words an answer for the command, the API and the
// page alike. The sentences that a game carries itself are in its package advice, and a technique's are in solver/logic.
// A message about bad input stays beside the check that raises it.
package wording

import (
	"fmt"
	"slices"

	"github.com/sudokuscan/sudokuscan/internal/codec/format"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

const notReadForSure = " could not be read for sure"

// Warning says what is amiss with a grid that is printed, or nothing.
func Warning(a *game.Answer) string {
	switch {
	case a.Status != game.Solved:
		return doubt(a)
	case a.Mode == game.Solve && len(a.Mistakes) > 0:
		return "solved from the clues, with " + wrongEntries(a) + andDoubts(a)
	case a.Mode != game.Hint && len(a.Uncertain) > 0:
		return "solved, but " + cellsInDoubt(a)
	case a.Mode == game.Hint && len(a.WrongMarks) > 0:
		return "the " + wrongNotes(a) + ", so the hint does not build on them"
	}
	return ""
}

// Caveat is the short form of a doubt, which goes into a comment beside the grid.
func Caveat(a *game.Answer) string {
	switch {
	case a.HasDoubts():
		return fmt.Sprintf("%s: check %s", a.Status, english.List(a.Doubtful()))
	case a.Status == game.Solved:
		return ""
	}
	return string(a.Status)
}

// Comment is the [Caveat], the mistakes that a solution reveals and the rating, for a reply that has no other place for them.
func Comment(a *game.Answer) string {
	parts := []string{Caveat(a), "", Measures(a)}
	if a.Mode == game.Solve && a.Status == game.Solved && len(a.Mistakes) > 0 {
		parts[1] = wrongEntries(a)
	}
	return english.Join("; ", parts...)
}

// CheckLine is the verdict on a player's work, on one line.
func CheckLine(a *game.Answer) string {
	line := digitsLine(a) + notesSentences(a)
	if measures := Measures(a); measures != "" {
		line += " The puzzle has " + measures + "."
	}
	return line
}

func digitsLine(a *game.Answer) string {
	switch {
	case a.Status == game.Unsure && len(a.Mistakes) > 0:
		return "Not checked: " + doubt(a) + " If the reading is right, it shows " + wrongEntries(a) + "."
	case a.Status == game.Unsolvable:
		return "Something is wrong. " + a.Advice.Text
	case a.Status != game.Solved:
		return "Not checked: " + doubt(a)
	case len(a.Mistakes) > 0:
		return wrongEntries(a) + andDoubts(a) + "."
	case len(a.Uncertain) > 0:
		return "Not fully checked: " + cellsInDoubt(a) + ". The other cells hold no mistake."
	case a.AllCorrect():
		return "Complete, with no mistakes."
	case len(a.WrongMarks) > 0:
		return "No digit is wrong so far."
	}
	return "No mistakes so far, with " + cellsLeft(a) + " to go."
}

// notesSentences says what a check found in the player's candidate lists, each sentence after a space.
func notesSentences(a *game.Answer) (text string) {
	if len(a.WrongMarks) > 0 {
		text += " The " + wrongNotes(a) + "."
	}
	if a.MarksAreLists && len(a.UncertainMarks) > 0 {
		text += " The " + notesInDoubt(a) + ", and are not checked."
	}
	if len(a.UnreadMarks) > 0 {
		text += " The " + notesUnread(a) + "."
	}
	return text
}

func wrongNotes(a *game.Answer) string {
	return "notes in " + english.List(a.WrongMarks) + " lack the right digit"
}

func notesInDoubt(a *game.Answer) string {
	return "notes in " + english.List(a.UncertainMarks) + notReadForSure
}

// notesUnread names a few cells, and counts more.
func notesUnread(a *game.Answer) string {
	const few = 4
	if len(a.UnreadMarks) > few {
		return "notes in " + english.Count(len(a.UnreadMarks), "cell") + " were not read"
	}
	return "notes in " + english.List(a.UnreadMarks) + " were not read"
}

// Measures gives the rating and the count of solutions, as far as there are any. It completes "The puzzle has".
func Measures(a *game.Answer) string {
	var rating, count, open string
	if a.Rating.Hardest != "" {
		rating = fmt.Sprintf("rating %.1f (%s)", a.Rating.Value, a.Rating.Hardest)
	}
	if a.Tally != nil {
		if count = english.Count(a.Tally.Solutions, "solution"); a.Tally.Solutions == game.MostCounted {
			count = "at least " + count
		}
		if a.Tally.Open != nil {
			open = ", which differ in " + english.List(a.Tally.Open)
		}
	}
	return english.Join(" and ", rating, count+open)
}

// doubt says why a game is not solved and what to do, and names every uncertain cell.
func doubt(a *game.Answer) string {
	text := string(a.Status) + ". " + a.Advice.Text
	if slices.ContainsFunc(a.Uncertain, func(c rules.Cell) bool { return !slices.Contains(a.Advice.Cells, c) }) {
		text += " Doubtful: " + english.List(a.Uncertain) + "."
	}
	return text
}

// cellsInDoubt blames the picture, and never the player.
func cellsInDoubt(a *game.Answer) string {
	return english.List(a.Uncertain) + notReadForSure
}

func andDoubts(a *game.Answer) string {
	if len(a.Uncertain) == 0 {
		return ""
	}
	return "; also, " + cellsInDoubt(a)
}

func wrongEntries(a *game.Answer) string { return mistakeCount(a) + ": " + english.List(a.Mistakes) }
func mistakeCount(a *game.Answer) string { return english.Count(len(a.Mistakes), "mistake") }
func cellsLeft(a *game.Answer) string    { return english.Count(a.Rules.Len()-a.Read().Count(), "cell") }

// Flattened says what a game loses in its format, which has only its digits.
func Flattened(a *game.Answer) string {
	var lost []string
	if a.Read().Count() > a.Givens.Count() {
		lost = append(lost, "does not tell entries from clues")
	}
	if a.VisibleMarks() != nil {
		lost = append(lost, "has no room for notes")
	}
	return fmt.Sprintf("the format %s %s; JSON and the format %s keep them", a.Format, english.List(lost), format.Candidates)
}
