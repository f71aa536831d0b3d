package lexer

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/link"
	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

var (
	address = regexp.MustCompile(`(?:https?://|www\.|/\?)[^\s<>"'()\[\]]+`)
	// fullStop matches the end of a sentence whose last word is a link.
	fullStop = regexp.MustCompile(fmt.Sprintf(`(\d{%d})[.!?]$`, rules.ClassicCells))
)

// linkWithin reads a puzzle from a link, unless another stands before it.
func linkWithin(text string) (Line, bool) {
	if !strings.Contains(text, "://") && !strings.Contains(text, "www.") && !strings.Contains(text, "/?") {
		return Line{}, false
	}
	at := address.FindStringIndex(text)
	if at == nil || strings.Contains(text[:at[0]], "#") {
		return Line{}, false
	}
	target, err := url.Parse(fullStop.ReplaceAllString(text[at[0]:at[1]], "$1"))
	if _, earlier := PuzzleWithin(text[:at[0]]); earlier || err != nil {
		return Line{}, false
	}
	if fields := target.Query(); fields.Has("clues") {
		return pageLink(fields), true
	}
	query, _ := url.QueryUnescape(target.RawQuery) // a damaged query holds no puzzle
	return PuzzleWithin(strings.Join([]string{target.Path, query, strings.ReplaceAll(target.Fragment, "?", " ")}, " "))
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
var ErrDamagedLink = errors.New("has a link that is damaged; check that all of it was copied")

// GameLine stands for a whole game, or for why there is none.
func GameLine(g game.Game, err error) Line {
	if err != nil {
		return Line{Kind: WholePuzzle, Problem: err.Error()}
	}
	return Line{Kind: WholePuzzle, Game: &g}
}
