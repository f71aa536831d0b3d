package notation

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

var (
	address = regexp.MustCompile(`(?:https?://|www\.|/\?)[^\s<>"'()\[\]]+`)
	// fullStop matches the end of a sentence whose last word is a link.
	fullStop = regexp.MustCompile(fmt.Sprintf(`(\d{%d})[.!?]$`, classicCells))
)

// linkWithin reads a puzzle from a link, unless another stands before it.
func linkWithin(text string) (line, bool) {
	if !strings.Contains(text, "://") && !strings.Contains(text, "www.") && !strings.Contains(text, "/?") {
		return line{}, false
	}
	at := address.FindStringIndex(text)
	if at == nil || strings.Contains(text[:at[0]], "#") {
		return line{}, false
	}
	link, err := url.Parse(fullStop.ReplaceAllString(text[at[0]:at[1]], "$1"))
	if _, earlier := puzzleWithin(text[:at[0]]); earlier || err != nil {
		return line{}, false
	}
	if fields := link.Query(); fields.Has("clues") {
		return pageLink(fields), true
	}
	query, _ := url.QueryUnescape(link.RawQuery) // a damaged query holds no puzzle
	return puzzleWithin(strings.Join([]string{link.Path, query, strings.ReplaceAll(link.Fragment, "?", " ")}, " "))
}

// pageLink reads the fields in which our own page keeps a puzzle.
func pageLink(fields url.Values) line {
	l := line{kind: wholePuzzle, unsure: fields.Has("unsure")}
	l.addChars(fields.Get("clues"))
	var entries line
	if entries.addChars(fields.Get("entries")) > 0 || fields.Get("entries") != "" && entries.count() != l.count() {
		l.complain("has a link whose entries do not fit its clues; check that all of it was copied")
		return l
	}
	for i, c := range entries.cells {
		if c.hasDigit() && !l.cells[i].hasDigit() {
			l.cells[i] = cell{digit: c.digit, entry: true}
		}
	}
	for name := range strings.FieldsSeq(fields.Get("doubts")) {
		doubt, err := rules.ParseCell(name)
		if err != nil {
			l.complain("has a link in which %v", err)
		}
		l.uncertain = append(l.uncertain, doubt)
	}
	return l
}
