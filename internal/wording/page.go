package wording

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/advice"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A Verdict is the few words at the top of the page.
type Verdict struct{ Kicker, Headline, Detail string }

// VerdictOf words the answer for the page.
func VerdictOf(a *game.Answer) Verdict {
	rated := func(headline, detail string) Verdict {
		if a.Difficulty == "" {
			return Verdict{a.Rules.Title(), headline, detail}
		}
		return Verdict{fmt.Sprintf("%s puzzle", a.Difficulty), headline, detail}
	}
	switch {
	case a.Status == game.Ambiguous && a.Oddity != "":
		return Verdict{"More than one solution", a.Oddity.Headline(), a.Advice.Text}
	case a.Status == game.Unsure && a.OnlyAssumes():
		return Verdict{"Not certain yet", advice.Question(a.UncertainParts[0]), "The picture does not tell. The first choice gives one solution, and any answer rests on that."}
	case len(a.UncertainParts) > 0 && a.Status != game.Solved:
		return Verdict{"Not certain yet", "Please check the rules", a.Advice.Text + " For now, any answer is only a guess."}
	case a.Status == game.Unsure:
		return Verdict{"Not certain yet", "Please check " + english.Count(len(a.Uncertain), "cell"), a.Advice.Text + " For now, any answer is only a guess."}
	case a.Status == game.Ambiguous:
		return Verdict{"Not settled", "More than one solution", a.Advice.Text}
	case a.Status == game.Unsolvable:
		return Verdict{"Something is off", "No solution", a.Advice.Text}
	case len(a.Uncertain) > 0 && len(a.Mistakes) == 0 && (a.Mode == game.Check || a.Finished() || a.Hint.Kind == game.HintNone):
		return rated("Please check "+english.Count(len(a.Uncertain), "cell"), "In the picture, "+cellsInDoubt(a)+". The other cells hold no mistake.")
	case a.AllCorrect():
		return rated("Finished, and all correct", "Every digit is where it belongs.")
	case a.Mode == game.Solve && len(a.Mistakes) > 0:
		return rated("Solved, with "+mistakeCount(a), "A ring marks a wrong entry, with the right digit beside it"+andDoubts(a)+".")
	case a.Mode == game.Solve:
		return rated("Solved", "These clues have exactly one solution"+andDoubts(a)+".")
	case len(a.Mistakes) > 0:
		return rated(mistakeCount(a)+" to fix", "Look again at "+english.List(a.Mistakes)+andDoubts(a)+". The right digits stay hidden until you ask.")
	case a.Mode == game.Hint:
		return rated(hintInWords(a))
	case len(a.WrongMarks) > 0:
		return rated("Notes to fix in "+english.Count(len(a.WrongMarks), "cell"), CheckLine(a))
	case a.MarksAreLists && a.Entries.Count() == 0:
		return rated(advice.NoMistakes, "Each list of notes that is checked holds its cell's digit."+notesSentences(a))
	case a.Entries.Count() == 0:
		return rated("Nothing to check yet", "Every digit here is a clue. Write yours in the grid, and each is checked as you go.")
	}
	return rated("All correct so far", cellsLeft(a)+" to go."+notesSentences(a))
}

// hintInWords gives a nudge, or the digit with the deduction that places it. A hint of neither kind was not finished in time.
func hintInWords(a *game.Answer) (what, why string) {
	switch {
	case a.Hint.Kind == game.HintNudge && len(a.WrongMarks) > 0:
		return advice.WhereToLook, a.Hint.Text + " The " + wrongNotes(a) + ", so the hint does not build on them."
	case a.Hint.Kind == game.HintNudge:
		return advice.WhereToLook, a.Hint.Text
	case a.Hint.Kind != game.HintPlace:
		return "The hint took too long", "Your game is as you left it. Try again, or reveal a cell to get past this point."
	}
	c, digit := a.Hint.Cells[0], a.Rules.Symbol(uint8(a.Hint.Digit))
	return fmt.Sprintf("Write %s in row\u00a0%d,\u00a0column\u00a0%d", digit, c.Row+1, c.Col+1), a.Hint.Deductions[len(a.Hint.Deductions)-1].Text
}

// The verdicts that are about no answer.
var (
	Welcome = Verdict{"", "Stuck on a Sudoku? Take its picture.", "Get the whole solution, a single hint, or a check of what you have written so far."}
	TooSlow = Verdict{gameIsKept, "Solving took too long", "A missing cage or clue can make a puzzle this slow. Check them against the puzzle, or try again."}
)

const gameIsKept = "Your game is kept"

// The words that stand in for a headline.
const (
	NowADigitFits   = "Now a digit fits"
	UnfinishedRules = "Unfinished rules"
)

// FaultyRules is the verdict on rules that make no sense.
func FaultyRules(fault error) Verdict {
	return Verdict{gameIsKept, "The rules need fixing", english.Sentence(fault.Error())}
}

// AskForMode stands in for the verdict until the user has said how much to give away.
func AskForMode(a *game.Answer) Verdict {
	return Verdict{VerdictOf(a).Kicker, "What would you like?", "No answer shows until you choose."}
}

// LiveVerdict is that for a live view, which also says that the reading is sure.
func LiveVerdict(a *game.Answer) Verdict {
	v := VerdictOf(a)
	switch {
	case a.Mode.KeepsSecret() && !a.Finished():
		v.Kicker = "Solved, with the solution hidden"
	case !strings.HasPrefix(v.Headline, "Solved"):
		v.Kicker = "Solved"
	}
	return v
}

// Place names a cell as in "row 2, column 5".
func Place(c rules.Cell) string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Col+1) }

// VariantName names any kind but the classic, which goes without saying in a list.
func VariantName(r *rules.Rules) string {
	if r.IsClassic() {
		return ""
	}
	return english.Capital(r.Title())
}

// PartsToCheck names a cell's doubtful sum or borders. A sum's cage may have been left out of the rules.
func PartsToCheck(parts []rules.Part, lacksCage bool) string {
	if parts[0].Kind == rules.PartSum && lacksCage {
		return "Add its cage, which could not be read"
	}
	if parts[0].Kind.IsAssumption() {
		return advice.Question(parts[0])
	}
	if question := map[rules.PartKind]string{rules.PartBoxes: "Has it the usual boxes?", rules.PartSigns: "Are its signs only decoration?"}[parts[0].Kind]; question != "" {
		return question
	}
	return "Check " + english.List(parts)
}

// ReadAs says what a doubtful cell was taken for.
func ReadAs(symbol string, kind game.Kind) string {
	what := map[game.Kind]string{game.Given: "the clue " + symbol, game.Entry: "your " + symbol}[kind]
	return "Hard to read. It was taken for " + cmp.Or(what, "a blank")
}
