package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
)

// This file words verdicts and doubts, for plain text and for the page. The
// remedy in them is the game's own Advice.

// Warning says what is amiss with a grid that is printed, or nothing.
func (a *Answer) Warning() string {
	switch {
	case a.Status != sudokuscan.Solved:
		return a.doubt()
	case a.Mode == Solve && len(a.Mistakes) > 0:
		return "solved from the clues, with " + a.wrongEntries() + a.andDoubts()
	case a.Mode != Hint && len(a.Uncertain) > 0:
		return "solved, but " + a.cellsInDoubt()
	case a.Mode == Hint && len(a.WrongMarks) > 0:
		return "the " + a.wrongNotes() + ", so the hint does not build on them"
	}
	return ""
}

// Caveat is the short form of a doubt, which goes into a comment beside the grid.
func (a *Answer) Caveat() string {
	switch {
	case len(a.Uncertain) > 0:
		return fmt.Sprintf("%s: check %s", a.Status, english.List(a.Uncertain))
	case a.Status == sudokuscan.Solved:
		return ""
	}
	return string(a.Status)
}

// Comment is the [Answer.Caveat], the mistakes that a solution reveals and the rating, for a reply that has no other place for them.
func (a *Answer) Comment() string {
	parts := []string{a.Caveat(), "", a.RatingNote()}
	if a.Mode == Solve && a.Status == sudokuscan.Solved && len(a.Mistakes) > 0 {
		parts[1] = a.wrongEntries()
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// CheckLine is the verdict on a player's work, on one line.
func (a *Answer) CheckLine() string {
	line := a.digitsLine() + a.notesSentences()
	if rating := a.RatingNote(); rating != "" {
		line += " The puzzle has " + rating + "."
	}
	return line
}

func (a *Answer) digitsLine() string {
	switch {
	case a.Status == sudokuscan.Unsure && len(a.Mistakes) > 0:
		return "Not checked: " + a.doubt() + " If the reading is right, it shows " + a.wrongEntries() + "."
	case a.Status == sudokuscan.Unsolvable:
		return "Something is wrong. " + a.Advice.Text
	case a.Status != sudokuscan.Solved:
		return "Not checked: " + a.doubt()
	case len(a.Mistakes) > 0:
		return a.wrongEntries() + a.andDoubts() + "."
	case len(a.Uncertain) > 0:
		return "Not fully checked: " + a.cellsInDoubt() + ". The other cells hold no mistake."
	case a.AllCorrect():
		return "Complete, with no mistakes."
	case len(a.WrongMarks) > 0:
		return "No digit is wrong so far."
	}
	return "No mistakes so far, with " + a.cellsLeft() + " to go."
}

// notesSentences says what a check found in the player's candidate lists, each sentence after a space.
func (a *Answer) notesSentences() (text string) {
	if len(a.WrongMarks) > 0 {
		text += " The " + a.wrongNotes() + "."
	}
	if a.MarksAreLists && len(a.UncertainMarks) > 0 {
		text += " The " + a.notesInDoubt() + ", and are not checked."
	}
	return text
}

func (a *Answer) wrongNotes() string {
	return "notes in " + english.List(a.WrongMarks) + " lack the right digit"
}

func (a *Answer) notesInDoubt() string {
	return "notes in " + english.List(a.UncertainMarks) + " could not be read for sure"
}

// Repairs names the sums and borders that were read otherwise than they looked, or nothing.
func (a *Answer) Repairs() string {
	if a.Status != sudokuscan.Solved || len(a.CorrectedParts) == 0 {
		return ""
	}
	return "repaired " + english.List(a.CorrectedParts) + ", so that the rules make sense"
}

// LayoutWarning says what a reading of a picture loses in a layout, or nothing.
func (a *Answer) LayoutWarning(format notation.Format) string {
	d := a.Rules.Describe()
	switch {
	case a.Mode != Read:
	case format == notation.Candidates && len(a.UncertainMarks) > 0:
		return "the " + a.notesInDoubt()
	case format != notation.Candidates && a.Place != nil && (d.Regions != "" || d.Cages != nil || d.Diagonals || d.Windows):
		return fmt.Sprintf("this is a %s, and only --json and --format candidates keep its rules", KindOf(a.Rules))
	}
	return ""
}

// RatingNote gives the rating, or nothing if there is none.
func (a *Answer) RatingNote() string {
	if a.Rating.Hardest == "" {
		return ""
	}
	return fmt.Sprintf("rating %.1f (%s)", a.Rating.Value, a.Rating.Hardest)
}

// doubt says why a game is not solved and what to do, and names every uncertain cell.
func (a *Answer) doubt() string {
	text := string(a.Status) + ". " + a.Advice.Text
	if slices.ContainsFunc(a.Uncertain, func(c rules.Cell) bool { return !slices.Contains(a.Advice.Cells, c) }) {
		text += " Doubtful: " + english.List(a.Uncertain) + "."
	}
	return text
}

// cellsInDoubt blames the picture, and never the player.
func (a *Answer) cellsInDoubt() string {
	return english.List(a.Uncertain) + " could not be read for sure"
}

func (a *Answer) andDoubts() string {
	if len(a.Uncertain) == 0 {
		return ""
	}
	return "; also, " + a.cellsInDoubt()
}

func (a *Answer) wrongEntries() string { return a.mistakeCount() + ": " + english.List(a.Mistakes) }
func (a *Answer) mistakeCount() string { return english.Count(len(a.Mistakes), "mistake") }
func (a *Answer) cellsLeft() string    { return english.Count(a.Rules.Len()-a.Read().Count(), "cell") }

// A Verdict is the few words at the top of the page.
type Verdict struct{ Kicker, Headline, Detail string }

// Verdict words the answer for the page.
func (a *Answer) Verdict() Verdict {
	rated := func(headline, detail string) Verdict {
		if a.Difficulty == "" {
			return Verdict{KindOf(a.Rules), headline, detail}
		}
		return Verdict{fmt.Sprintf("%s puzzle", a.Difficulty), headline, detail}
	}
	switch {
	case len(a.UncertainParts) > 0 && a.Status != sudokuscan.Solved:
		return Verdict{"Not certain yet", "Please check the rules", a.Advice.Text + " For now, any answer is only a guess."}
	case a.Status == sudokuscan.Unsure:
		return Verdict{"Not certain yet", "Please check " + english.Count(len(a.Uncertain), "cell"), a.Advice.Text + " For now, any answer is only a guess."}
	case a.Status == sudokuscan.Ambiguous:
		return Verdict{"Not settled", "More than one solution", a.Advice.Text}
	case a.Status == sudokuscan.Unsolvable:
		return Verdict{"Something is off", "No solution", a.Advice.Text}
	case len(a.Uncertain) > 0 && len(a.Mistakes) == 0 && (a.Mode == Check || a.Finished() || a.Hint.Kind == sudokuscan.HintNone):
		return rated("Please check "+english.Count(len(a.Uncertain), "cell"), "In the picture, "+a.cellsInDoubt()+". The other cells hold no mistake.")
	case a.AllCorrect():
		return rated("Finished, and all correct", "Every digit is where it belongs.")
	case a.Mode == Solve && len(a.Mistakes) > 0:
		return rated("Solved, with "+a.mistakeCount(), "A ring marks a wrong entry, with the right digit beside it"+a.andDoubts()+".")
	case a.Mode == Solve:
		return rated("Solved", "These clues have exactly one solution"+a.andDoubts()+".")
	case len(a.Mistakes) > 0:
		return rated(a.mistakeCount()+" to fix", "Look again at "+english.List(a.Mistakes)+a.andDoubts()+". The right digits stay hidden until you ask.")
	case a.Mode == Hint:
		return rated(a.hintInWords())
	case len(a.WrongMarks) > 0:
		return rated("Notes to fix in "+english.Count(len(a.WrongMarks), "cell"), a.CheckLine())
	case a.MarksAreLists && a.Entries.Count() == 0:
		return rated("No mistakes so far", "Each list of notes that is checked holds its cell's digit."+a.notesSentences())
	case a.Entries.Count() == 0:
		return rated("Nothing to check yet", "Every digit here counts as a clue. Write your answers in the grid, and each is checked as you go.")
	}
	return rated("All correct so far", a.cellsLeft()+" to go."+a.notesSentences())
}

// hintInWords gives a nudge, or the digit with the deduction that places it. A hint of neither kind was not finished in time.
func (a *Answer) hintInWords() (what, why string) {
	switch {
	case a.Hint.Kind == sudokuscan.HintNudge && len(a.WrongMarks) > 0:
		return "Where to look", a.Hint.Text + " The " + a.wrongNotes() + ", so the hint does not build on them."
	case a.Hint.Kind == sudokuscan.HintNudge:
		return "Where to look", a.Hint.Text
	case a.Hint.Kind != sudokuscan.HintPlace:
		return "The hint took too long", "Your game is as you left it. Try again, or reveal a cell to get past this point."
	}
	c, digit := a.Hint.Cells[0], a.Rules.Symbol(uint8(a.Hint.Digit))
	return fmt.Sprintf("Write %s in row\u00a0%d,\u00a0column\u00a0%d", digit, c.Row+1, c.Col+1), a.Hint.Deductions[len(a.Hint.Deductions)-1].Text
}
