package lexer

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/codec/sudokupad"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/internal/wording/english"
	"github.com/sudokuscan/sudokuscan/rules"
)

var address = regexp.MustCompile(`(?:https?://|www\.|/\?)[^\s<>"'()\[\]]+`)

// addressIn returns a line's first link, unless it stands in a comment or after a puzzle.
func addressIn(text string) string {
	if !strings.Contains(text, "://") && !strings.Contains(text, "www.") && !strings.Contains(text, "/?") {
		return ""
	}
	at := address.FindStringIndex(text)
	if at == nil || strings.Contains(text[:at[0]], "#") {
		return ""
	}
	if _, earlier := PuzzleWithin(text[:at[0]]); earlier {
		return ""
	}
	return text[at[0]:at[1]]
}

// linkedPuzzle reads one from a link, which may end a sentence. A last dot may also be a blank cell.
func linkedPuzzle(address string) (Line, bool) {
	if address == "" {
		return Line{}, false
	}
	if last := len(address) - 1; last > 0 && strings.ContainsAny(address[last:], ".!?,;:") {
		if l, ok := puzzleAt(address[:last]); ok && l.Problem == "" && (l.Game != nil || SideOf(l.Count()) > 0) {
			return l, true
		}
	}
	return puzzleAt(address)
}

func parseAddress(address string) (*url.URL, error) {
	if strings.HasPrefix(address, "www.") {
		address = "//" + address
	}
	return url.Parse(address)
}

func puzzleAt(address string) (Line, bool) {
	target, err := parseAddress(address)
	if err != nil {
		return Line{}, false
	}
	if fields := target.Query(); fields.Has("clues") {
		return pageLink(fields), true
	}
	if l, ok := packedLink(target); ok {
		return l, true
	}
	query, _ := url.QueryUnescape(target.RawQuery) // a damaged query holds no puzzle
	l, ok := PuzzleWithin(strings.Join([]string{target.Path, query, strings.ReplaceAll(target.Fragment, "?", " ")}, " "))
	if p, isPad, err := sudokupad.ReadLink(target); isPad && (err == nil || !ok || l.Fault(rules.ClassicCells, rules.ClassicSize) != nil) {
		return GameLine(game.FromPad(p, err)), true
	}
	l.blameLink(address)
	return l, ok
}

// blameLink puts the site in place of any other reason why a line with a link is no puzzle.
func (l *Line) blameLink(address string) {
	if address == "" || l.Problem == "" {
		return
	}
	if target, err := parseAddress(address); err == nil && target.Host != "" {
		l.Problem = fmt.Sprintf("has a link to %.60s, which holds no puzzle that sudokuscan can read; give the puzzle's digits or a screenshot of it",
			english.Printable(target.Hostname()))
	}
}

// pageLink reads the fields in which our own page keeps a game.
func pageLink(fields url.Values) Line {
	g, err := link.Parse(fields)
	if err != nil {
		err = ErrDamagedLink
	}
	return GameLine(g, err)
}

// ErrDamagedLink completes "line 4 ...".
var ErrDamagedLink = sudokupad.ErrDamaged

// GameLine stands for a whole game, or for why there is none.
func GameLine(g game.Game, err error) Line {
	if err != nil {
		return Line{Kind: WholePuzzle, Problem: err.Error()}
	}
	return Line{Kind: WholePuzzle, Game: &g}
}
