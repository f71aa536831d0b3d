package layout

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/game"
	"github.com/sudokuscan/sudokuscan/rules"
)

// The comment above a grid of pencil marks. Rules other than the classic ones
// follow it as JSON. The version is a letter, so that a program which picks
// the digits out of a pasted text finds none.
const (
	CandidatesHeader  = "# sudokuscan candidates, version "
	CandidatesVersion = "A"
)

// What stands before a single digit in a grid of pencil marks, unless it is a given.
const (
	EntryPrefix    = "u" // as in .sdx files
	LoneMarkPrefix = "m"
)

func appendHeader(text []byte, r *rules.Rules) []byte {
	text = append(text, CandidatesHeader+CandidatesVersion...)
	if !r.IsClassic() {
		description, _ := json.Marshal(r.Describe()) // it has no value that JSON cannot hold
		text = append(append(text, ' '), description...)
	}
	return append(text, '\n')
}

// appendCandidates appends a grid of pencil marks, in the frame that HoDoKu draws.
func appendCandidates(text []byte, g *game.Game) []byte {
	if g.Rules.Overlaps() {
		return appendFreeForm(text, g.Rules, candidateWords(g), true)
	}
	size := g.Rules.Width()
	words, widths := candidateWords(g), make([]int, size)
	for i, word := range words {
		widths[i%size] = max(widths[i%size], len(word))
	}
	boxRows, boxCols := boxOrWhole(g.Rules)
	var rows []string
	for cells := range slices.Chunk(words, size) {
		row := []byte("| ")
		for col, word := range cells {
			row = fmt.Appendf(row, "%s%-*s", before(col, boxCols), widths[col], word)
		}
		rows = append(rows, string(row)+" |\n")
	}
	rule := string(ruleUnder([]byte(rows[0])))
	text = append(text, strings.ReplaceAll(rule, "+", ".")...)
	for i, row := range rows {
		if i > 0 && i%boxRows == 0 {
			text = fmt.Appendf(text, ":%s:\n", strings.Trim(rule, "+\n"))
		}
		text = append(text, row...)
	}
	return append(text, strings.ReplaceAll(rule, "+", "'")...)
}

// candidateWords returns what to write in each cell.
func candidateWords(g *game.Game) []string {
	digits, marks := g.Read(), g.VisibleMarks()
	if marks == nil {
		marks = g.Rules.Candidates(digits)
	}
	words := make([]string, len(digits))
	for i := range words {
		switch digit := digits[i : i+1].String(); {
		case g.Givens[i] == 0 && digits[i] != 0:
			words[i] = EntryPrefix + digit
		case digits[i] != 0, marks[i] == 0:
			words[i] = digit
		case marks[i].Len() == 1:
			words[i] = LoneMarkPrefix + marks[i].String()
		default:
			words[i] = marks[i].String()
		}
	}
	return words
}
