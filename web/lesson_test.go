package web

import (
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan"
	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/notation"
	"github.com/sudokuscan/sudokuscan/rules"
	"github.com/sudokuscan/sudokuscan/web/internal/job"
)

// The first hint of steppedPuzzle has several deductions, and a chain among them.
const steppedPuzzle = "15.2..3..3.2.4.9.....3....2..95.4..3..563.7.1..3.2.5...4..63..55361.248.2.145.63."

var nextPattern = regexp.MustCompile(`name="turn" value="(\w+)"[^>]* class="next-stage `)

var placedPattern = regexp.MustCompile(`class="ink-answer"[^>]*>\d<`)

func solvedGame(t *testing.T, clues string) sudokuscan.Game {
	t.Helper()
	return must(sudokuscan.Game{Rules: classic, Givens: must(rules.ParseDigits(clues))}.Solve(t.Context()))
}

func steppedHint(t *testing.T) sudokuscan.Suggestion {
	t.Helper()
	hint := must(solvedGame(t, steppedPuzzle).Hint(t.Context()))
	if len(hint.Deductions) < 2 {
		t.Fatalf("the hint has one step: %s", hint.Text)
	}
	return hint
}

func (r response) says(text string) bool { return strings.Contains(html.UnescapeString(r.body), text) }

func TestAHintKeepsItsDigitForTheLastStage(t *testing.T) {
	s, hint := start(t, Config{}), steppedHint(t)
	last := hint.Deductions[len(hint.Deductions)-1]
	stages := []string{hint.Deductions[0].Nudge}
	for _, d := range hint.Deductions[:len(hint.Deductions)-1] {
		stages = append(stages, d.Text)
	}
	keepsDigit := func(page response, text string) {
		t.Helper()
		if !page.says(text) {
			t.Errorf("the page does not say %q", text)
		}
		if placedPattern.MatchString(page.body) {
			t.Errorf("the stage %q draws the digit", text)
		}
		for _, leak := range []string{last.Text, "Write " + digitText(uint8(hint.Digit)), "data-digit", "Next cell"} {
			if page.says(leak) {
				t.Errorf("the stage %q holds %q", text, leak)
			}
		}
	}
	link := "/?mode=hint&clues=" + steppedPuzzle
	page := do(s.get(link))
	for _, text := range append(stages, last.Nudge) {
		keepsDigit(page, text)
		page = s.press(formOf(page), "mode", "hint", "turn", nextPattern.FindStringSubmatch(page.body)[1])
	}
	if page.want(t, 200, "Write ", "Fill it in"); !placedPattern.MatchString(page.body) {
		t.Error("the last stage does not draw the digit")
	}
	keepsDigit(do(s.get(link+"&stage=99")), last.Nudge)

	page = s.press(formOf(page), "mode", "hint", "do", "fill")
	page.want(t, 200, "Where to look")
	if fields := formOf(page); fields["cell"][classic.Index(hint.Cells[0])] != digitText(uint8(hint.Digit)) || !fields.Has("ruled-out") {
		t.Errorf("after the hint the form is %v", fields)
	}
}

func TestADownloadShowsNoMoreThanTheStage(t *testing.T) {
	s, game, steps := start(t, Config{}), solvedGame(t, steppedPuzzle), len(steppedHint(t).Deductions)
	for stage, show := range map[string]sudokuscan.Show{
		"": sudokuscan.ShowNudge, "2": sudokuscan.ShowStep(2), "99": sudokuscan.ShowStep(steps - 1), "digit": sudokuscan.ShowStep(steps),
	} {
		want := must(job.EncodePicture(must(game.Print(t.Context(), show)), job.PNGType))
		if got := s.press(url.Values{}, "do", "download", "mode", "hint", "clues", steppedPuzzle, "stage", stage); got.body != string(want.Body) {
			t.Errorf("stage %q: another picture, with status %d", stage, got.status)
		}
	}
}

func TestThePlainFormForgetsHintsWhenAClueChanges(t *testing.T) {
	s := start(t, Config{})
	page := do(s.get("/?mode=hint&stage=1&clues=" + steppedPuzzle))
	blank, removed := strings.Index(steppedPuzzle, "."), make([]rules.Set, classic.Len())
	for _, c := range steppedHint(t).Deductions[0].Removes {
		removed[classic.Index(c.Cell)] |= rules.SetOf(uint8(c.Digit))
	}
	for cell, want := range map[int]string{blank: link.FormatSets(removed), 0: ""} {
		fields := formOf(page)
		fields["cell"][cell] = digitText(solvedGame(t, steppedPuzzle).Solution[blank])
		if got := formOf(s.press(fields, "mode", "hint", "turn", "digit")); got.Get("ruled-out") != want || got.Has("stage") {
			t.Errorf("after a change to cell %d, ruled out %q at stage %q, want %q at the first", cell, got.Get("ruled-out"), got.Get("stage"), want)
		}
	}
}

func TestAHintThatTakesTooLongLosesNothing(t *testing.T) {
	s := start(t, Config{Timeout: time.Nanosecond})
	page := do(s.get("/?mode=hint&notes=--47&ruled-out=--8&clues=" + steppedPuzzle))
	page.want(t, 200, "The hint took too long", "Try again", "data-unique")
	if fields := formOf(page); fields.Get("notes") != "--47" || fields.Get("ruled-out") != "--8" {
		t.Errorf("the form came back as %v", fields)
	}
}

func TestNotesComeAlongAndTravel(t *testing.T) {
	s, game := start(t, Config{}), solvedGame(t, puzzle)
	game.Marks = classic.Candidates(game.Givens)
	game.Marks[0] &^= rules.SetOf(game.Solution[0])
	notes := link.FormatSets(game.Marks)
	game.Format = notation.Candidates
	var text strings.Builder
	encoder := notation.NewPuzzleEncoder(&text)
	if encoder.Encode(notation.Item{Sheet: game}) != nil || encoder.Close() != nil {
		t.Fatal("the candidates cannot be written")
	}

	var got taken
	if err := json.Unmarshal([]byte(s.press(url.Values{}, "text", text.String(), "do", "take").body), &got); err != nil || got.Puzzles[0].Sheet.Notes != notes {
		t.Errorf("the script gets %+v, %v", got, err)
	}
	page := s.press(url.Values{}, "text", text.String(), "mode", "check")
	link := html.UnescapeString(linkPattern.FindStringSubmatch(page.body)[1])
	copied := html.UnescapeString(regexp.MustCompile(`(?s)id="as-text">(.*?)</pre>`).FindStringSubmatch(page.body)[1])
	for _, page := range []response{page, do(s.get(link)), s.press(url.Values{}, "text", copied, "mode", "check")} {
		page.want(t, 200, "Notes to fix in 1 cell", `wrong-notes secret" data-cell="r1c1"`, `name="notes" value="`+notes+`"`)
	}

	page = do(s.get(link + "&note-doubts=r1c1"))
	page.want(t, 200, "No mistakes so far", `note-doubt secret" data-cell="r1c1"`)
	s.press(formOf(page), "mode", "check", "do", "confirm-all").want(t, 200, "Notes to fix in 1 cell")

	for _, damaged := range []string{"0", "A", "1.2", "<", strings.Repeat("-", classic.Len())} {
		do(s.get("/?clues="+puzzle+"&notes="+url.QueryEscape(damaged))).want(t, 400, "This link is damaged")
	}
}

func TestFilledNotesIgnoreAMistake(t *testing.T) {
	s := start(t, Config{})
	page := do(s.get("/?mode=check&do=notes&notes=--1&entries=4" + strings.Repeat("0", classic.Len()-1) + "&clues=" + puzzle))
	page.want(t, 200, "1 mistake to fix")
	if got, want := formOf(page).Get("notes"), link.FormatSets(classic.Candidates(must(rules.ParseDigits(puzzle)))); got != want {
		t.Errorf("notes = %s, want %s", got, want)
	}
}
