package lexer

import (
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/rules"
)

var (
	// libraryFields matches ":technique:digits:grid:removed candidates".
	libraryFields = regexp.MustCompile(`^\s*:[^:]*:[^:]*:([^:]+):([^:]*)`)
	// removedCandidate matches a digit, a row and a column.
	removedCandidate = regexp.MustCompile(`^[1-9]{3}$`)
)

// libraryLine reads a position in HoDoKu's library format. If it names removed
// candidates, those that are left are the pencil marks.
func libraryLine(text string) (Line, bool) {
	if !strings.Contains(text, ":") {
		return Line{}, false
	}
	fields := libraryFields.FindStringSubmatch(text)
	if fields == nil {
		return Line{}, false
	}
	l, ok := longPuzzle(fields[1])
	removed := strings.Fields(fields[2])
	if !ok || len(removed) == 0 || l.Fault(rules.ClassicCells, rules.ClassicSize) != nil {
		return l, ok
	}
	for i, marks := range rules.Classic().Candidates(DigitsOf(l.Cells)) {
		l.Cells[i].Marks = marks
	}
	for _, name := range removed {
		if !removedCandidate.MatchString(name) {
			l.Complain("has %.20q among its removed candidates, which are each a digit, a row and a column", name)
			break
		}
		at := rules.Classic().Index(rules.Cell{Row: name[1] - '1', Col: name[2] - '1'})
		l.Cells[at].Marks &^= rules.SetOf(name[0] - '0')
	}
	return l, true
}
