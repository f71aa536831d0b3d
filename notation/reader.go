package notation

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/sudokuscan/sudokuscan/internal/english"
	"github.com/sudokuscan/sudokuscan/solver"
)

// ErrNotText is returned for binary data.
var ErrNotText = errors.New("the data is not text")

// A SyntaxError describes text that should have been a puzzle.
type SyntaxError struct {
	Line   int    // from 1
	Reason string // completes "line 4 ...", as in "has 8 cells, not 9"
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d %s", e.Line, e.Reason) }

// A Puzzle is a grid and how it was written.
type Puzzle struct {
	Grid   solver.Grid
	Format Format
	Line   int // where it starts, from 1
}

// A Reader reads puzzles from text of any length, in constant memory.
type Reader struct {
	source *source
	number int   // of the current line
	err    error // what Read returns once the queue is empty

	queue []result
	taken int // how many of the queue Read has returned
	count int // how many results there have been

	table     table
	rows      rows
	listing   bool // the text is a list with a puzzle to a line
	caseCount line // the number that opens a POJ file, if any
	format    Format
	firstText line // to point at, if no puzzle ever turns up
}

type result struct {
	puzzle Puzzle
	err    error
}

// NewReader returns a Reader of UTF-8, or of UTF-16 with a byte order mark.
func NewReader(r io.Reader) *Reader {
	return &Reader{source: newSource(r)}
}

// Read returns the next puzzle, or [io.EOF] after the last. A [*SyntaxError]
// stands for one bad puzzle: its Format and Line are still returned, and the
// next call goes on after it. One with no Format is about the text as a whole,
// such as that it holds no puzzle. Any other error is final.
func (r *Reader) Read() (Puzzle, error) {
	for r.taken == len(r.queue) {
		if r.err != nil {
			return Puzzle{}, r.err
		}
		r.queue, r.taken = r.queue[:0], 0
		r.readLine()
	}
	next := &r.queue[r.taken]
	r.taken++
	return next.puzzle, next.err
}

func (r *Reader) readLine() {
	if !r.source.Scan() {
		r.finish()
		return
	}
	r.number++
	text := r.source.Bytes()
	if r.count == 0 && bytes.IndexByte(text, 0) >= 0 {
		r.err = ErrNotText
		return
	}
	l := r.table.classify(text)
	l.number = r.number
	r.take(&l)
}

// take decides what a line means in its place.
func (r *Reader) take(l *line) {
	switch {
	case l.kind == rule:
	case l.kind == gap:
		r.endBlock()
	case l.kind == header:
		r.endRows()
	case l.kind == wholePuzzle, r.listing && (l.kind != row || l.problem != ""):
		r.takeListed(l)
	case l.kind == row, r.rows.wants(l):
		r.listing = false
		r.addRow(l)
	default:
		r.takeTitle(l)
	}
}

// takeListed takes a line that is a puzzle, or stands in a list of them.
func (r *Reader) takeListed(l *line) {
	r.endRows()
	r.listing = true
	r.emit(Puzzle{Grid: l.cells, Format: r.table.format(), Line: l.number}, l.errorFor(81))
}

func (r *Reader) takeTitle(l *line) {
	r.endRows()
	if r.firstText.number == 0 {
		r.firstText = *l
	}
	if l.kind == number && r.count == 0 {
		r.caseCount = *l
	}
}

func (r *Reader) emit(p Puzzle, err error) {
	if err != nil {
		p.Grid = solver.Grid{}
	}
	r.queue = append(r.queue, result{p, err})
	r.count++
	r.format = p.Format
}

func (r *Reader) fail(f Format, line int, reason string) {
	r.emit(Puzzle{Format: f, Line: line}, &SyntaxError{line, reason})
}

// finish handles the end of the text.
func (r *Reader) finish() {
	if r.err = r.source.Err(); r.err != nil {
		return
	}
	r.err = io.EOF
	r.endRows()
	switch cases := r.caseCount.value; {
	case r.format == POJ && cases != r.count && !r.rows.miscounted:
		reason := fmt.Sprintf("announces %s, but the text holds %d", english.Count(cases, "case"), r.count)
		r.fail("", r.caseCount.number, reason)
	case r.count > 0, r.caseCount.number > 0 && cases == 0:
	case r.firstText.number > 0:
		r.emit(Puzzle{Line: r.firstText.number}, r.firstText.errorFor(81))
	default:
		r.fail("", max(r.number, 1), "ends the text, which holds no puzzle")
	}
}
