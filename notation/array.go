package notation

import (
	"regexp"
	"strings"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// An array is an innermost pair of brackets in a program's source or output.
// It holds a row or a whole puzzle. How arrays are nested, and the code around
// them, do not matter, so one reader serves every language.
type array struct {
	open   bool
	parts  []lexer.Line // its cells, divided where a line or a semicolon ends
	broken bool         // the next cell starts a new part
	cells  int
	strays int
}

const (
	openers = "[{("
	closers = "]})"
	// maxArray is more cells than any puzzle has.
	maxArray = 4 * rules.MaxSize * rules.MaxSize
)

var (
	// strayBracket matches a smiley, or a bracket that a title leaves open.
	strayBracket = regexp.MustCompile(`(?::-?[()]|\pL \()\s*$`)
	quoted       = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	// arrayToken matches a string, a bracket, a semicolon or a word.
	arrayToken = regexp.MustCompile(`[bu]?"[^"]*"|[bu]?'[^']*'|[\[\]{}();]|[^\s\[\]{}();,|"']+`)
	// wrapped matches a number in a constructor, as in "Some(4)" or "np.int64(4)".
	wrapped = regexp.MustCompile(`[\w.]+\((\d\d?)\)`)
)

// takeArrays takes the rows and puzzles in a line of code, and reports whether it is one.
func (d *Decoder) takeArrays(text string) bool {
	if !d.array.open && !strings.ContainsAny(text, openers+closers) {
		return false
	}
	text = strayBracket.ReplaceAllString(lexer.WithoutComment(text), "")
	tokens := arrayToken.FindAllString(wrapped.ReplaceAllString(text, "$1"), -1)
	if _, bare := lexer.PuzzleWithin(quoted.ReplaceAllString(text, " ")); bare || !d.array.goesOnWith(tokens) {
		d.closeArray()
		if bare || !strings.ContainsAny(text, openers+closers) {
			return false
		}
	}
	found := false
	for _, token := range tokens {
		found = d.takeToken(token) || found
	}
	d.array.broken = true
	if d.array.cells == d.array.strays && d.array.cells > 0 {
		d.array = array{} // words, whose bracket may never be closed
	}
	return found || d.array.open
}

// goesOnWith reports whether a line can be more of an array.
func (a *array) goesOnWith(tokens []string) bool {
	return len(tokens) == 0 || a.cells < maxArray && (lexer.IsField(unquoted(tokens[0])) || strings.Contains(closers, tokens[0]))
}

func unquoted(token string) string {
	if last := token[len(token)-1]; last == '"' || last == '\'' {
		return strings.TrimSpace(token[strings.IndexByte(token, last)+1 : len(token)-1])
	}
	return token
}

// takeToken reports whether a token completes a row or a puzzle.
func (d *Decoder) takeToken(token string) bool {
	switch field := unquoted(token); {
	case strings.Contains(openers, token):
		found := d.closeArray()
		d.array.open = true
		return found
	case strings.Contains(closers, token) && !d.array.open && d.rows.count > 0:
		d.endBlock() // an array of rows ends
		return true
	case strings.Contains(closers, token):
		return d.closeArray()
	case token == ";":
		d.array.broken = true
	case field != token && len(field) >= rules.MinSize && !lexer.IsField(field):
		return d.takeString(field)
	case d.array.open:
		d.array.add(field, d.lineNumber())
	}
	return false
}

func (a *array) add(field string, number int) {
	if a.broken || len(a.parts) == 0 {
		a.parts, a.broken = append(a.parts, lexer.Line{Kind: lexer.Row, Number: number, Format: Grid}), false
	}
	if a.cells++; !a.parts[len(a.parts)-1].AddField(field) {
		a.strays++
	}
}

// takeString takes a string that holds a row or a puzzle, and reports whether it does.
func (d *Decoder) takeString(text string) bool {
	l := lexer.Classify(text, false)
	if l.Kind == lexer.Title || l.Kind == lexer.Gap {
		return false
	}
	d.takeElement(l, d.lineNumber())
	return true
}

// closeArray takes the cells since the last bracket, and reports whether they
// are any: a size, an index or a call has fewer, or has words.
func (d *Decoder) closeArray() bool {
	if !d.array.open {
		return false
	}
	a := d.array
	d.array = array{}
	if a.cells < rules.MinSize || a.strays > a.cells/rules.MinSize {
		return false
	}
	// Parts that look like rows are held to be rows, lest a cell missing from one be made up in another.
	if n := len(a.parts); n >= rules.MinSize && 2*lexer.CountOf(a.parts, func(part lexer.Line) bool { return part.Count() == n }) > n {
		for _, part := range a.parts {
			d.takeElement(part, part.Number)
		}
		d.endBlock()
		return true
	}
	l := lexer.Joined(a.parts)
	l.SortCells()
	l.Doubtful = a.cells == rules.MinSize // as well a list in a title
	d.takeElement(l, l.Number)
	return true
}

// takeElement takes a row or a puzzle, which stands in code and not in a list.
func (d *Decoder) takeElement(l lexer.Line, number int) {
	l.Number, l.Solution = number, true
	d.list.open = false
	d.take(l)
	d.list.open = false
}
