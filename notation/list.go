package notation

import (
	"cmp"
	"errors"

	"github.com/sudokuscan/sudokuscan/internal/codec/lexer"
	"github.com/sudokuscan/sudokuscan/rules"
)

// A list is text with a puzzle to a line. Whatever stands in one counts as a
// puzzle, however damaged, so that the answers stay in step with the lines.
type list struct {
	open     bool
	long     bool // it has more than one line
	afterGap bool
	size     int // of its last good puzzle
	// undecided are small puzzles that could also be classic lines cut short.
	// They wait for a neighbour that cannot.
	undecided []Sheet
}

const maxUndecided = 1000

// claims reports whether a line that is no whole puzzle stands in the place of one.
func (s *list) claims(l *lexer.Line) bool {
	switch {
	case !s.open:
		return false
	case l.Kind == lexer.Title:
		return !l.Remark && (s.long || !s.afterGap || !l.IsWords())
	}
	return l.Problem != "" && !l.Doubtful || l.Doubtful && !s.afterGap || s.size == rules.MinSize && l.IsTinyPuzzle()
}

// bareCodes holds, for each character of a bare line, its digit plus one.
var bareCodes = func() (codes [256]uint8) {
	for _, char := range "0123456789" + lexer.PlainBlanks {
		c, _ := lexer.CellOf(char)
		codes[char] = c.Digit + 1
	}
	return codes
}()

// takeBareLine is the short cut for the commonest line: a classic puzzle, with nothing before it.
func (d *Decoder) takeBareLine(raw []byte) bool {
	if !d.table.startsWithPuzzleField(raw) || d.views.solutionNext || d.views.section != "" || d.declared.rules != nil ||
		lexer.MayHoldNote(raw[rules.ClassicCells:]) {
		return false
	}
	givens := make(rules.Digits, rules.ClassicCells)
	for i, char := range raw[:rules.ClassicCells] {
		code := bareCodes[char]
		if code == 0 {
			return false
		}
		givens[i] = code - 1
	}
	d.endPuzzle()
	d.json.broken, d.note = false, lexer.Note{}
	d.table.records++
	d.list.note(rules.ClassicSize)
	d.enqueue(Sheet{Rules: rules.Classic(), Givens: givens, Format: d.table.format(), Line: d.lineNumber()}, nil)
	return true
}

// note records a line of the list, with the size of its puzzle or 0.
func (s *list) note(size int) {
	s.long, s.open, s.afterGap, s.size = s.open, true, false, cmp.Or(size, s.size)
}

// takeListed takes a line that is a puzzle, or stands in a list of them.
func (d *Decoder) takeListed(l *lexer.Line) {
	d.endRows()
	d.takePuzzleLine(l)
}

func (d *Decoder) takePuzzleLine(l *lexer.Line) {
	s, err := d.sheetOfLine(l)
	if d.note = (lexer.Note{}); err == nil && l.Game == nil {
		err = applyNote(l.Note, &s, l.Number)
	}
	s.Format, s.Line, s.ID = d.table.format(), l.Number, l.ID
	size := 0
	switch {
	case errors.Is(err, errUndecided):
		if n := len(d.list.undecided); n == maxUndecided || n > 0 && d.list.undecided[0].Rules != s.Rules {
			d.refuseUndecided()
		}
		d.releaseHeld()
		d.list.undecided = append(d.list.undecided, s)
	case err != nil:
		d.emit(s, err)
	case (l.Solution || d.views.solutionNext) && d.views.dropsSolution(&s):
	default:
		size = s.Rules.Size()
		d.acceptUndecided(size)
		d.deliver(s, false, "")
	}
	d.list.note(size)
}

// acceptUndecided lets the undecided puzzles pass, if they have a size that the list has shown.
func (d *Decoder) acceptUndecided(size int) {
	if waiting := d.list.undecided; len(waiting) > 0 && waiting[0].Rules.Size() == size {
		d.list.undecided = nil
		for _, s := range waiting {
			d.enqueue(s, nil)
		}
	}
}

func (d *Decoder) refuseUndecided() {
	for _, s := range d.list.undecided {
		d.enqueue(s, cutOffLine(s.Line, s.Rules))
	}
	d.list.undecided = nil
}
