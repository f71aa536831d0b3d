package notation

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

// The comment above a grid of [Candidates]. Rules other than the classic ones
// follow it as JSON. The version is a letter, so that a program which picks
// the digits out of a pasted text finds none.
const (
	candidatesHeader  = "# sudokuscan candidates, version "
	candidatesVersion = "A"
)

func appendCandidatesHeader(text []byte, r *rules.Rules) []byte {
	text = append(text, candidatesHeader+candidatesVersion...)
	if !r.IsClassic() {
		description, _ := json.Marshal(r.Describe()) // it has no value that JSON cannot hold
		text = append(append(text, ' '), description...)
	}
	return append(text, '\n')
}

// takeCandidatesHeader reports whether a line is the header, and notes what it says. One that has
// been quoted or pasted counts too: passed over as a comment, it would take the rules with it.
func (d *Decoder) takeCandidatesHeader(raw []byte) bool {
	if !bytes.Contains(raw, []byte("candidates,")) {
		return false
	}
	_, rest, ok := strings.Cut(strings.Join(strings.Fields(lookalikes.Replace(string(raw))), " "), candidatesHeader)
	if !ok {
		return false
	}
	d.endPuzzle()
	d.list.open = false
	version, description, _ := strings.Cut(rest, " ")
	r, err := d.json.rulesOf([]byte(description))
	switch {
	case version != candidatesVersion:
		err = faultAt(d.lineNumber(), "starts candidates of version %.20q, which needs a newer sudokuscan", version)
	case err != nil:
		err = faultAt(d.lineNumber(), "%v", err)
	}
	d.declared = declaration{rules: r, marks: true, err: err}
	return true
}

// appendCandidates appends a grid of pencil marks, in the frame that HoDoKu draws.
func appendCandidates(text []byte, s *Sheet) []byte {
	size := s.Rules.Size()
	words, widths := candidateWords(s), make([]int, size)
	for i, word := range words {
		widths[i%size] = max(widths[i%size], len(word))
	}
	boxRows, boxCols := boxOrWhole(s.Rules)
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
func candidateWords(s *Sheet) []string {
	digits, marks := s.standing(), s.Marks
	if !slices.ContainsFunc(marks, func(set rules.Set) bool { return set != 0 }) {
		marks = s.Rules.Candidates(digits)
	}
	words := make([]string, len(digits))
	for i := range words {
		switch digit := digits[i : i+1].String(); {
		case s.Givens[i] == 0 && digits[i] != 0:
			words[i] = entryPrefix + digit
		case digits[i] != 0, marks[i] == 0:
			words[i] = digit
		case marks[i].Len() == 1:
			words[i] = loneMarkPrefix + marks[i].String()
		default:
			words[i] = marks[i].String()
		}
	}
	return words
}
