package notation

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/link"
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
	target, err := url.Parse(fullStop.ReplaceAllString(text[at[0]:at[1]], "$1"))
	if _, earlier := puzzleWithin(text[:at[0]]); earlier || err != nil {
		return line{}, false
	}
	if fields := target.Query(); fields.Has("clues") {
		return pageLink(fields), true
	}
	query, _ := url.QueryUnescape(target.RawQuery) // a damaged query holds no puzzle
	return puzzleWithin(strings.Join([]string{target.Path, query, strings.ReplaceAll(target.Fragment, "?", " ")}, " "))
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
	l.uncertain, l.uncertainMarks = l.cellsNamed(fields.Get("doubts")), l.cellsNamed(fields.Get("note-doubts"))
	if fields.Get("variant") != "" || fields.Get("notes") != "" {
		l.addRulesAndNotes(fields)
	}
	return l
}

func (l *line) cellsNamed(names string) (cells []rules.Cell) {
	for name := range strings.FieldsSeq(names) {
		c, err := rules.ParseCell(name)
		if err != nil {
			l.complain("has a link in which %v", err)
		}
		cells = append(cells, c)
	}
	return cells
}

func (l *line) addRulesAndNotes(fields url.Values) {
	description, ok := link.ParseRules(fields.Get("variant"))
	r, err := description.Rules()
	var notes []rules.Set
	if ok && err == nil {
		notes, ok = link.ParseSets(r, fields.Get("notes"))
	}
	switch {
	case !ok:
		l.complain("has a link whose rules or notes are damaged; check that all of it was copied")
	case err != nil:
		l.complain("has a link whose rules make no sense: %v", err)
	default:
		l.rules = r
		for i := range min(len(notes), l.count()) {
			if !l.cells[i].hasDigit() {
				l.cells[i].marks = notes[i]
			}
		}
	}
}
