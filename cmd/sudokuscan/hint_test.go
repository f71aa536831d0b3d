package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/sudokuscan/sudokuscan/internal/lab/puzzletest"
	"github.com/sudokuscan/sudokuscan/rules"
)

func TestNudge(t *testing.T) {
	call(t, "", "hint", "--nudge", typed).expect(t, allSolved, "In the top middle box, look for a digit that has one place left.\n", "")
	out := call(t, "", "hint", "--nudge", "--json", typed).stdout
	if !strings.Contains(out, `"kind":"nudge"`) || strings.Contains(out, `"digit"`) || strings.Contains(out, `"steps"`) {
		t.Errorf("a nudge in JSON is %s", out)
	}
	call(t, "", "hint", "--nudge", "--all", typed).expect(t, failed, "", "all nudge")
}

func TestRate(t *testing.T) {
	const rating = "rating 1.2 (hidden single)"
	call(t, "", "solve", "--rate", typed).expect(t, allSolved, typedAnswer+" # "+rating+"\n", "")
	call(t, "", "read", "--rate", "--format", "csv", typed).expect(t, allSolved, "puzzle\n"+typed+"\n", rating)
	call(t, "", "check", "--rate", typed).expect(t, allSolved, "No mistakes so far, with 51 cells to go. The puzzle has "+rating+".\n", "")
	if p := call(t, "", "solve", "--rate", "--json", typed).lines(t)[0].Puzzles[0]; p.Rating != 1.2 || p.Hardest != "hidden single" || p.Difficulty != "easy" {
		t.Errorf("got %v, %q and %q", p.Rating, p.Hardest, p.Difficulty)
	}
	if out := call(t, "", "solve", "--rate", "--json", clashing).stdout; strings.Contains(out, "rating") {
		t.Errorf("a puzzle with no solution is rated: %s", out)
	}
}

// withSlip returns the typed puzzle with all its candidates, but for the true one of r1c3.
func withSlip(t *testing.T, uncertainMarks ...string) string {
	clues, marks := puzzletest.Parse(t, typed), map[string]string{}
	for c, set := range rules.Classic().Candidates(clues[:]) {
		marks[rules.Classic().Cell(c).String()] = set.String()
	}
	marks["r1c3"] = "12"
	text, err := json.Marshal(map[string]any{"givens": typed, "marks": marks, "uncertain_marks": uncertainMarks})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestWrongAndDoubtfulNotes(t *testing.T) {
	call(t, withSlip(t), "check").expect(t, notSolved, "No digit is wrong so far. The notes in r1c3 lack the right digit.\n", "")
	call(t, withSlip(t), "hint", "--nudge").expect(t, allSolved, "In the top middle box, look for a digit that has one place left.\n", "notes in r1c3 lack")
	doubtful := call(t, withSlip(t, "r1c3"), "read", "--json").stdout
	call(t, doubtful, "check").expect(t, allSolved,
		"No mistakes so far, with 51 cells to go. The notes in r1c3 could not be read for sure, and are not checked.\n", "")
	call(t, call(t, doubtful, "read", "--format", "candidates").stdout, "check").expect(t, allSolved,
		"No mistakes so far, with 51 cells to go. The notes in r1c3 could not be read for sure, and are not checked.\n", "")
}
