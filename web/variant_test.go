package web

import (
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/lab/synth"
	"github.com/sudokuscan/sudokuscan/rules"
)

var kinds = map[string]synth.Variant{
	"4×4 Sudoku":        {Size: 4},
	"7×7 jigsaw Sudoku": {Size: 7, Jigsaw: true},
	"Diagonal Windoku":  {Diagonals: true, Windows: true},
	"Killer Sudoku":     {Killer: true},
	"12×12 Sudoku":      {Size: 12, Symbols: rules.Numbers},
	"16×16 Sudoku":      {Size: 16, Symbols: rules.Hex},
}

func madeGame(kind synth.Variant) synth.Game {
	return new(synth.Maker).Make(1, synth.Recipe{Variant: kind, CellSize: 24, Margin: 1}).Games[0]
}

func linkTo(g synth.Game, m game.Mode) string {
	return link.Address(&game.Game{Rules: g.Rules, Givens: g.Givens}, m)
}
func jsonOf(g synth.Game) string {
	return string(must(json.Marshal(map[string]any{"rules": g.Rules.Describe(), "givens": g.Givens}))) + "\n"
}

// textOf returns the text that a page offers to copy.
func textOf(page response) string {
	return html.UnescapeString(regexp.MustCompile(`(?s)id="as-text">(.*?)</pre>`).FindStringSubmatch(page.body)[1])
}

func TestEveryKindTravelsByFormLinkAndText(t *testing.T) {
	s := start(t, Config{})
	for name, kind := range kinds {
		t.Run(name, func(t *testing.T) {
			g := madeGame(kind)
			fields := formOf(s.press(url.Values{}, "text", jsonOf(g), "mode", "check"))
			blank := strings.Index(g.Givens.String(), ".")
			fields["cell"][blank] = strings.ToLower(g.Rules.Symbol(g.Solution[blank]))
			page := s.press(fields, "mode", "check")
			page.want(t, 200, "<strong>"+name+"</strong>", "All correct so far")

			link := html.UnescapeString(linkPattern.FindStringSubmatch(page.body)[1])
			do(s.get(link)).want(t, 200, name, "All correct so far")
			do(s.get(link+"&do=download")).want(t, 200, "PNG")
			do(s.get(link[:strings.LastIndex(link, "=")+1])).want(t, 400, "This link is damaged")
			s.press(url.Values{}, "text", textOf(page), "mode", "check").want(t, 200, name, "All correct so far")
		})
	}
}

func TestUnfinishedRulesAreShownAndKept(t *testing.T) {
	s, clues := start(t, Config{}), "1"+strings.Repeat("0", 15)
	for text, fault := range map[string]string{
		"v1_size-4_regions-aaaaabbbccccdddd": "The region at r1c1 has 5 cells, not 4.",
		"v1_size-4_box-2-2_cage-2-0-1":       "The cage at r1c1 has the impossible sum 2",
	} {
		link := "/?mode=hint&variant=" + text + "&clues=" + clues
		page := s.press(formOf(do(s.get(link))), "mode", "hint", "do", "fill")
		page.want(t, 200, "The rules need fixing", fault)
		if fields := formOf(page); fields.Get("variant") != text || fields.Get("clues") != clues {
			t.Errorf("the form came back as %v", fields)
		}
		do(s.get(link+"&do=download")).want(t, 400, fault)
		s.press(url.Values{}, "text", textOf(page)).want(t, 400, fault[1:])
	}
	for _, damaged := range []string{
		"v3_size-4", "v1", "v1_size-99", "v1_cage-3-0", "v1_size-4_cage-3-16", "v1_size-4_regions-ab", "v1_size-4_box-1-4", "v1_size-4_symbols-x",
		"v1_size-4&part-doubts=sum", "v1_size-4&part-doubts=cage-r1c1", "v1_size-4&repairs=sum-r5c1",
	} {
		do(s.get("/?variant="+damaged+"&clues="+clues)).want(t, 400, "This link is damaged")
	}
}

func TestADoubtfulSumOutlastsADigitInItsCell(t *testing.T) {
	s, g := start(t, Config{}), madeGame(synth.Variant{Size: 4, Killer: true})
	link := linkTo(g, game.Check) + "&unsure=1&part-doubts=sum-r1c1&repairs=cage-r2c1-r2c2+sum-r4c4-was19"
	fields := formOf(do(s.get(link)))
	fields["cell"][0] = g.Rules.Symbol(g.Solution[0])
	page := s.press(fields)
	page.want(t, 200, "Please check the rules", "Check the sum in r1c1")
	s.press(formOf(page), "do", "confirm", "at", "r1c1").want(t, 200, ">Solved</h1>", "Repaired the cage border between r2c1 and r2c2", "the sum in r4c4 from 19 to")
}

func TestAKillerThatTakesTooLongLosesNothing(t *testing.T) {
	s, killer := start(t, Config{Timeout: time.Nanosecond}), madeGame(kinds["Killer Sudoku"])
	page := do(s.get(linkTo(killer, game.Hint) + "&notes=--47"))
	page.want(t, 200, "Solving took too long", "Try again")
	if fields := formOf(page); fields.Get("notes") != "--47" || fields.Get("variant") != link.FormatRules(killer.Rules) {
		t.Errorf("the form came back as %v", fields)
	}
}
